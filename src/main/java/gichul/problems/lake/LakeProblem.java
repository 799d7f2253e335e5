package gichul.problems.lake;

import gichul.contract.Chance;
import gichul.contract.ContestLimits;
import gichul.contract.Facts;
import gichul.contract.NamedTable;
import gichul.contract.State;
import gichul.contract.Study;
import gichul.contract.Technique;
import gichul.description.Block;
import gichul.description.Input;
import gichul.description.Table;
import gichul.grid.Cell;
import gichul.kit.MistakeList;
import gichul.kit.SimulatedProblem;
import gichul.kit.board.GridView;
import gichul.text.Texts;
import java.util.ArrayList;
import java.util.List;

/** The entry of Waves on the Lake in the catalogue: its input, and how its state is printed. */
public final class LakeProblem extends SimulatedProblem<LakeWaves> {
    static final Texts TEXTS = new Texts("problems/lake/messages");
    private static final Study STUDY =
            Study.of(2026, Study.Stage.TODAYS_EXAM, Technique.SIMULATION, Technique.ALL_AT_ONCE, Technique.FLOOD_FILL);
    /** The base families draw up to this many cases. An input with more is meant to be large. */
    private static final int FEW_CASES = 7;

    private static final int MANY_CATAPULTS = 30;

    public LakeProblem() {
        super(new Facts("lake-waves", 202622, TEXTS, ContestLimits.OF_CODETREE, STUDY), """
                line   T 1..10
                repeat cases T
                    line n 5..30, m 5..30, k 1..50
                    rows catapults k: c column(m), s 1..50, d 1..50, a 1..30, h 1..n, p 1..10
                end
                answer text
                """);
    }

    @Override
    public boolean hasTheExamsFormat() {
        return true;
    }

    /** Often keeps only the first case: most mistakes show in a single case, and one is the easiest to follow. */
    @Override
    protected Input place(Input drawn, Chance chance) {
        List<Input> cases = drawn.each("cases");
        int count = cases.size() <= FEW_CASES && chance.percent(65) ? 1 : cases.size();
        return drawn.with("T", count)
                .with(
                        "cases",
                        new Block.Repeats(cases.stream()
                                .limit(count)
                                .map(lake -> closeTogether(lake, chance))
                                .toList()));
    }

    /** Waves meet mud only if the stones land within a few turns, and form several patches only if they are light. */
    private static Input closeTogether(Input lake, Chance chance) {
        boolean isLarge = lake.value("k") >= MANY_CATAPULTS;
        int turns = chance.pick(List.of(2, 2, 3, 3, 5, 5, 8, 50));
        int weight = isLarge ? 30 : chance.pick(List.of(3, 5, 7, 10, 30));
        int shots = isLarge ? 10 : chance.pick(List.of(2, 3, 4, 10));
        int range = chance.pick(List.of(3, 30));
        Table catapults = lake.table("catapults");
        return lake.with("catapults", catapults.map((line, field) -> {
            long value = catapults.get(line, field);
            return switch (field) {
                case 1, 2 -> 1 + (value - 1) % turns;
                case 3 -> 1 + (value - 1) % weight;
                case 4 -> 1 + (value - 1) % range;
                case 5 -> 1 + (value - 1) % shots;
                default -> value;
            };
        }));
    }

    @Override
    protected LakeWaves start(Input input) {
        return new LakeWaves(input);
    }

    @Override
    protected LakeWaves startWithEvents(Input input) {
        return new LakeEvents(input);
    }

    @Override
    public long steps(Input input) {
        long steps = 0;
        for (Input lake : input.each("cases")) {
            long stones = 0;
            long turns = 0;
            for (int[] catapult : lake.array("catapults")) {
                stones += catapult[5];
                turns = Math.max(turns, catapult[1] + (catapult[5] - 1L) * catapult[2] + catapult[4]);
            }
            steps += lake.value("n") * lake.value("m") * (stones + 12 * Math.min(turns, LakeWaves.LAST_TURN));
        }
        return steps;
    }

    @Override
    protected State state(LakeWaves lake) {
        List<Object> line = new ArrayList<>(List.of("#" + lake.caseNumber));
        line.addAll(lake.scores);
        return State.of(lake.mud.named("mud", 0), lake.waves.named("waves", 0), NamedTable.row("scores", line))
                .note("turn", lake.turn)
                .note("scoring", lake.isScoring)
                .note("flying", flying(lake))
                .note("landing", lake.landing().stream().map(Stone::target).toList());
    }

    @Override
    protected GridView view(State state) {
        return LakePicture.of(state);
    }

    /** Returns the cells that have a stone in the air above them. */
    private static List<Cell> flying(LakeWaves lake) {
        return lake.stones.stream()
                .filter(stone -> stone.firedOn() <= lake.turn && lake.turn < lake.landsOn(stone))
                .map(stone -> new Cell(
                        lake.mud.rows() - 1 - (lake.turn - stone.firedOn()),
                        stone.target().column()))
                .toList();
    }

    @Override
    protected void addMistakes(MistakeList<LakeWaves> mistakes) {
        LakeMistakes.addTo(mistakes);
    }
}
