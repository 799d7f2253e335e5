package gichul.problems.puzzleworkshop;

import gichul.description.Command;
import gichul.grid.Direction;
import java.util.List;

/** The shape of a piece. Each edge is 0 if it is hollow, 1 if it is straight, and 2 if it bulges. */
record Piece(int up, int right, int down, int left) {
    static final int STRAIGHT = 1;
    static final int SHAPES = 81;

    /** The sides in the order of the input. */
    static final List<Direction> SIDES = List.of(Direction.UP, Direction.RIGHT, Direction.DOWN, Direction.LEFT);

    static Piece of(Command command) {
        return new Piece(command.number("up"), command.number("right"), command.number("down"), command.number("left"));
    }

    static Piece of(List<Integer> edges) {
        return new Piece(edges.get(0), edges.get(1), edges.get(2), edges.get(3));
    }

    static int matchFor(int edge) {
        return 2 - edge;
    }

    int edge(Direction side) {
        return switch (side) {
            case UP -> up;
            case RIGHT -> right;
            case DOWN -> down;
            case LEFT -> left;
        };
    }

    List<Integer> edges() {
        return List.of(up, right, down, left);
    }

    /** Returns this piece turned clockwise by 0, 1, 2 and 3 quarter turns. */
    List<Piece> turns() {
        return List.of(
                this,
                new Piece(left, up, right, down),
                new Piece(down, left, up, right),
                new Piece(right, down, left, up));
    }

    Piece flipped() {
        return new Piece(up, /* right= */ left, down, /* left= */ right);
    }

    /** Returns a number below 81 that two pieces share exactly if one can be turned into the other. */
    int kind() {
        int least = SHAPES;
        for (Piece turn : turns()) {
            least = Math.min(least, 27 * turn.up + 9 * turn.right + 3 * turn.down + turn.left);
        }
        return least;
    }

    @Override
    public String toString() {
        return up + " " + right + " " + down + " " + left;
    }
}
