package gichul.picture;

import static java.util.stream.Collectors.joining;

import gichul.grid.Direction;
import java.util.Collection;

/** Writes directions as arrows, for captions and titles. */
public final class Arrows {
    private Arrows() {}

    public static String of(Direction direction) {
        return switch (direction) {
            case RIGHT -> "→";
            case UP -> "↑";
            case LEFT -> "←";
            case DOWN -> "↓";
        };
    }

    public static String of(Collection<Direction> directions) {
        return directions.stream().map(Arrows::of).collect(joining());
    }
}
