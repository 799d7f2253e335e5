package gichul.problems.baggage;

import gichul.grid.Cell;
import gichul.grid.Direction;
import gichul.kit.board.Board;
import java.util.ArrayList;
import java.util.List;

/** The grid of walls, rails and loading bays. */
record Rails(Board codes) {
    static final int WALL = 0;
    static final int BAY = 9;
    /** The directions of the rails with the codes 1 to 4. */
    static final List<Direction> WAYS = List.of(Direction.DOWN, Direction.LEFT, Direction.UP, Direction.RIGHT);

    boolean isRail(Cell cell) {
        return codes.contains(cell) && 1 <= codes.get(cell) && codes.get(cell) <= WAYS.size();
    }

    boolean isBay(Cell cell) {
        return codes.contains(cell) && codes.get(cell) == BAY;
    }

    Direction wayOf(Cell rail) {
        return WAYS.get(codes.get(rail) - 1);
    }

    Cell after(Cell rail) {
        return rail.step(wayOf(rail));
    }

    /**
     * Returns the cells along the rails, up to the first one that is not a rail. On a loop, it stops when the route is
     * longer than the grid has cells.
     */
    List<Cell> routeFrom(Cell start) {
        List<Cell> route = new ArrayList<>(List.of(start));
        Cell cell = start;
        while (isRail(cell) && route.size() <= codes.rows() * codes.columns()) {
            cell = after(cell);
            route.add(cell);
        }
        return route;
    }

    boolean leadsToABay(Cell start) {
        List<Cell> route = routeFrom(start);
        return isBay(route.get(route.size() - 1));
    }
}
