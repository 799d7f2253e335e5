package gichul.problems.mountainclimbing;

import gichul.contract.Chance;
import gichul.contract.ContestLimits;
import gichul.contract.Facts;
import gichul.contract.Family;
import gichul.contract.NamedTable;
import gichul.contract.Row;
import gichul.contract.State;
import gichul.contract.Study;
import gichul.contract.Technique;
import gichul.description.Command;
import gichul.description.Input;
import gichul.kit.MistakeList;
import gichul.kit.board.GridView;
import gichul.kit.board.Shelves;
import gichul.kit.stream.StreamProblem;
import gichul.picture.Ink;
import gichul.picture.Mark.Texture;
import gichul.text.Message;
import gichul.text.Texts;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The entry of Mountain Climbing in the catalogue: its input, its promises, and how its state is shown. */
public final class MountainClimbingProblem extends StreamProblem<MountainClimbing, HeightStacks> {
    private static final Texts TEXTS = new Texts("problems/mountainclimbing/messages");
    private static final Study STUDY =
            Study.of(2024, Study.Stage.SECOND_PROBLEMS, Technique.DP, Technique.BINARY_SEARCH);

    public MountainClimbingProblem() {
        super(
                new Facts(
                        "mountain-climbing",
                        202424,
                        TEXTS,
                        ContestLimits.of(2, 128).onCodetree(),
                        STUDY),
                """
                line     Q 2..500000
                commands Q
                  first 100: n 1..50000, list h n: 1..999999
                  200: h 1..999999
                  300
                  400 prints: m 1..549999
                end
                answer long
                """);
    }

    @Override
    protected HeightStacks solver(Input header) {
        return new HeightStacks();
    }

    @Override
    protected Optional<Message> objection(HeightStacks solver, Command command) {
        if (command.is("300") && solver.mountains() == 1) {
            return Optional.of(TEXTS.message("only-mountain"));
        }
        return command.is("400") && command.value("m") > solver.mountains()
                ? Optional.of(TEXTS.message("no-such-mountain", command.value("m"), solver.mountains()))
                : Optional.empty();
    }

    /** The last mountain is asked about most, since it shows what the latest commands did. */
    @Override
    protected Command aim(HeightStacks solver, Command drawn, Chance chance) {
        return drawn.is("400")
                ? drawn.with("m", chance.percent(30) ? solver.mountains() : chance.between(1, solver.mountains()))
                : drawn;
    }

    /** A question about a mountain that is cut off goes to the last one, so that it is not lost. */
    @Override
    protected Input mendedCut(Input cut) {
        List<Command> commands = new ArrayList<>();
        long mountains = 0;
        for (Command command : cut.commands()) {
            mountains = switch (command.code()) {
                case "100" -> command.value("n");
                case "200" -> mountains + 1;
                case "300" -> Math.max(1, mountains - 1);
                default -> mountains;
            };
            commands.add(command.is("400") && command.value("m") > mountains ? command.with("m", mountains) : command);
        }
        return super.mendedCut(cut.withCommands(commands));
    }

    @Override
    protected List<Family<Input>> builtFamilies() {
        return MountainClimbingCases.built(this);
    }

    @Override
    protected MountainClimbing start(Input input) {
        return new MountainClimbing(input);
    }

    @Override
    protected MountainClimbing startWithEvents(Input input) {
        return new MountainClimbingEvents(input);
    }

    /**
     * Every mountain and every command looks through the row a few times, and a mistake may redo that for each
     * question.
     */
    @Override
    protected long plainSteps(Input input) {
        long commands = input.commands().size();
        long mountains = commands + input.commands().get(0).value("n");
        return 3 * mountains * mountains * Math.min(commands - 1, 10);
    }

    @Override
    protected State state(MountainClimbing game) {
        return State.of(
                        NamedTable.of("mountains", game.row, climb -> List.of(climb.height))
                                .written(NamedTable.Layout.NAMED_LINE),
                        NamedTable.rowIfAny("steps", stepsOf(game)).written(NamedTable.Layout.NAMED_LINE),
                        game.printed())
                .noteEach("before", game.beforeTheRide, climb -> List.of(climb.place, climb.height))
                .noteEach("after", game.afterTheRide, climb -> List.of(climb.place, climb.height));
    }

    /** Best routes may differ, so only their numbers of steps are in the state. */
    private static List<Integer> stepsOf(MountainClimbing game) {
        return game.beforeTheRide.isEmpty()
                ? List.of()
                : List.of(game.beforeTheRide.size() - 1, game.afterTheRide.size() - 1);
    }

    @Override
    protected GridView view(State state) {
        List<Row> numbered = new ArrayList<>();
        for (Row mountain : state.rows("mountains")) {
            numbered.add(new Row(List.of(numbered.size() + 1, mountain.number(0))));
        }
        List<Row> before = state.rows("before");
        List<Row> after = state.rows("after");
        Shelves shelves = new Shelves();
        Shelves.Shelf row = shelves.table(names("mountain", "height"), numbered);
        Shelves.Shelf first = shelves.table(names("before", "height"), before);
        Shelves.Shelf second = shelves.table(names("after", "height"), after);
        if (!before.isEmpty()) {
            Message cableCar = TEXTS.message("cable-car");
            row.mark(before.get(before.size() - 1).number(0) - 1, Ink.BLUE, Texture.MEDIUM, cableCar);
            first.mark(before.size() - 1, Ink.BLUE, Texture.MEDIUM, cableCar);
            second.mark(after.size() - 1, Ink.GREEN, Texture.DARK, TEXTS.message("end"));
        }
        shelves.table(names("prints"), state.rows("prints"));
        return shelves.view().withoutBoxes();
    }

    private static List<Message> names(String... keys) {
        return Stream.of(keys).map(key -> TEXTS.message("row." + key)).toList();
    }

    @Override
    protected void addMistakes(MistakeList<MountainClimbing> mistakes) {
        MountainClimbingMistakes.addTo(mistakes);
    }
}
