package gichul.problems.chicken;

import gichul.grid.Cell;
import gichul.kit.board.Cells;
import gichul.kit.lists.Lists;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Notices the rules that apply to a city and its best plan, at each step of {@link ChickenTrace}. */
final class ChickenEvents {
    private final City city;
    private final Plan plan;
    private final Consumer<String> listener;

    ChickenEvents(City city, Plan plan, Consumer<String> listener) {
        this.city = city;
        this.plan = plan;
        this.listener = listener;
    }

    /** Returns the events of the whole trace. Nothing is printed before any of them. */
    static Map<String, Long> of(City city) {
        Map<String, Long> raised = new HashMap<>();
        ChickenEvents events = new ChickenEvents(city, ChickenSolver.solve(city), name -> raised.put(name, 0L));
        events.start();
        Lists.indices(city.houses().size()).forEach(events::house);
        events.answer();
        return raised;
    }

    void start() {
        eventIf(city.shopsToKeep() != city.side(), "m-is-not-n");
    }

    /** Shops that close count too, since a wrong distance can make one of them look best. */
    void house(int index) {
        Cell house = city.houses().get(index);
        int distance = Cells.manhattan(house, plan.nearestTo(house));
        eventIf(index == 1, "second-house");
        eventIf(anyShop(shop -> Cells.manhattan(house, shop) < distance), "nearest-closes");
        eventIf(anyShop(shop -> shop.row() < house.row() || shop.column() < house.column()), "shop-up-or-left");
        eventIf(anyShop(shop -> shop.row() > house.row() || shop.column() > house.column()), "shop-down-or-right");
        eventIf(anyShop(shop -> shop.row() != house.row() && shop.column() != house.column()), "diagonal");
        eventIf(anyShop(shop -> Cells.manhattan(house, shop) > city.side()), "far-shop");
    }

    void answer() {
        List<Cell> shops = city.shops();
        List<Cell> kept = plan.kept();
        listener.accept(kept.size() < shops.size() ? "shops-close" : "all-stay");
        eventIf(kept.size() > 1, "several-open");
        eventIf(kept.contains(shops.get(0)), "first-shop-kept");
        eventIf(kept.contains(shops.get(shops.size() - 1)), "last-shop-kept");
        eventIf(Collections.indexOfSubList(shops, kept) < 0, "shop-passed-over");
        long worstKept = kept.stream().mapToLong(this::totalAlone).max().orElseThrow();
        boolean aGoodOneCloses = anyShop(shop -> !kept.contains(shop) && totalAlone(shop) <= worstKept);
        eventIf(kept.size() > 1 && aGoodOneCloses, "not-greedy");
        eventIf(plan.distance() > (long) city.side() * city.side(), "large-total");
    }

    private boolean anyShop(Predicate<Cell> test) {
        return city.shops().stream().anyMatch(test);
    }

    private long totalAlone(Cell shop) {
        return city.houses().stream()
                .mapToLong(house -> Cells.manhattan(house, shop))
                .sum();
    }

    private void eventIf(boolean happens, String name) {
        if (happens) {
            listener.accept(name);
        }
    }
}
