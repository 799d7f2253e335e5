package gichul.grid;

/** A direction on a screen, where x (the column) grows to the right and y (the row) grows downward. */
public enum Direction {
    RIGHT(1, 0),
    UP(0, -1),
    LEFT(-1, 0),
    DOWN(0, 1);

    private final int dx;
    private final int dy;

    Direction(int dx, int dy) {
        this.dx = dx;
        this.dy = dy;
    }

    /** Returns what one step adds to x, or to the column. */
    public int dx() {
        return dx;
    }

    /** Returns what one step adds to y, or to the row. */
    public int dy() {
        return dy;
    }

    /** Returns the direction a quarter turn counter-clockwise. */
    public Direction turnLeft() {
        return switch (this) {
            case RIGHT -> UP;
            case UP -> LEFT;
            case LEFT -> DOWN;
            case DOWN -> RIGHT;
        };
    }

    /** Returns the direction a quarter turn clockwise. */
    public Direction turnRight() {
        return opposite().turnLeft();
    }

    /** Returns the direction a half turn away. */
    public Direction opposite() {
        return turnLeft().turnLeft();
    }
}
