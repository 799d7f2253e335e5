package gichul.problems.foodsupply;

import gichul.description.Command;
import gichul.kit.stream.StreamSolver;
import java.util.Arrays;
import java.util.function.Consumer;

/** Solves Food Supply with one total of all raises, the stocks in order, and their prefix sums. */
final class SortedStocks implements StreamSolver {
    /**
     * Each stock minus the total of all raises, in ascending order. A raise changes neither these numbers nor their
     * order.
     */
    private long[] kept = {};

    /** The sum of the first k kept numbers is at index k. */
    private long[] sums = {};

    private long raised;

    @Override
    public void obey(Command command, Consumer<Object> output) {
        switch (command.code()) {
            case "100" -> {
                kept = Arrays.stream(command.numbers("a"))
                        .asLongStream()
                        .sorted()
                        .toArray();
                addUp();
            }
            case "200" -> moveIn(command.value("x") - raised);
            case "300" -> raised += command.value("r");
            default -> output.accept(level(command.value("p")));
        }
    }

    int houses() {
        return kept.length;
    }

    /** Returns the stock of the house at this rank, where the poorest house has rank 1. */
    long stockOfLast(int poorest) {
        return kept[poorest - 1] + raised;
    }

    /** Returns the food that brings the houses up to this rank to the stock of the richest of them. */
    long foodToEven(int poorest) {
        return poorest * kept[poorest - 1] - sums[poorest];
    }

    private void moveIn(long number) {
        int place = kept.length;
        kept = Arrays.copyOf(kept, place + 1);
        for (; place > 0 && kept[place - 1] > number; place--) {
            kept[place] = kept[place - 1];
        }
        kept[place] = number;
        addUp();
    }

    private void addUp() {
        sums = new long[kept.length + 1];
        for (int house = 0; house < kept.length; house++) {
            sums[house + 1] = sums[house] + kept[house];
        }
    }

    /** Finds the most houses that the food can make even. They share what is left of it. */
    private long level(long food) {
        int low = 1;
        int high = kept.length;
        while (low < high) {
            int middle = (low + high + 1) / 2;
            if (foodToEven(middle) <= food) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        return stockOfLast(low) + (food - foodToEven(low)) / low;
    }
}
