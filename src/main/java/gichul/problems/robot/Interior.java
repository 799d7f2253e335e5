package gichul.problems.robot;

import gichul.grid.Cell;
import gichul.grid.Direction;
import gichul.grid.Grid;

/** What lies inside a legal room's outer wall. The robot is one of its cells, so it follows every edit of the grid. */
enum Interior {
    FLOOR,
    WALL,
    ROBOT;

    static Grid<Interior> of(Room room) {
        return Grid.of(room.walls().rows() - 2, room.walls().columns() - 2, inner -> {
            Cell cell = new Cell(inner.row() + 1, inner.column() + 1);
            return cell.equals(room.start()) ? ROBOT : room.isFloor(cell) ? FLOOR : WALL;
        });
    }

    /** Puts the outer wall round an interior that holds the robot. */
    static Room walled(Grid<Interior> interior, Direction heading) {
        Cell robot = interior.cellsWhere(ROBOT::equals).get(0);
        Grid<Boolean> walls = Grid.of(interior.rows() + 2, interior.columns() + 2, cell -> {
            Cell inner = new Cell(cell.row() - 1, cell.column() - 1);
            return !interior.contains(inner) || interior.get(inner) == WALL;
        });
        return new Room(walls, new Cell(robot.row() + 1, robot.column() + 1), heading);
    }
}
