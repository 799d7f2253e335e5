package gichul.problems.frogjourney;

import gichul.description.Input;
import gichul.description.Table;
import gichul.grid.Cell;
import gichul.grid.Direction;

/** The stones. Its cells count from 0. */
record Lake(Table stones) {
    static final int SAFE = 0;
    static final int SLIPPERY = 1;
    static final int PREDATOR = 2;
    static final int TOP_POWER = 5;

    static Lake of(Input input) {
        return new Lake(input.table("lake"));
    }

    int side() {
        return stones.rows();
    }

    /**
     * Returns the kind of stone. A cell outside the lake counts as a predator, since the frog can neither land nor pass
     * there.
     */
    int at(Cell cell) {
        boolean isInside = cell.row() >= 0 && cell.row() < side() && cell.column() >= 0 && cell.column() < side();
        return isInside ? stones.getInt(cell.row(), cell.column()) : PREDATOR;
    }

    boolean isSafe(Cell cell) {
        return at(cell) == SAFE;
    }

    static Cell ahead(Cell from, Direction way, int cells) {
        return new Cell(from.row() + cells * way.dy(), from.column() + cells * way.dx());
    }
}
