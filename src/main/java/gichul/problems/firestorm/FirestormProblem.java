package gichul.problems.firestorm;

import gichul.contract.ContestLimits;
import gichul.contract.Facts;
import gichul.contract.State;
import gichul.contract.Study;
import gichul.contract.Technique;
import gichul.description.BrokenLimits;
import gichul.description.Input;
import gichul.description.Table;
import gichul.grid.Cell;
import gichul.grid.Direction;
import gichul.kit.MistakeList;
import gichul.kit.SimulatedProblem;
import gichul.kit.board.Board;
import gichul.kit.board.GridView;
import gichul.kit.board.Rectangle;
import gichul.kit.lists.Lists;
import gichul.picture.Frame;
import gichul.picture.Ink;
import gichul.picture.Mark;
import gichul.picture.Mark.Texture;
import gichul.text.Message;
import gichul.text.Texts;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Firestorm's entry in the catalogue: its input, and how its state is printed and drawn. */
public class FirestormProblem extends SimulatedProblem<Firestorm> {
    private static final Texts TEXTS = new Texts("problems/firestorm/messages");
    private static final Study STUDY =
            Study.of(2020, Study.Stage.BASICS, Technique.ROTATION, Technique.FLOOD_FILL, Technique.ALL_AT_ONCE);
    static final Facts FACTS = new Facts("firestorm", 20058, TEXTS, ContestLimits.of(1, 512), STUDY);

    private final Turning turning;

    public FirestormProblem() {
        this(FACTS, Turning.WHOLE_SQUARE);
    }

    FirestormProblem(Facts facts, Turning turning) {
        super(facts, """
                line   N 2..6 reads 1..10, Q 1..1000
                grid   ice 2^N 2^N from 1: 0..100
                list   L Q: 0..N
                answer total largest
                """);
        this.turning = turning;
    }

    /** Other values may be too large and still give an answer, but a level above N cannot be played. */
    @Override
    protected void checkMore(Input input, BrokenLimits limits) {
        Table levels = input.table("L");
        for (int storm = 0; storm < levels.rows(); storm++) {
            limits.at("L", storm).require(levels.get(storm, 0) <= input.value("N"), say("too-high", storm + 1));
        }
    }

    @Override
    public Optional<Message> dispute(Input input) {
        return played(input).largestGroup.size() == 1 ? Optional.of(say("disputed")) : Optional.empty();
    }

    private Firestorm played(Input input) {
        Firestorm storm = start(input);
        storm.run();
        return storm;
    }

    /**
     * The side must stay a power of 2, so the board is cut to each of its quarters. Also offers the board after the
     * first spells, with only the later spells.
     */
    @Override
    protected List<Input> bolderSteps(Input input) {
        List<Input> smaller = new ArrayList<>();
        Table ice = input.table("ice");
        Table levels = input.table("L");
        int half = ice.rows() / 2;
        int top = input.number("N") - 1;
        for (Cell quarter : new Rectangle(0, 0, 2, 2).cells()) {
            Table part = Table.of(
                    half, half, (row, column) -> ice.get(quarter.row() * half + row, quarter.column() * half + column));
            smaller.add(input.with("N", top)
                    .with("ice", part)
                    .with("L", levels.map((spell, only) -> Math.min(top, levels.get(spell, 0)))));
        }
        for (int left : Lists.lower(levels.rows(), 1)) {
            int skipped = levels.rows() - left;
            smaller.add(spells(input, skipped, left)
                    .with("ice", played(spells(input, 0, skipped)).ice.toTable()));
        }
        return smaller;
    }

    private static Input spells(Input input, int first, int count) {
        Table levels = input.table("L");
        return input.with("Q", count).with("L", Table.of(count, 1, (spell, only) -> levels.get(first + spell, 0)));
    }

    @Override
    protected Firestorm start(Input input) {
        return new Firestorm(input, turning);
    }

    @Override
    protected Firestorm startWithEvents(Input input) {
        return new FirestormEvents(input, turning);
    }

    @Override
    public long steps(Input input) {
        return (6 * input.value("Q")) << (2 * input.value("N"));
    }

    @Override
    protected State state(Firestorm storm) {
        return State.of(storm.ice.named("ice", 1))
                .note("largest", storm.largestGroup)
                .note("turned-side", storm.turnedSide);
    }

    @Override
    protected GridView view(State state) {
        Board ice = Board.of(state.grid("ice"));
        GridView view = emptyView(state);
        ice.cellsWhere(amount -> amount != 0)
                .forEach(cell -> view.shade(cell, Ink.BLUE, Texture.LIGHT).label(cell, ice.get(cell)));
        view.shade(state.cells("largest"), Ink.BLUE, Texture.MEDIUM, say("largest"));
        int side = state.number("turned-side");
        if (side < 2) {
            return view;
        }
        List<Mark.Side> borders = new ArrayList<>();
        for (Cell cell : ice.cells()) {
            for (Direction way : Direction.values()) {
                Cell next = cell.step(way);
                if (!ice.contains(next)
                        || next.row() / side != cell.row() / side
                        || next.column() / side != cell.column() / side) {
                    borders.add(new Mark.Side(Frame.place(cell), way));
                }
            }
        }
        return view.withoutBoxes().walls(borders, say("square"));
    }

    @Override
    protected void addMistakes(MistakeList<Firestorm> mistakes) {
        new FirestormMistakes(turning).addTo(mistakes);
    }
}
