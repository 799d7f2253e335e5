package gichul.problems.gears;

import gichul.Internal;
import gichul.contract.Answer;
import gichul.contract.ContestLimits;
import gichul.contract.Facts;
import gichul.contract.Family;
import gichul.contract.Mistake;
import gichul.contract.SolveOptions;
import gichul.contract.Study;
import gichul.contract.Technique;
import gichul.contract.Trace;
import gichul.description.Input;
import gichul.description.Table;
import gichul.kit.DescribedProblem;
import gichul.kit.lists.Lists;
import gichul.picture.Story;
import gichul.text.Texts;
import java.util.ArrayList;
import java.util.List;

/** Gears' entry in the catalogue: its input's text, the contest's limits, and where the other parts are. */
@Internal
public final class GearsProblem extends DescribedProblem<GearTrain> {
    static final Texts TEXTS = new Texts("problems/gears/messages");
    private static final Facts FACTS = new Facts(
            "gears",
            14891,
            TEXTS,
            ContestLimits.of(2, 512),
            Study.of(2017, Study.Stage.WARM_UP, Technique.SIMULATION, Technique.ROTATION));
    static final int CONTEST_TURNS = 100;

    public GearsProblem() {
        super(FACTS, """
                grid gears 4 8 from 1 packed: 0..1
                line K 1..100 reads 0..1000000
                rows turns K: gear 1..4 reads 1..4, direction one of 1 -1
                """);
    }

    @Override
    protected GearTrain instanceOf(Input input) {
        List<Gear> gears = new ArrayList<>();
        for (int[] poles : input.array("gears")) {
            StringBuilder teeth = new StringBuilder();
            for (int pole : poles) {
                teeth.append(pole);
            }
            gears.add(new Gear(teeth.toString()));
        }
        List<Turn> turns = new ArrayList<>();
        for (int[] turn : input.array("turns")) {
            turns.add(new Turn(turn[0], turn[1] == 0));
        }
        return new GearTrain(gears, turns);
    }

    @Override
    protected Input inputOf(GearTrain train) {
        return description()
                .input(
                        Table.of(
                                GearTrain.GEARS,
                                Gear.TEETH,
                                (gear, tooth) -> train.gears().get(gear).isSouth(tooth) ? 1 : 0),
                        Table.line(train.turns().size()),
                        Table.of(train.turns(), 2, turn -> new long[] {turn.gear(), turn.clockwise() ? 0 : 1}));
    }

    @Override
    public Answer solve(GearTrain train, SolveOptions options) {
        Standing standing = GearsSolver.solve(train);
        return new Answer(
                Integer.toString(standing.score()),
                () -> new Witness(standing.gears().stream().map(Gear::teeth).toList()));
    }

    record Witness(List<String> gears) {}

    @Override
    public Story story(GearTrain train, SolveOptions options) {
        return GearsStory.of(train);
    }

    @Override
    public Trace trace(GearTrain train) {
        return GearsTrace.of(train);
    }

    @Override
    public long steps(GearTrain train) {
        return 50L * train.turns().size();
    }

    @Override
    public List<Family<GearTrain>> familiesBesideTraps() {
        return GearsCases.families();
    }

    /** Offers the gears as they stand after the first moves, with only the later moves. */
    @Override
    protected List<GearTrain> bolderSteps(GearTrain train) {
        List<Turn> turns = train.turns();
        List<GearTrain> laterStarts = new ArrayList<>();
        for (int left : Lists.lower(turns.size(), 1)) {
            int made = turns.size() - left;
            Standing later = GearsSolver.solve(new GearTrain(train.gears(), turns.subList(0, made)));
            laterStarts.add(new GearTrain(later.gears(), turns.subList(made, turns.size())));
        }
        return laterStarts;
    }

    @Override
    public Mistake.Form<GearTrain> plainProgram() {
        return new PlainGears();
    }

    @Override
    public List<Mistake<GearTrain>> mistakes() {
        return GearsMistakes.all();
    }
}
