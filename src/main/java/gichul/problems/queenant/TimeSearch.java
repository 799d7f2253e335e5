package gichul.problems.queenant;

import gichul.description.Command;
import gichul.kit.stream.StreamSolver;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * Solves Queen Ant by a binary search on a patrol's time. Nests are built from left to right, so their list is always
 * sorted.
 */
final class TimeSearch implements StreamSolver {
    private final List<Integer> places = new ArrayList<>();
    private final BitSet standing = new BitSet();

    @Override
    public void obey(Command command, Consumer<Object> output) {
        switch (command.code()) {
            case "100" -> IntStream.of(command.numbers("x")).forEach(this::build);
            case "200" -> build(command.number("x"));
            case "300" -> standing.clear(command.number("q"));
            default -> output.accept(leastTime(command.number("r")));
        }
    }

    private void build(int place) {
        places.add(place);
        standing.set(places.size());
    }

    private int leastTime(int ants) {
        int[] toVisit = standing.stream().map(number -> places.get(number - 1)).toArray();
        int low = 0;
        int high = toVisit[toVisit.length - 1] - toVisit[0];
        while (low < high) {
            int middle = low + (high - low) / 2;
            if (isEnough(middle, ants, toVisit)) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }

    /** Each ant starts on the first nest that the ants before it cannot reach in time. */
    private static boolean isEnough(int time, int ants, int[] toVisit) {
        int next = 0;
        for (int ant = 0; ant < ants && next < toVisit.length; ant++) {
            int start = toVisit[next];
            while (next < toVisit.length && toVisit[next] - start <= time) {
                next++;
            }
        }
        return next == toVisit.length;
    }

    boolean stands(int number) {
        return standing.get(number);
    }

    int standing() {
        return standing.cardinality();
    }

    int newest() {
        return places.size();
    }
}
