package gichul.problems.heaters;

import gichul.grid.Direction;
import java.util.List;
import java.util.function.IntUnaryOperator;

/**
 * What the numbers of the input and the answer mean.
 *
 * @param ways where the heaters blow, from the code {@code firstHeater} on
 * @param beside the side of its cell on which a wall of the second kind stands
 * @param givesUpWith turns the number of the last round into the answer for a room that is still too cold
 */
record Codes(int watched, int firstHeater, List<Direction> ways, Direction beside, IntUnaryOperator givesUpWith) {
    static final Codes OF_HEATERS = new Codes(
            5,
            1,
            List.of(Direction.RIGHT, Direction.LEFT, Direction.UP, Direction.DOWN),
            Direction.RIGHT,
            last -> last + 1);
    static final Codes OF_AIR_CONDITIONERS = new Codes(
            1, 2, List.of(Direction.LEFT, Direction.UP, Direction.RIGHT, Direction.DOWN), Direction.LEFT, last -> -1);

    boolean isHeater(int code) {
        return firstHeater <= code && code < firstHeater + ways.size();
    }
}
