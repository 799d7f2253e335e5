package gichul.grid;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * An immutable rectangle of values.
 *
 * @param <T> what a cell holds
 * @param rows at least 1
 * @param columns at least 1
 * @param values row by row, from the top left
 */
public record Grid<T>(int rows, int columns, List<T> values) {
    /** Copies the values, and rejects a count that does not fill the rectangle. */
    public Grid {
        if (rows < 1 || columns < 1 || (long) rows * columns != values.size()) {
            throw new IllegalArgumentException(
                    values.size() + " values do not fill a grid of " + rows + " x " + columns);
        }
        values = List.copyOf(values);
    }

    /** Returns the grid that holds {@code valueAt} of each cell, asking row by row. */
    public static <T> Grid<T> of(int rows, int columns, Function<Cell, T> valueAt) {
        List<T> values = new ArrayList<>();
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                values.add(valueAt.apply(new Cell(row, column)));
            }
        }
        return new Grid<>(rows, columns, values);
    }

    /** Returns whether the cell lies inside. */
    public boolean contains(Cell cell) {
        return 0 <= cell.row() && cell.row() < rows && 0 <= cell.column() && cell.column() < columns;
    }

    /** Returns the value in a cell that lies inside. */
    public T get(Cell cell) {
        return get(cell.row(), cell.column());
    }

    /** Returns the value in a cell that lies inside. */
    public T get(int row, int column) {
        return values.get(Objects.checkIndex(row, rows) * columns + Objects.checkIndex(column, columns));
    }

    /** Returns the cells whose value passes the test, row by row. */
    public List<Cell> cellsWhere(Predicate<T> test) {
        List<Cell> cells = new ArrayList<>();
        for (int index = 0; index < values.size(); index++) {
            if (test.test(values.get(index))) {
                cells.add(new Cell(index / columns, index % columns));
            }
        }
        return List.copyOf(cells);
    }
}
