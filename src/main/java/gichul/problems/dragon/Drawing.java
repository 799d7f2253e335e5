package gichul.problems.dragon;

import gichul.grid.Point;
import java.util.List;

/**
 * The witness of a count. {@link DragonSolver#draw} makes it.
 *
 * @param paths each curve's points, in the order that it visits them
 * @param squares the top left corner of each counted square, top to bottom and then left to right
 */
public record Drawing(List<List<Point>> paths, List<Point> squares) {
    /** Copies the lists. */
    public Drawing {
        paths = paths.stream().map(List::copyOf).toList();
        squares = List.copyOf(squares);
    }
}
