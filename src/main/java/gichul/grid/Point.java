package gichul.grid;

import org.jspecify.annotations.Nullable;

/**
 * A point of the unbounded plane.
 *
 * @param x grows to the right
 * @param y grows downward
 */
public record Point(long x, long y) {
    /** Returns the point one step away. */
    public Point step(Direction direction) {
        return new Point(x + direction.dx(), y + direction.dy());
    }

    // A record's own equals and hashCode are linked on first use, which takes longer than a whole small solve.

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Point point && x == point.x && y == point.y;
    }

    @Override
    public int hashCode() {
        return Long.hashCode(x * 1_000_003 + y);
    }
}
