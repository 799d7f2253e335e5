package gichul.problems.tetromino;

import gichul.grid.Cell;
import gichul.kit.board.Cells;
import gichul.kit.board.Rectangle;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * A tetromino in one orientation.
 *
 * @param letter I, O, T, L or S, or J or Z for the mirror images of the last two
 * @param cells row by row, and as near to the top left corner as they can be
 */
record Shape(char letter, List<Cell> cells) {
    /** The 19 different shapes that turning and flipping give. */
    static final List<Shape> ALL = Stream.of(
                    drawn('I', "####"),
                    drawn('O', "##", "##"),
                    drawn('L', "###", "#.."),
                    drawn('J', "###", "..#"),
                    drawn('S', ".##", "##."),
                    drawn('Z', "##.", ".##"),
                    drawn('T', "###", ".#."))
            .flatMap(shape -> Stream.iterate(shape, Shape::turned).limit(4))
            .distinct()
            .toList();

    static Shape of(char letter, List<Cell> cells) {
        int top = cells.stream().mapToInt(Cell::row).min().orElseThrow();
        int left = cells.stream().mapToInt(Cell::column).min().orElseThrow();
        return new Shape(
                letter,
                cells.stream()
                        .map(cell -> Cells.shifted(cell, -top, -left))
                        .sorted(Comparator.comparingInt(Cell::row).thenComparingInt(Cell::column))
                        .toList());
    }

    private static Shape drawn(char letter, String... rows) {
        List<Cell> cells = new Rectangle(0, 0, rows.length, rows[0].length()).cells();
        cells.removeIf(cell -> rows[cell.row()].charAt(cell.column()) != '#');
        return of(letter, cells);
    }

    private Shape turned() {
        return of(
                letter,
                cells.stream()
                        .map(cell -> new Cell(/* row= */ cell.column(), /* column= */ -cell.row()))
                        .toList());
    }

    int height() {
        return cells.get(cells.size() - 1).row() + 1;
    }

    int width() {
        return cells.stream().mapToInt(Cell::column).max().orElseThrow() + 1;
    }

    List<Cell> at(int top, int left) {
        return cells.stream().map(cell -> Cells.shifted(cell, top, left)).toList();
    }
}
