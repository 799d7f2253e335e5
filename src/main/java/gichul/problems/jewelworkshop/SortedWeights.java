package gichul.problems.jewelworkshop;

import gichul.description.Command;
import gichul.description.Table;
import gichul.kit.stream.StreamSolver;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Solves Jewel Workshop with a knapsack table for each display, and two pointers over weights that are kept in order. */
final class SortedWeights implements StreamSolver {
    final List<Integer> weights = new ArrayList<>();
    int numbersGiven;

    private final Map<Integer, Jewel> stock = new HashMap<>();

    @Override
    public void obey(Command command, Consumer<Object> output) {
        switch (command.code()) {
            case "1" -> {
                Table jewels = command.table("jewels");
                for (int row = 0; row < jewels.rows(); row++) {
                    add(jewels.getInt(row, 0), jewels.getInt(row, 1));
                }
            }
            case "2" -> add(command.number("w"), command.number("v"));
            case "3" -> output.accept(sell(command.number("idx")));
            case "4" -> output.accept(display(command.number("W")));
            default -> output.accept(pairs(command.number("D")));
        }
    }

    private void add(int weight, int value) {
        numbersGiven++;
        stock.put(numbersGiven, new Jewel(numbersGiven, weight, value));
        int found = Collections.binarySearch(weights, weight);
        weights.add(found >= 0 ? found : -found - 1, weight);
    }

    private int sell(int number) {
        Jewel jewel = stock.remove(number);
        if (jewel == null) {
            return -1;
        }
        weights.remove(Collections.binarySearch(weights, jewel.weight()));
        return jewel.value();
    }

    /**
     * The table is filled from heavy to light, so an entry is read before this jewel changes it. No jewel is used
     * twice.
     */
    private long display(int limit) {
        long[] best = new long[limit + 1];
        for (Jewel jewel : stock.values()) {
            for (int room = limit; room >= jewel.weight(); room--) {
                best[room] = Math.max(best[room], best[room - jewel.weight()] + jewel.value());
            }
        }
        return best[limit];
    }

    private long pairs(int gap) {
        long pairs = 0;
        int lightest = 0;
        for (int heavier = 0; heavier < weights.size(); heavier++) {
            while (weights.get(heavier) - weights.get(lightest) > gap) {
                lightest++;
            }
            pairs += heavier - lightest;
        }
        return pairs;
    }
}
