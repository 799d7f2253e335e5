package gichul.problems.valuedb;

import gichul.description.Command;
import gichul.kit.stream.StreamSolver;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Solves Value DB with a tree of counts and sums over all values. A node is made only when a value first falls into its
 * range.
 */
final class ValueTree implements StreamSolver {
    private static final class Node {
        int count;
        long sum;

        @Nullable
        Node lower;

        @Nullable
        Node upper;

        Node lower() {
            lower = lower == null ? new Node() : lower;
            return lower;
        }

        Node upper() {
            upper = upper == null ? new Node() : upper;
            return upper;
        }
    }

    private Map<String, Long> valueByName = new HashMap<>();
    private Map<Long, String> nameByValue = new HashMap<>();
    private Node root = new Node();

    /**
     * The root holds the values below this power of two, so a value's bits, from the highest down, give the way to its
     * leaf: 0 is the lower half and 1 the upper.
     */
    private long span = 1;

    private boolean hasStarted;

    @Override
    public void obey(Command command, Consumer<Object> output) {
        switch (command.code()) {
            case "init" -> {
                valueByName = new HashMap<>();
                nameByValue = new HashMap<>();
                root = new Node();
                hasStarted = true;
            }
            case "insert" -> output.accept(insert(command.word("name"), command.value("value")) ? 1 : 0);
            case "delete" -> output.accept(delete(command.word("name")));
            case "rank" ->
                output.accept(
                        command.value("k") > rows()
                                ? ValueDb.NONE
                                : kth(command.number("k")).name());
            default -> output.accept(sumBelow(command.value("value") + 1));
        }
    }

    boolean hasStarted() {
        return hasStarted;
    }

    int rows() {
        return root.count;
    }

    private boolean insert(String name, long value) {
        if (valueByName.containsKey(name) || nameByValue.containsKey(value)) {
            return false;
        }
        valueByName.put(name, value);
        nameByValue.put(value, name);
        while (value >= span) {
            doubleTheSpan();
        }
        change(value, 1);
        return true;
    }

    private void doubleTheSpan() {
        Node wider = new Node();
        wider.count = root.count;
        wider.sum = root.sum;
        wider.lower = root;
        root = wider;
        span *= 2;
    }

    private long delete(String name) {
        Long value = valueByName.remove(name);
        if (value == null) {
            return 0;
        }
        nameByValue.remove(value);
        change(value, -1);
        return value;
    }

    private void change(long value, int rows) {
        Node node = root;
        for (long half = span / 2; ; half /= 2) {
            node.count += rows;
            node.sum += rows * value;
            if (half == 0) {
                return;
            }
            node = (value & half) == 0 ? node.lower() : node.upper();
        }
    }

    /** Returns the row with the k-th smallest value. There must be at least k rows. */
    Entry kth(int k) {
        Node node = root;
        int left = k;
        long value = 0;
        for (long half = span / 2; half > 0; half /= 2) {
            int inTheLowerHalf = node.lower == null ? 0 : node.lower.count;
            if (left <= inTheLowerHalf) {
                node = node.lower();
            } else {
                left -= inTheLowerHalf;
                value += half;
                node = node.upper();
            }
        }
        return new Entry(Objects.requireNonNull(nameByValue.get(value)), value);
    }

    private long sumBelow(long end) {
        if (end >= span) {
            return root.sum;
        }
        Node node = root;
        long total = 0;
        for (long half = span / 2; half > 0 && node != null; half /= 2) {
            if ((end & half) == 0) {
                node = node.lower;
            } else {
                total += node.lower == null ? 0 : node.lower.sum;
                node = node.upper;
            }
        }
        return total;
    }
}
