package gichul.problems.conveyor;

import gichul.contract.Chance;
import gichul.contract.ContestLimits;
import gichul.contract.Facts;
import gichul.contract.Family;
import gichul.contract.NamedTable;
import gichul.contract.PieceGrid;
import gichul.contract.State;
import gichul.contract.Study;
import gichul.contract.Technique;
import gichul.description.BrokenLimits;
import gichul.description.Input;
import gichul.description.Table;
import gichul.grid.Cell;
import gichul.kit.MistakeList;
import gichul.kit.SimulatedProblem;
import gichul.kit.board.GridView;
import gichul.kit.lists.Lists;
import gichul.picture.Axis;
import gichul.picture.Frame;
import gichul.picture.Ink;
import gichul.picture.Mark;
import gichul.picture.Scene;
import gichul.text.Texts;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** The conveyor belt's entry in the catalogue: its input, and how its state is printed and drawn. */
public final class ConveyorProblem extends SimulatedProblem<Conveyor> {
    private static final Texts TEXTS = new Texts("problems/conveyor/messages");
    private static final Study STUDY = Study.of(2020, Study.Stage.WARM_UP, Technique.SIMULATION);
    /** Durable slots make a long run, so a drawn slot's durability is at most this. */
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
    protected Input place(Input drawn, Chance chance) {
        Table slots = drawn.table("A");
        return drawn.with("A", slots.map((slot, field) -> (slots.get(slot, field) - 1) % SHORT_LIFE + 1));
    }

    @Override
    protected List<Family<Input>> builtFamilies() {
        return List.of(
                Family.drawn("durable", 6, chance -> belt(chance.between(2, 4), chance.between(1, 4), 1, chance)),
                Family.drawn("most-durable", 3, chance -> belt(chance.between(2, 5), 4, 1000, chance)),
                Family.drawn("largest", 1, chance -> belt(100, 150, 1, chance)).thatIsSlow());
    }

    private Input belt(int half, int enough, int leastDurable, Chance chance) {
        Input drawn = draw(chance).with("N", half).with("K", enough).get();
        return drawn.with("A", drawn.table("A").map((slot, field) -> chance.between(leastDurable, 1000)));
    }

    /** The belt has 2N slots, so this drops stretches of an even length. */
    @Override
    protected List<Input> bolderSteps(Input input) {
        Table slots = input.table("A");
        List<Input> shorter = new ArrayList<>();
        for (int half : Lists.lower(input.number("N"), 2)) {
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

    @Override
    protected Conveyor startWithEvents(Input input) {
        return new ConveyorEvents(input);
    }

    /** Every slot that is not worn out loses at least 1 in a whole turn of the belt. */
    @Override
    public long steps(Input input) {
        long most = Arrays.stream(start(input).durability).max().orElseThrow();
        return 4 * most * input.value("N") * input.value("N");
    }

    @Override
    protected State state(Conveyor belt) {
        Map<Cell, Integer> laidOut = new HashMap<>();
        for (int position = 0; position < belt.durability.length; position++) {
            laidOut.put(cellOf(position, belt.exit, belt.durability.length), belt.durability[position]);
        }
        List<Integer> robots = IntStream.rangeClosed(0, belt.exit)
                .mapToObj(position -> belt.robots[position] ? 1 : 0)
                .toList();
        return State.of(
                NamedTable.row(
                        "durability", Arrays.stream(belt.durability).boxed().toList()),
                NamedTable.row("robots", robots),
                PieceGrid.ofAmounts("belt", 2, belt.exit + 1, laidOut, 1));
    }

    /** The lower half of the belt runs back from right to left. */
    private static Cell cellOf(int position, int exit, int slots) {
        return position <= exit ? new Cell(0, position) : new Cell(1, slots - 1 - position);
    }

    @Override
    protected GridView view(State state) {
        List<Integer> durability = state.numbers("durability");
        List<Integer> robots = state.numbers("robots");
        int exit = robots.size() - 1;
        int slots = durability.size();
        GridView view = new GridView(new Frame(
                Frame.Ruling.CELLS,
                Axis.range(TEXTS.message("position"), 0, exit).labelled(at -> Scene.literal(at + 1)),
                Axis.range(TEXTS.message("belt"), 0, 1)
                        .labelled(row -> Scene.literal(row == 0 ? "1→" + slots / 2 : slots + "←" + (slots / 2 + 1)))));
        for (int position = 0; position < slots; position++) {
            Cell cell = cellOf(position, exit, slots);
            view.label(cell, durability.get(position));
            if (durability.get(position) == 0) {
                view.shade(cell, Ink.FAINT, Mark.Texture.HATCHED, TEXTS.message("worn"));
            }
            if (position <= exit && robots.get(position) == 1) {
                view.piece(cell, Ink.BLUE, durability.get(position), TEXTS.message("robot"));
            }
        }
        return view.withoutBoxes();
    }

    @Override
    protected void addMistakes(MistakeList<Conveyor> mistakes) {
        ConveyorMistakes.addTo(mistakes);
    }
}
