package gichul.problems.marbles;

import static gichul.contract.Technique.BFS;
import static gichul.contract.Technique.SIMULATION;

import gichul.contract.Chance;
import gichul.contract.Coded;
import gichul.contract.ContestLimits;
import gichul.contract.Facts;
import gichul.contract.Family;
import gichul.contract.NamedTable;
import gichul.contract.State;
import gichul.contract.Study;
import gichul.description.Input;
import gichul.description.Table;
import gichul.grid.Cell;
import gichul.kit.MistakeList;
import gichul.kit.SimulatedProblem;
import gichul.kit.board.Board;
import gichul.kit.board.GridView;
import gichul.picture.Ink;
import gichul.picture.Mark.Stroke;
import gichul.picture.Mark.Texture;
import gichul.text.Texts;
import java.util.List;

/** The entry of Marble Escape 2 in the catalogue: its input, and how its state is printed and drawn. */
public final class MarblesProblem extends SimulatedProblem<Marbles> {
    private static final Texts TEXTS = new Texts("problems/marbles/messages");
    private static final Study STUDY = Study.of(2015, Study.Stage.BASICS, BFS, SIMULATION);
    private static final int SWAPS_TRIED = 400;

    public MarblesProblem() {
        super(new Facts("marble-escape", 13460, TEXTS, ContestLimits.of(2, 512), STUDY), """
                line N 3..10, M 3..10
                grid board N M from 1 packed: one of . # O R B
                border board #
                count holes 1..1: board O
                count reds 1..1: board R
                count blues 1..1: board B
                """);
    }

    /** Draws again if the board has no room for the hole and both marbles. Otherwise adds some walls. */
    @Override
    protected Input place(Input drawn, Chance chance) {
        if ((drawn.number("N") - 2) * (drawn.number("M") - 2) < 3) {
            return draw(chance).with("N", 3, 5).with("M", 3, 5).get();
        }
        Table board = drawn.table("board");
        int percent = chance.between(0, 30);
        return drawn.with(
                "board",
                board.map((row, column) -> board.get(row, column) == Marbles.FLOOR && chance.percent(percent)
                        ? Marbles.WALL
                        : board.get(row, column)));
    }

    @Override
    protected List<Family<Input>> builtFamilies() {
        return List.of(
                Family.drawn("several-tilts", 30, chance -> needing(chance.between(3, 8), 6, chance)),
                Family.drawn(
                        "near-the-limit", 30, chance -> needing(chance.between(9, 12), chance.between(7, 10), chance)));
    }

    /**
     * A random board seldom has a long solution. So this swaps random cells, and keeps each swap that does not take the
     * answer further from {@code tilts}.
     */
    private Input needing(int tilts, int size, Chance chance) {
        Input input = draw(chance).with("N", size).with("M", size).get();
        int miss = Math.abs(tilts - fewestTilts(input));
        for (int tries = 0; tries < SWAPS_TRIED && miss > 0; tries++) {
            Board board = Board.of(input.table("board"));
            Cell one = new Cell(chance.between(1, size - 2), chance.between(1, size - 2));
            Cell other = new Cell(chance.between(1, size - 2), chance.between(1, size - 2));
            int value = board.get(one);
            board.set(one, board.get(other));
            board.set(other, value == Marbles.FLOOR && chance.percent(20) ? Marbles.WALL : value);
            Input changed = input.with("board", board.toTable());
            int newMiss = one.equals(other) ? miss + 1 : Math.abs(tilts - fewestTilts(changed));
            if (newMiss <= miss) {
                input = changed;
                miss = newMiss;
            }
        }
        return input;
    }

    private static int fewestTilts(Input input) {
        return (int) MarblesMistakes.allowing(Integer.MAX_VALUE).apply(input).run();
    }

    @Override
    protected Marbles start(Input input) {
        return new Marbles(input);
    }

    @Override
    protected Marbles startWithEvents(Input input) {
        return new MarblesEvents(input);
    }

    @Override
    public long steps(Input input) {
        long cells = input.value("N") * input.value("M");
        return cells * cells;
    }

    @Override
    protected State state(Marbles marbles) {
        State state = State.of(
                NamedTable.value("red", Coded.cell(marbles.after.red(), 1)),
                NamedTable.value("blue", Coded.cell(marbles.after.blue(), 1)));
        return state.note(marbles.board.named("board", 1))
                .note("hole", marbles.hole)
                .note("red-before", marbles.before.red())
                .note("blue-before", marbles.before.blue());
    }

    @Override
    protected GridView view(State state) {
        Board board = Board.of(state.grid("board"));
        Cell hole = state.cell("hole");
        Cell red = state.cell("red");
        Cell blue = state.cell("blue");
        return GridView.of(board.rows(), board.columns(), 1)
                .withoutBoxes()
                .shade(board.cellsWhere(value -> value == Marbles.WALL), Ink.FAINT, Texture.DARK, TEXTS.message("wall"))
                .shade(hole, Ink.GREEN, Texture.MEDIUM, TEXTS.message("hole"))
                .label(hole, "O")
                .piece(red, Ink.PURPLE, "R", TEXTS.message("red"))
                .piece(blue, Ink.BLUE, red.equals(blue) ? "RB" : "B", TEXTS.message("blue"))
                .path(way(state.cell("red-before"), red), Ink.PURPLE, TEXTS.message("red-rolls"))
                .path(way(state.cell("blue-before"), blue), Ink.BLUE, Stroke.DASHED, TEXTS.message("blue-rolls"));
    }

    private static List<Cell> way(Cell from, Cell to) {
        return from.equals(to) ? List.of() : List.of(from, to);
    }

    @Override
    protected void addMistakes(MistakeList<Marbles> mistakes) {
        MarblesMistakes.addTo(mistakes);
    }
}
