package gichul.problems.surveillance;

import gichul.grid.Direction;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** What stands in a cell of the office, in the order of the input's codes 0 to 6. */
public enum Tile {
    EMPTY,
    /** Camera type 1 looks one way. */
    ONE_WAY,
    /** Camera type 2 looks two opposite ways. */
    OPPOSITE_WAYS,
    /** Camera type 3 looks two ways at a right angle. */
    RIGHT_ANGLE,
    /** Camera type 4 looks three ways. */
    THREE_WAYS,
    /** Camera type 5 looks all four ways. */
    ALL_WAYS,
    WALL;

    static final List<Tile> BY_CODE = List.of(values());

    /** Returns the tile's code in the input, which for a camera is its type. */
    public int code() {
        return BY_CODE.indexOf(this);
    }

    /** Returns whether this is one of the five cameras. */
    public boolean isCamera() {
        return this != EMPTY && this != WALL;
    }

    /** Returns the different sets of ways that this camera can be turned to look: 4, 2, 4, 4 or 1. */
    public List<Set<Direction>> aims() {
        List<Set<Direction>> aims = new ArrayList<>();
        for (Direction front : Direction.values()) {
            Set<Direction> aim = Collections.unmodifiableSet(facing(front));
            if (!aim.isEmpty() && !aims.contains(aim)) {
                aims.add(aim);
            }
        }
        return List.copyOf(aims);
    }

    private Set<Direction> facing(Direction front) {
        return switch (this) {
            case EMPTY, WALL -> Set.of();
            case ONE_WAY -> EnumSet.of(front);
            case OPPOSITE_WAYS -> EnumSet.of(front, front.opposite());
            case RIGHT_ANGLE -> EnumSet.of(front, front.turnLeft());
            case THREE_WAYS -> EnumSet.of(front, front.turnLeft(), front.turnRight());
            case ALL_WAYS -> EnumSet.allOf(Direction.class);
        };
    }
}
