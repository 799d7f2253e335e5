package gichul.kit.lists;

import gichul.contract.Deadline;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/** Visits every way to choose some of the items 0, 1, 2, ..., by including or skipping each item in turn. */
public final class Combinations {
    /** Hears each choice as it is made, so that work on a combination's first items is done only once. */
    public interface Visitor {
        /** The item is now the combination's member at this position. Later positions are open again. */
        default void include(int position, int item) {}

        /** The array is in rising order, and is used again for the next combination. */
        void complete(int[] chosen);
    }

    private final int items;
    private final int[] chosen;
    private final Visitor visitor;

    private Combinations(int items, int size, Visitor visitor) {
        this.items = items;
        this.visitor = visitor;
        chosen = new int[size];
    }

    /** Visits the combinations in dictionary order, and stops if the thread is interrupted. */
    public static void visit(int items, int size, Visitor visitor) {
        new Combinations(items, size, visitor).decide(0, 0);
    }

    public static List<List<Integer>> list(int items, int size) {
        List<List<Integer>> all = new ArrayList<>();
        visit(items, size, chosen -> all.add(copy(chosen)));
        return all;
    }

    public static List<Integer> copy(int[] chosen) {
        List<Integer> copy = new ArrayList<>();
        for (int item : chosen) {
            copy.add(item);
        }
        return List.copyOf(copy);
    }

    public static BigInteger count(int items, int size) {
        BigInteger count = BigInteger.ONE;
        for (int i = 0; i < size; i++) {
            count = count.multiply(BigInteger.valueOf(items - i)).divide(BigInteger.valueOf(i + 1L));
        }
        return count;
    }

    private void decide(int item, int included) {
        if (included == chosen.length) {
            Deadline.stopIfInterrupted();
            visitor.complete(chosen);
        } else if (items - item >= chosen.length - included) {
            chosen[included] = item;
            visitor.include(included, item);
            decide(item + 1, included + 1);
            decide(item + 1, included);
        }
    }
}
