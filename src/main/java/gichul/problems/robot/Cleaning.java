package gichul.problems.robot;

import gichul.grid.Cell;
import gichul.grid.Direction;
import java.util.List;

/**
 * The robot's whole run.
 *
 * @param cleanedCells the answer
 * @param moves every step from the start; each forward one cleans a cell
 * @param end where it stopped, with a wall behind it
 * @param heading where it faced then
 */
public record Cleaning(int cleanedCells, List<Move> moves, Cell end, Direction heading) {
    /** Copies the moves. */
    public Cleaning {
        moves = List.copyOf(moves);
    }
}
