package gichul.picture;

import static java.util.stream.Collectors.joining;

import gichul.grid.Direction;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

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

    /** Returns an arrow for each step, in their order. */
    public static String of(List<Direction> steps) {
        return steps.stream().map(Arrows::of).collect(joining());
    }

    /** Returns the ways that lead out of one place, ordered so that no two arrows point at each other. */
    public static String outward(Set<Direction> ways) {
        return of(Stream.of(Direction.LEFT, Direction.UP, Direction.DOWN, Direction.RIGHT)
                .filter(ways::contains)
                .toList());
    }
}
