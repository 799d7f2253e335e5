package gichul.problems.chicken;

import gichul.grid.Cell;
import gichul.kit.board.Cells;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/**
 * The shops to keep.
 *
 * @param distance the answer: the sum of each house's distance to the nearest of them
 * @param kept in the city's order
 */
public record Plan(long distance, List<Cell> kept) {
    /** Copies the shops. */
    public Plan {
        kept = List.copyOf(kept);
    }

    /** Returns the kept shop that serves a house: the first of the nearest. */
    public Cell nearestTo(Cell house) {
        return Collections.min(kept, Comparator.comparingInt(shop -> Cells.manhattan(house, shop)));
    }
}
