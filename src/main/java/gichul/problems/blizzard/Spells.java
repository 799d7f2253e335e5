package gichul.problems.blizzard;

import gichul.grid.Direction;
import java.util.List;

/**
 * How spells are written, and what they earn.
 *
 * @param ways the directions in the order of their codes, starting with {@code firstCode}
 * @param score whether a marble that a spell destroys scores its value
 */
record Spells(int firstCode, List<Direction> ways, boolean score) {
    static final Spells OF_THE_SHARK =
            new Spells(1, List.of(Direction.UP, Direction.DOWN, Direction.LEFT, Direction.RIGHT), false);
    static final Spells OF_THE_TOWER =
            new Spells(0, List.of(Direction.RIGHT, Direction.DOWN, Direction.LEFT, Direction.UP), true);

    Direction way(int code) {
        return ways.get(code - firstCode);
    }
}
