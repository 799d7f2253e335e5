package gichul.problems.foodsupply;

import gichul.description.Command;
import gichul.description.Input;
import gichul.kit.stream.StreamSimulation;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Food Supply as its rules read: one list of stocks, which every raise and every winter goes through. */
class FoodSupply extends StreamSimulation {
    final List<Long> stocks = new ArrayList<>();

    /** The level that was reached, if the latest command was a winter. */
    Optional<Long> reached = Optional.empty();

    FoodSupply(Input input) {
        super(input);
    }

    @Override
    protected void obey(Command command) {
        reached = Optional.empty();
        switch (command.code()) {
            case "100" -> {
                settle(command.numbers("a"));
                phase("settle", stocks.size());
            }
            case "200" -> {
                moveIn(command.value("x"));
                phase("move-in", stocks.size(), command.value("x"));
            }
            case "300" -> {
                raise(command.value("r"));
                phase("raise", command.value("r"));
            }
            default -> winter(command.value("p"));
        }
    }

    void settle(int[] firstStocks) {
        for (long stock : firstStocks) {
            stocks.add(stock);
        }
    }

    void moveIn(long stock) {
        stocks.add(stock);
    }

    void raise(long amount) {
        stocks.replaceAll(stock -> stock + amount);
    }

    private void winter(long food) {
        long level = level(food);
        reached = Optional.of(level);
        print(level);
        phase("winter", food, level, foodToReach(level), level + 1, foodToReach(level + 1));
    }

    /**
     * Returns the level that the food reaches. The poorest houses share their stocks and the food equally. The next
     * house joins them if each share is at least its own stock.
     */
    long level(long food) {
        List<Long> poorestFirst = poorestFirst();
        long pool = food + poorestFirst.get(0);
        int houses = 1;
        while (houses < poorestFirst.size() && pool / houses >= poorestFirst.get(houses)) {
            pool += poorestFirst.get(houses);
            houses++;
        }
        return share(pool, houses);
    }

    List<Long> poorestFirst() {
        return stocks.stream().sorted().toList();
    }

    long share(long pool, int houses) {
        return pool / houses;
    }

    final long foodToReach(long level) {
        return stocks.stream().mapToLong(stock -> Math.max(0, level - stock)).sum();
    }
}
