package gichul.kit.board;

import gichul.contract.NamedGrid;
import gichul.contract.WrittenGrid;
import gichul.description.Table;
import gichul.grid.Cell;
import gichul.grid.Direction;
import gichul.grid.Grid;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.IntPredicate;

/** A grid of numbers that a simulation changes as it runs. */
public final class Board {
    private static final List<Direction> SIDES = List.of(Direction.UP, Direction.DOWN, Direction.LEFT, Direction.RIGHT);

    private final int rows;
    private final int columns;
    private final int[] values;

    /** Makes a board of zeros. */
    public Board(int rows, int columns) {
        this.rows = rows;
        this.columns = columns;
        values = new int[rows * columns];
    }

    public static Board filled(int rows, int columns, int value) {
        Board board = new Board(rows, columns);
        Arrays.fill(board.values, value);
        return board;
    }

    public static Board of(Table table) {
        Board board = new Board(table.rows(), table.columns());
        for (int index = 0; index < board.values.length; index++) {
            board.values[index] = table.getInt(index / board.columns, index % board.columns);
        }
        return board;
    }

    /** Returns a state's grid of numbers, for a picture to look through. */
    public static Board of(NamedGrid grid) {
        Board board = new Board(grid.rows(), grid.columns());
        board.cells().forEach(cell -> board.set(cell, grid.number(cell)));
        return board;
    }

    public Board copy() {
        Board copy = new Board(rows, columns);
        System.arraycopy(values, 0, copy.values, 0, values.length);
        return copy;
    }

    public int rows() {
        return rows;
    }

    public int columns() {
        return columns;
    }

    public boolean contains(Cell cell) {
        return 0 <= cell.row() && cell.row() < rows && 0 <= cell.column() && cell.column() < columns;
    }

    public int get(Cell cell) {
        return values[indexOf(cell)];
    }

    public void set(Cell cell, int value) {
        values[indexOf(cell)] = value;
    }

    public void add(Cell cell, int amount) {
        values[indexOf(cell)] += amount;
    }

    /** Returns every cell, row by row. */
    public List<Cell> cells() {
        return new Rectangle(0, 0, rows, columns).cells();
    }

    /** Returns the cells whose value passes the test, row by row. */
    public List<Cell> cellsWhere(IntPredicate test) {
        List<Cell> cells = new ArrayList<>();
        for (int index = 0; index < values.length; index++) {
            if (test.test(values[index])) {
                cells.add(new Cell(index / columns, index % columns));
            }
        }
        return cells;
    }

    /** Returns the cells on the board that share a side with this one. */
    public List<Cell> neighbours(Cell cell) {
        return neighbours(cell, value -> true);
    }

    /** Returns the neighbours whose value passes the test. */
    public List<Cell> neighbours(Cell cell, IntPredicate test) {
        List<Cell> neighbours = new ArrayList<>(SIDES.size());
        for (Direction side : SIDES) {
            Cell next = cell.step(side);
            if (contains(next) && test.test(get(next))) {
                neighbours.add(next);
            }
        }
        return neighbours;
    }

    /** Brings a cell back onto the board, as if its opposite edges were joined. */
    public Cell wrapped(Cell cell) {
        return new Cell(Math.floorMod(cell.row(), rows), Math.floorMod(cell.column(), columns));
    }

    /** Gives a square part of the board a quarter turn clockwise. */
    public void turnRight(Rectangle square) {
        Board before = copy();
        for (Cell cell : square.cells()) {
            set(square.turnedRight(cell), before.get(cell));
        }
    }

    /** Returns the board as it is now, for a state. Its rows and columns are numbered from {@code origin}. */
    public WrittenGrid named(String name, int origin) {
        return WrittenGrid.of(name, Grid.of(rows, columns, this::get), origin);
    }

    public Table toTable() {
        return Table.of(rows, columns, (row, column) -> values[row * columns + column]);
    }

    private int indexOf(Cell cell) {
        return Objects.checkIndex(cell.row(), rows) * columns + Objects.checkIndex(cell.column(), columns);
    }
}
