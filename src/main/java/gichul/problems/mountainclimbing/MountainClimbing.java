package gichul.problems.mountainclimbing;

import gichul.description.Command;
import gichul.description.Input;
import gichul.kit.stream.StreamSimulation;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Mountain Climbing with no care for speed: each new mountain looks at all those to its left, and each question at the
 * whole row.
 */
class MountainClimbing extends StreamSimulation {
    static final long POINTS_PER_MOVE = 1_000_000;

    final List<Climb> row = new ArrayList<>();

    /** The climbs before and after the ride. Both are empty unless the latest command was a question. */
    List<Climb> beforeTheRide = List.of();

    List<Climb> afterTheRide = List.of();

    MountainClimbing(Input input) {
        super(input);
    }

    @Override
    protected void obey(Command command) {
        beforeTheRide = List.of();
        afterTheRide = List.of();
        switch (command.code()) {
            case "100" -> {
                for (int height : command.numbers("h")) {
                    add(height);
                }
                phase("set-up", row.size());
            }
            case "200" -> {
                add(command.number("h"));
                phase("add", row.size(), command.number("h"));
            }
            case "300" -> {
                Climb last = row.get(row.size() - 1);
                remove(last);
                phase("remove", last.place, last.height);
            }
            default -> ask(command.number("m"));
        }
    }

    void add(int height) {
        row.add(new Climb(row.size() + 1, height, stepFrom(height)));
    }

    /** Returns the mountain from which a new one of this height is best reached, or null if there is none. */
    @Nullable
    Climb stepFrom(int height) {
        return longestBelow(height, row);
    }

    /** Returns the longest climb that ends below this height, or null. A tie goes to the one furthest right. */
    static @Nullable Climb longestBelow(int height, List<Climb> among) {
        Climb best = null;
        for (Climb climb : among) {
            if (climb.height < height && (best == null || climb.steps >= best.steps)) {
                best = climb;
            }
        }
        return best;
    }

    void remove(Climb last) {
        row.remove(last);
    }

    void ask(int cableCar) {
        Climb first = climbTo(cableCar);
        Climb second = lastClimb(cableCar);
        beforeTheRide = first.route();
        afterTheRide = second.route();
        long score = score(first.steps + 1 + second.steps, second.height);
        print(score);
        phase("ask", cableCar, first.steps, afterTheRide.get(0).place, second.steps, second.height, score);
    }

    Climb climbTo(int cableCar) {
        return row.get(cableCar - 1);
    }

    /** Returns the climb after the ride. The cable car may go to any mountain, so where it starts does not matter. */
    Climb lastClimb(int cableCar) {
        return Collections.max(row, Climb.BY_POINTS);
    }

    long score(int moves, int height) {
        return moves * POINTS_PER_MOVE + height;
    }
}
