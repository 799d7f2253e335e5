package gichul.problems.queenant;

import gichul.contract.Chance;
import gichul.contract.ContestLimits;
import gichul.contract.Facts;
import gichul.contract.Family;
import gichul.contract.NamedTable;
import gichul.contract.ScaledDown;
import gichul.contract.State;
import gichul.contract.Study;
import gichul.contract.Technique;
import gichul.contract.WithoutAKind;
import gichul.description.Command;
import gichul.description.Input;
import gichul.kit.MistakeList;
import gichul.kit.board.GridView;
import gichul.kit.shrink.CommandEdits;
import gichul.kit.shrink.Numbering;
import gichul.kit.stream.StreamProblem;
import gichul.text.Message;
import gichul.text.Texts;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The entry of Queen Ant in the catalogue: its input, its promises, and its state. */
public final class QueenAntProblem extends StreamProblem<QueenAnt, TimeSearch> {
    static final Texts TEXTS = new Texts("problems/queenant/messages");

    private static final Study STUDY = Study.of(2025, Study.Stage.SECOND_PROBLEMS, Technique.BINARY_SEARCH);
    private static final Numbering NESTS = new Numbering("N", "x", "200", "300", "q");

    public QueenAntProblem() {
        super(new Facts("queen-ant", 202514, TEXTS, ContestLimits.OF_CODETREE, STUDY), """
                line     Q 2..20000
                commands Q
                  first 100: N 1..10000, list x N: rising 1..10^9
                  200 at most 10000: x rising 1..10^9
                  300 at most 10000: q 1..20000
                  400 at most 100 prints: r 1..20000
                end
                """);
    }

    @Override
    protected TimeSearch solver(Input header) {
        return new TimeSearch();
    }

    @Override
    protected Optional<Message> objection(TimeSearch solver, Command command) {
        if (command.is("300") && !solver.stands(command.number("q"))) {
            return Optional.of(say("no-such-nest", command.number("q")));
        }
        return command.is("400") && command.number("r") > solver.standing()
                ? Optional.of(say("too-many-ants", command.number("r"), solver.standing()))
                : Optional.empty();
    }

    @Override
    protected Command aim(TimeSearch solver, Command drawn, Chance chance) {
        return QueenAntCases.aim(solver, drawn, chance);
    }

    @Override
    protected List<Family<Input>> builtFamilies() {
        return QueenAntCases.built(this);
    }

    /** A patrol may not have more ants than nests, so each input with fewer nests is also tried with one ant fewer. */
    @Override
    protected List<Input> bolderSteps(Input input) {
        return NESTS.withFewerThings(input).stream()
                .flatMap(fewer -> Stream.of(fewer, CommandEdits.changed(fewer, "r", ants -> Math.max(1, ants - 1))))
                .map(this::mendedCut)
                .toList();
    }

    @Override
    public Optional<ScaledDown<Input>> scaledDown(Input input, double share) {
        Input smaller = CommandEdits.changed(NESTS.thinned(input, share), "r", ants -> (long) Math.ceil(ants * share));
        return Optional.of(new ScaledDown<>(mendedCut(smaller), share, say("scaled")));
    }

    /**
     * Offers no input without one kind of command. Only patrols take time, but leaving out the builds also leaves fewer
     * nests to patrol, so the builds would be blamed.
     */
    @Override
    public List<WithoutAKind<Input>> withoutEachKind(Input input) {
        return List.of();
    }

    @Override
    protected QueenAnt start(Input input) {
        return new QueenAnt(input);
    }

    @Override
    protected QueenAnt startWithEvents(Input input) {
        return new QueenAntEvents(input);
    }

    /** Each ant tries every pair of nests. Ten pairs take about as long as one step elsewhere. */
    @Override
    protected long plainSteps(Input input) {
        long nests = input.commands().get(0).number("N");
        long pairs = 0;
        for (Command command : input.commands()) {
            nests += command.is("200") ? 1 : command.is("300") ? -1 : 0;
            pairs += command.is("400") ? command.value("r") * nests * nests / 2 : 0;
        }
        return 20 * super.plainSteps(input) + pairs / 10;
    }

    @Override
    protected State state(QueenAnt village) {
        return State.of(
                        NamedTable.of("nests", village.nests, nest -> List.of(nest.number(), nest.place()))
                                .written(NamedTable.Layout.NAMED_LINE),
                        village.printed())
                .note("farthest", village.farthest)
                .noteEach("walks", village.latestWalks, walk -> List.of(walk.from(), walk.to(), walk.time()));
    }

    @Override
    protected GridView view(State state) {
        return PatrolPicture.of(state);
    }

    @Override
    protected void addMistakes(MistakeList<QueenAnt> mistakes) {
        PatrolMistakes.addTo(mistakes);
    }
}
