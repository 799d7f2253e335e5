package gichul.problems.surveillance;

import gichul.grid.Cell;
import gichul.grid.Direction;
import gichul.grid.Grid;
import java.util.ArrayList;
import java.util.List;

/**
 * One input of the problem.
 *
 * @param tiles up to 2,000 x 2,000 cells, with any number of cameras
 */
public record Office(Grid<Tile> tiles) {
    static final int MAX_SIDE = 2000;

    /** Rejects an office past the limit. */
    public Office {
        if (tiles.rows() > MAX_SIDE || tiles.columns() > MAX_SIDE) {
            throw new IllegalArgumentException("an office has at most " + MAX_SIDE + " rows and columns");
        }
    }

    /** Returns the office with these rows of codes: 0 is empty, 1 to 5 a camera of that type, and 6 a wall. */
    public static Office of(int[]... rows) {
        List<Tile> tiles = new ArrayList<>();
        for (int[] row : rows) {
            if (row.length != rows[0].length) {
                throw new IllegalArgumentException("the rows differ in length");
            }
            for (int code : row) {
                if (code < 0 || code >= Tile.BY_CODE.size()) {
                    throw new IllegalArgumentException(code + " is not a cell code");
                }
                tiles.add(Tile.BY_CODE.get(code));
            }
        }
        return new Office(new Grid<>(rows.length, rows.length == 0 ? 0 : rows[0].length, tiles));
    }

    /** Returns where the cameras stand, row by row. */
    public List<Cell> cameras() {
        return tiles.cellsWhere(Tile::isCamera);
    }

    /** Returns the empty cells that a camera sees in one direction. A wall stops the ray; another camera does not. */
    List<Cell> ray(Cell camera, Direction direction) {
        List<Cell> seen = new ArrayList<>();
        Cell cell = camera.step(direction);
        while (tiles.contains(cell) && tiles.get(cell) != Tile.WALL) {
            if (tiles.get(cell) == Tile.EMPTY) {
                seen.add(cell);
            }
            cell = cell.step(direction);
        }
        return seen;
    }
}
