package gichul.problems.lake;

import gichul.contract.State;
import gichul.grid.Cell;
import gichul.grid.Direction;
import gichul.kit.board.Board;
import gichul.kit.board.GridView;
import gichul.picture.Axis;
import gichul.picture.Frame;
import gichul.picture.Ink;
import gichul.picture.Mark;
import gichul.picture.Scene;
import gichul.text.Texts;
import java.util.List;
import java.util.Set;

/** The lake with its mud, and with its waves and stones while a turn is scored. The turn and its score stand below. */
final class LakePicture {
    private static final Texts TEXTS = LakeProblem.TEXTS;

    private LakePicture() {}

    static GridView of(State state) {
        Board mud = Board.of(state.grid("mud"));
        List<Integer> scores = state.numbers("scores");
        int rows = mud.rows();
        Axis columns = Axis.range(Scene.TEXTS.message("column"), 0, mud.columns() - 1L);
        Axis rowsAndTotals = Axis.range(Scene.TEXTS.message("row"), 0, rows + 1L)
                .labelled(at -> at < rows ? Scene.literal(at) : TEXTS.message(at == rows ? "turn" : "score"));
        GridView view = new GridView(new Frame(Frame.Ruling.CELLS, columns, rowsAndTotals)).withoutBoxes();
        view.label(new Cell(rows, 0), state.number("turn"));
        if (!scores.isEmpty()) {
            view.label(new Cell(rows + 1, 0), scores.get(scores.size() - 1));
        }
        for (Cell cell : mud.cellsWhere(level -> level != 0)) {
            view.shade(cell, Ink.YELLOW, Mark.Texture.MEDIUM, TEXTS.message("mud"))
                    .label(cell, mud.get(cell));
        }
        if (state.is("scoring")) {
            addWaves(view, state);
        }
        return view;
    }

    private static void addWaves(GridView view, State state) {
        for (Cell cell : Board.of(state.grid("waves")).cellsWhere(wave -> wave != 0)) {
            view.shade(cell, Ink.BLUE, Mark.Texture.LIGHT, TEXTS.message("wave"))
                    .label(cell, text(state, cell));
        }
        for (Cell cell : state.cells("flying")) {
            view.piece(cell, Ink.FAINT, text(state, cell), Set.of(Direction.UP), TEXTS.message("flying"));
        }
        for (Cell cell : state.cells("landing")) {
            view.piece(cell, Ink.BLUE, text(state, cell), TEXTS.message("landing"));
        }
    }

    private static String text(State state, Cell cell) {
        int wave = state.grid("waves").number(cell);
        int mud = state.grid("mud").number(cell);
        if (wave == 0) {
            // A cell with no wave and no mud is labelled only under a flying stone. A 0 would look like its weight.
            return mud == 0 ? "o" : Integer.toString(mud);
        }
        return mud == 0 ? Integer.toString(wave) : wave + "-" + mud;
    }
}
