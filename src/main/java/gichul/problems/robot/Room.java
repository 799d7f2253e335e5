package gichul.problems.robot;

import gichul.grid.Cell;
import gichul.grid.Direction;
import gichul.grid.Grid;
import java.util.List;

/**
 * One input of the problem. All of the floor starts dirty, and whatever lies outside the grid is wall.
 *
 * @param walls true for a wall, in up to 2,000 x 2,000 cells
 * @param start the robot's cell
 * @param heading where the robot faces; north is {@code UP}
 */
public record Room(Grid<Boolean> walls, Cell start, Direction heading) {
    static final int MAX_SIDE = 2000;

    /** In the order of the input's codes. */
    static final List<Direction> HEADINGS = List.of(Direction.UP, Direction.RIGHT, Direction.DOWN, Direction.LEFT);

    /** Rejects a room past the limit, and a start outside it. */
    public Room {
        if (walls.rows() > MAX_SIDE || walls.columns() > MAX_SIDE || !walls.contains(start)) {
            throw new IllegalArgumentException(
                    "a room has at most " + MAX_SIDE + " rows and columns, and holds the robot");
        }
    }

    boolean isFloor(Cell cell) {
        return walls.contains(cell) && !walls.get(cell);
    }
}
