package gichul.problems.mountainclimbing;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A mountain, with a longest climb that ends on it. Two climbs are equal only if they are the same object. */
final class Climb {
    /** Compares by steps first, since one step is worth more points than any height. */
    static final Comparator<Climb> BY_POINTS =
            Comparator.<Climb>comparingInt(climb -> climb.steps).thenComparingInt(climb -> climb.height);

    static final Comparator<Climb> BY_HEIGHT =
            Comparator.<Climb>comparingInt(climb -> climb.height).thenComparingInt(climb -> climb.steps);

    /** Counts from 1, at the left. */
    final int place;

    final int height;
    final int steps;
    final @Nullable Climb before;

    Climb(int place, int height, @Nullable Climb before) {
        this.place = place;
        this.height = height;
        this.before = before;
        steps = before == null ? 0 : before.steps + 1;
    }

    /** Returns the mountains of this climb from the first to the last. */
    List<Climb> route() {
        List<Climb> route = new ArrayList<>();
        for (Climb mountain = this; mountain != null; mountain = mountain.before) {
            route.add(mountain);
        }
        Collections.reverse(route);
        return route;
    }
}
