package gichul.problems.dragon;

import gichul.grid.Point;

/** A mistaken program has used a point that its array has no room for. */
final class OffBoard extends IndexOutOfBoundsException {
    private final transient Point point;

    OffBoard(Point point) {
        this.point = point;
    }

    Point point() {
        return point;
    }
}
