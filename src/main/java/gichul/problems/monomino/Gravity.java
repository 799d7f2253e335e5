package gichul.problems.monomino;

import gichul.grid.Cell;
import gichul.grid.Direction;
import gichul.kit.board.Board;
import gichul.kit.board.Rectangle;
import java.util.List;

/** What the tiles of a well do when lines have been emptied. The two Monominodomino problems differ only in this. */
@FunctionalInterface
interface Gravity {
    /** Each line above an emptied one moves down by one, and keeps its shape. */
    Gravity LINES = (well, emptied) -> emptied.forEach(level -> Wells.removeLine(well, level));
    /** Each block falls as far as it can. */
    Gravity BLOCKS = (well, emptied) -> fall(well, Wells.FLOOR, true);
    /** Each tile falls on its own, which is the rule of neither problem. */
    Gravity TILES = (well, emptied) -> fall(well, Wells.FLOOR, false);

    /** The emptied levels are given from the top down. */
    void settle(Board well, List<Integer> emptied);

    /**
     * Lets the tiles fall, but not below {@code floor}. The lowest tiles fall first, so one pass is enough, and the
     * upper tile of an upright block lands on its lower tile.
     */
    static void fall(Board well, int floor, boolean flatStayWhole) {
        for (int level = floor - 1; level >= 0; level--) {
            for (int lane = 0; lane < Wells.LANES; lane++) {
                int block = well.get(new Cell(level, lane));
                // Skip the right half of a flat block: it moves only together with its left half.
                if (block != 0 && !(flatStayWhole && lane > 0 && well.get(new Cell(level, lane - 1)) == block)) {
                    boolean flat =
                            flatStayWhole && lane + 1 < Wells.LANES && well.get(new Cell(level, lane + 1)) == block;
                    Rectangle shape = new Rectangle(level, lane, 1, flat ? 2 : 1);
                    shape.cells().forEach(cell -> well.set(cell, 0));
                    while (shape.top() < floor && Wells.isFree(well, shape.step(Direction.DOWN))) {
                        shape = shape.step(Direction.DOWN);
                    }
                    shape.cells().forEach(cell -> well.set(cell, block));
                }
            }
        }
    }
}
