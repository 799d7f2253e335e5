package gichul.problems.foodsupply;

import gichul.description.Input;
import gichul.kit.lists.Lists;
import java.util.ArrayList;
import java.util.List;

/** The same run, which also notices when each rule applies. Only a winter prints, so all events are raised there. */
final class FoodSupplyEvents extends FoodSupply {
    /** For each house, the sum of the raises that came before it. */
    private final List<Long> missed = new ArrayList<>();

    private int firstHouses;
    private int raises;
    private long raised;
    private boolean hasShared;

    FoodSupplyEvents(Input input) {
        super(input);
    }

    @Override
    void settle(int[] firstStocks) {
        super.settle(firstStocks);
        firstHouses = stocks.size();
        stocks.forEach(stock -> missed.add(0L));
    }

    @Override
    void moveIn(long stock) {
        missed.add(raised);
        super.moveIn(stock);
    }

    @Override
    void raise(long amount) {
        raises++;
        raised += amount;
        super.raise(amount);
    }

    @Override
    long level(long food) {
        long level = super.level(food);
        noticeSharing(food, level);
        noticeNewcomers(level);
        eventIf(raises > 0, "raise");
        eventIf(raises > 1, "raises-add-up");
        eventIf(hasShared, "food-taken-back");
        hasShared |= food > 0;
        return level;
    }

    private void noticeSharing(long food, long level) {
        List<Long> poor = stocks.stream().filter(stock -> stock <= level).toList();
        long total = stocks.stream().mapToLong(stock -> stock).sum();
        List<Long> sorted = poorestFirst();
        eventIf(
                Lists.indices(stocks.size()).stream()
                        .anyMatch(house -> stocks.get(house) > Math.max(level, sorted.get(house))),
                "any-order");
        eventIf(poor.size() > 1, "shared");
        eventIf(poor.stream().distinct().count() < poor.size(), "equal-stocks");
        eventIf(poor.size() < stocks.size(), "nothing-taken");
        eventIf(stocks.stream().allMatch(stock -> stock < level), "above-the-richest");
        eventIf(foodToReach(level) < food, "left-over");
        eventIf(food > 0 && foodToReach(level) == food, "all-used");
        eventIf(food == 0, "no-food");
        eventIf(total + food > 1_000_000_000, "large-numbers");
    }

    private void noticeNewcomers(long level) {
        for (int house : Lists.indices(stocks.size()).subList(firstHouses, stocks.size())) {
            boolean isPoor = stocks.get(house) <= level;
            eventIf(isPoor, "newcomer");
            eventIf(isPoor && missed.get(house) > 0, "earlier-raises");
            eventIf(isPoor && stocks.get(house) < raised, "below-the-raises");
            eventIf(missed.get(house) < raised, "later-raises");
        }
    }
}
