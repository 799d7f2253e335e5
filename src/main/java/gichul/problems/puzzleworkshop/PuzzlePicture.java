package gichul.problems.puzzleworkshop;

import static gichul.problems.puzzleworkshop.PuzzleWorkshopProblem.TEXTS;

import gichul.contract.Row;
import gichul.contract.State;
import gichul.grid.Cell;
import gichul.kit.board.GridView;
import gichul.kit.board.Rectangle;
import gichul.picture.Axis;
import gichul.picture.Frame;
import gichul.picture.Ink;
import gichul.picture.Mark.Stroke;
import gichul.picture.Mark.Texture;
import gichul.picture.Scene;
import gichul.text.Message;
import java.util.List;
import java.util.Optional;

/**
 * Draws each cell as a block of three by three, with its four edges round its middle. The spares lie under the board. A
 * large board shows only the part round the latest change.
 */
final class PuzzlePicture {
    private static final int BLOCK = 3;
    private static final int MOST_CELLS = 5;
    private static final int FEWEST_SPARES = 3;

    private final int shown;
    private final int slots;
    private final int top;
    private final int left;
    private final int rowOfSpares;
    private final int rowOfPrints;
    private final GridView view;

    private PuzzlePicture(int size, Cell focus) {
        shown = Math.min(size, MOST_CELLS);
        slots = Math.max(shown, FEWEST_SPARES);
        top = Math.max(0, Math.min(focus.row() - MOST_CELLS / 2, size - shown));
        left = Math.max(0, Math.min(focus.column() - MOST_CELLS / 2, size - shown));
        rowOfSpares = BLOCK * shown + 2;
        rowOfPrints = rowOfSpares + 2;
        view = new GridView(new Frame(
                Frame.Ruling.CELLS,
                Axis.range(Scene.literal(""), 0, BLOCK * slots - 1).labelled(column -> number(column, left)),
                Axis.range(Scene.literal(""), 0, rowOfPrints).labelled(this::nameOfRow)));
    }

    static GridView of(State state) {
        Optional<Cell> latest = state.cells("latest").stream().findFirst();
        PuzzlePicture picture = new PuzzlePicture(state.number("size"), latest.orElse(new Cell(0, 0)));
        picture.drawBoard(state);
        picture.drawSpares(state.rows("spares"));
        state.row("prints").values().forEach(line -> picture.view.label(new Cell(picture.rowOfPrints, 1), line));
        latest.ifPresent(cell -> picture.view.outline(
                blockAround(picture.middleOf(cell)), Ink.PURPLE, Stroke.BOLD, TEXTS.message("latest")));
        // A box round each changed edge would hide the shapes.
        return picture.view.withoutBoxes();
    }

    private Message nameOfRow(long row) {
        if (row == rowOfSpares || row == rowOfPrints) {
            return TEXTS.message(row == rowOfSpares ? "row.spares" : "row.prints");
        }
        return number(row, top);
    }

    private Message number(long line, int first) {
        return Scene.literal(line % BLOCK == 1 && line / BLOCK < shown ? first + line / BLOCK + 1 : "");
    }

    private void drawBoard(State state) {
        for (int row = 0; row < shown; row++) {
            for (int column = 0; column < shown; column++) {
                outline(new Cell(BLOCK * row + 1, BLOCK * column + 1));
            }
        }
        for (Row piece : inSight(state.rows("pieces"))) {
            draw(middleOf(piece.cell()), piece, Ink.BLUE, Texture.MEDIUM, "piece");
        }
        for (Row hole : inSight(state.rows("holes"))) {
            draw(middleOf(hole.cell()), hole, Ink.YELLOW, Texture.LIGHT, "hole");
        }
        for (Row count : inSight(state.rows("fitting"))) {
            view.piece(middleOf(count.cell()), Ink.GREEN, count.number(0), TEXTS.message("fitting"));
        }
    }

    /** Where the spares do not all have room, the first slot says how many older ones there are. */
    private void drawSpares(List<Row> spares) {
        int first = Math.max(0, spares.size() - slots);
        for (int index = first; index < spares.size(); index++) {
            Cell middle = new Cell(rowOfSpares, BLOCK * (index - first) + 1);
            if (index == first && first > 0) {
                view.label(middle, "+" + (first + 1));
            } else {
                draw(middle, spares.get(index), Ink.GREEN, Texture.DARK, "spare");
                outline(middle);
            }
        }
    }

    private List<Row> inSight(List<Row> rows) {
        return rows.stream()
                .filter(row ->
                        isShown(row.cell().row() - top) && isShown(row.cell().column() - left))
                .toList();
    }

    private boolean isShown(int line) {
        return line >= 0 && line < shown;
    }

    private Cell middleOf(Cell cell) {
        return new Cell(BLOCK * (cell.row() - top) + 1, BLOCK * (cell.column() - left) + 1);
    }

    private void draw(Cell middle, Row edges, Ink ink, Texture texture, String meaning) {
        view.shade(blockAround(middle), ink, texture, TEXTS.message(meaning));
        for (int side = 0; side < Piece.SIDES.size(); side++) {
            view.label(middle.step(Piece.SIDES.get(side)), edges.number(side));
        }
    }

    private void outline(Cell middle) {
        view.outline(blockAround(middle), Ink.PLAIN, Stroke.PLAIN, TEXTS.message("one-cell"));
    }

    private static List<Cell> blockAround(Cell middle) {
        return Rectangle.around(middle).cells();
    }
}
