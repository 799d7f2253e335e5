package gichul.problems.dragon;

import static java.util.Objects.requireNonNull;

import gichul.grid.Direction;
import gichul.grid.Point;
import java.util.List;

/**
 * One dragon curve.
 *
 * @param start its first point, with both coordinates within ±10^15
 * @param direction its first step
 * @param generation 0 to 100; the curve has 2^generation steps
 */
public record Curve(Point start, Direction direction, int generation) {
    static final long MAX_COORDINATE = 1_000_000_000_000_000L;
    static final int MAX_GENERATION = 100;

    /** The directions in the order of their codes in the input. */
    static final List<Direction> DIRECTIONS = List.of(Direction.RIGHT, Direction.UP, Direction.LEFT, Direction.DOWN);

    /** Rejects a curve past the limits. */
    public Curve {
        requireNonNull(direction);
        if (generation < 0 || generation > MAX_GENERATION) {
            throw new IllegalArgumentException("generation " + generation + " is outside 0 to " + MAX_GENERATION);
        }
        if (Math.min(start.x(), start.y()) < -MAX_COORDINATE || Math.max(start.x(), start.y()) > MAX_COORDINATE) {
            throw new IllegalArgumentException(start + " has a coordinate beyond " + MAX_COORDINATE);
        }
    }
}
