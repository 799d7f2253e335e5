package gichul.picture;

import gichul.grid.Cell;
import gichul.text.Message;

/**
 * How a grid's rows and columns are named and numbered when it is drawn.
 *
 * @param upright whether the grid is indexed as [x][y], and so is drawn with x to the right and y upward
 */
public record Axes(Message rowName, long firstRow, Message columnName, long firstColumn, boolean upright) {
    /** Returns rows and columns that are numbered from {@code origin}, as the input numbers them. */
    public static Axes from(int origin) {
        return named(Scene.TEXTS.message("row"), Scene.TEXTS.message("column"), origin);
    }

    public static Axes named(Message rowName, Message columnName, int origin) {
        return new Axes(rowName, origin, columnName, origin, false);
    }

    public static Axes ofXAndY() {
        return new Axes(Scene.literal("x"), 0, Scene.literal("y"), 0, true);
    }

    public Frame frame(int rows, int columns) {
        if (upright) {
            // The y axis has no name, since a name comes with an arrow that points down, and y grows upward.
            return new Frame(
                    Frame.Ruling.CELLS,
                    numbered(rowName, rows, firstRow),
                    Axis.range(Scene.literal(""), 0, columns - 1)
                            .labelled(at -> Scene.literal("y=" + (firstColumn + columns - 1 - at))));
        }
        return new Frame(
                Frame.Ruling.CELLS, numbered(columnName, columns, firstColumn), numbered(rowName, rows, firstRow));
    }

    /** Returns where on the frame a cell is drawn, for a grid of so many columns. */
    public Cell place(Cell cell, int columns) {
        return upright ? new Cell(columns - 1 - cell.column(), /* column= */ cell.row()) : cell;
    }

    private static Axis numbered(Message name, int length, long first) {
        return Axis.range(name, 0, length - 1).labelled(at -> Scene.literal(at + first));
    }
}
