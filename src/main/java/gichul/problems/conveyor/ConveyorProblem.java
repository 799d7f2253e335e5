package gichul.problems.conveyor;

import static java.util.stream.Collectors.joining;

import gichul.contract.ContestLimits;
import gichul.contract.Dice;
import gichul.contract.Facts;
import gichul.contract.Family;
import gichul.contract.Study;
import gichul.contract.Technique;
import gichul.description.BrokenLimits;
import gichul.description.Input;
import gichul.description.Table;
import gichul.grid.Cell;
import gichul.kit.Edits;
import gichul.kit.GridView;
import gichul.kit.MistakeList;
import gichul.kit.SimulatedProblem;
import gichul.picture.Axis;
import gichul.picture.Frame;
import gichul.picture.Ink;
import gichul.picture.Mark;
import gichul.picture.Scene;
import gichul.text.Texts;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** The conveyor belt's entry in the catalogue: its input, and how its state is printed and drawn. */
public final class ConveyorProblem extends SimulatedProblem<Conveyor> {
    private static final Texts TEXTS = new Texts("problems/conveyor/messages");
    private static final Study STUDY = Study.of(2020, Study.Stage.WARM_UP, Technique.SIMULATION);
    /** A run is as long as its slots are durable, so drawn slots last no longer than this. */
    private static final int SHORT_LIFE = 9;

    public ConveyorProblem() {
        super(new Facts("conveyor-robots", 20055, TEXTS, ContestLimits.of(1, 512), STUDY), """
                line N 2..100, K 1..2*N
                list A 2*N: 1..1000
                """);
    }

    @Override
    protected void checkMore(Input input, BrokenLimits limits) {
        limits.at("K").require(input.value("K") <= 2 * input.value("N"), TEXTS.message("never-stops"));
    }

    @Override
    protected Input place(Input drawn, Dice dice) {
        Table slots = drawn.table("A");
        return drawn.with("A", slots.map((slot, field) -> (slots.get(slot, field) - 1) % SHORT_LIFE + 1));
    }

    @Override
    protected List<Family<Input>> builtFamilies() {
        return List.of(
                Family.drawn("durable", 6, dice -> belt(dice.between(2, 4), dice.between(1, 4), 1, dice)),
                Family.drawn("most-durable", 3, dice -> belt(dice.between(2, 5), 4, 1000, dice)),
                Family.drawn("largest", 1, dice -> belt(100, 150, 1, dice)).thatIsSlow());
    }

    private Input belt(int half, int enough, int leastDurable, Dice dice) {
        Input drawn = draw(dice).with("N", half).with("K", enough).get();
        return drawn.with("A", drawn.table("A").map((slot, field) -> dice.between(leastDurable, 1000)));
    }

    /** Slots can go only in pairs, so this drops runs of an even length. */
    @Override
    protected List<Input> bolderSteps(Input input) {
        Table slots = input.table("A");
        List<Input> shorter = new ArrayList<>();
        for (int half : Edits.lower(input.number("N"), 2)) {
            int dropped = slots.rows() - 2 * half;
            for (int from = 0; from <= 2 * half; from += dropped / 2) {
                int first = from;
                shorter.add(input.with("N", half)
                        .with("K", Math.min(input.number("K"), 2 * half))
                        .with(
                                "A",
                                Table.of(
                                        2 * half,
                                        1,
                                        (slot, field) -> slots.get(slot < first ? slot : slot + dropped, 0))));
            }
        }
        return shorter;
    }

    @Override
    protected Conveyor start(Input input) {
        return new Conveyor(input);
    }

    /** Every slot that is left wears at least once in a whole turn of the belt. */
    @Override
    public long steps(Input input) {
        long most = Arrays.stream(start(input).durability).max().orElseThrow();
        return 4 * most * input.value("N") * input.value("N");
    }

    @Override
    protected String state(Conveyor belt) {
        return Arrays.stream(belt.durability).mapToObj(Integer::toString).collect(joining(" ", "", "\n"))
                + IntStream.rangeClosed(0, belt.exit)
                        .mapToObj(position -> belt.robots[position] ? "1" : "0")
                        .collect(joining(" ", "", "\n"));
    }

    @Override
    protected GridView view(Conveyor belt) {
        int slots = belt.durability.length;
        GridView view = new GridView(new Frame(
                Frame.Ruling.CELLS,
                Axis.range(TEXTS.message("position"), 0, belt.exit).labelled(at -> Scene.literal(at + 1)),
                Axis.range(TEXTS.message("belt"), 0, 1)
                        .labelled(row -> Scene.literal(row == 0 ? "1→" + slots / 2 : slots + "←" + (slots / 2 + 1)))));
        for (int position = 0; position < slots; position++) {
            boolean upper = position <= belt.exit;
            Cell cell = upper ? new Cell(0, position) : new Cell(1, slots - 1 - position);
            view.label(cell, belt.durability[position]);
            if (belt.durability[position] == 0) {
                view.shade(cell, Ink.FAINT, Mark.Texture.HATCHED, TEXTS.message("worn"));
            }
            if (upper && belt.robots[position]) {
                view.piece(cell, Ink.BLUE, belt.durability[position], TEXTS.message("robot"));
            }
        }
        return view.withoutBoxes();
    }

    @Override
    protected void addMistakes(MistakeList<Conveyor> mistakes) {
        ConveyorMistakes.addTo(mistakes);
    }
}
