package gichul.problems.chicken;

import gichul.contract.Behaviour;
import gichul.contract.Mistake;
import gichul.grid.Cell;
import gichul.kit.board.Cells;
import gichul.kit.lists.Combinations;
import gichul.picture.Scene;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** A learner's program. It is right as it stands, and each mistake overrides one step. */
class PlainChicken implements Mistake.Form<City> {
    /** Returns the sets of shops that are tried. */
    List<List<Cell>> plans(City city) {
        return combinations(city.shops(), city.shopsToKeep());
    }

    int distance(Cell house, Cell shop) {
        return Cells.manhattan(house, shop);
    }

    /** Returns the starting value for a house's smallest distance, given the distance of the previous house. */
    int initialDistance(City city, int previous) {
        return Integer.MAX_VALUE;
    }

    Behaviour outcome(City city, int distance) {
        return Behaviour.prints(distance);
    }

    static List<List<Cell>> combinations(List<Cell> shops, int size) {
        return Combinations.list(shops.size(), size).stream()
                .map(chosen -> chosen.stream().map(shops::get).toList())
                .toList();
    }

    /** Returns each house's distance to its nearest kept shop, as this program works it out. */
    List<Integer> distances(City city, List<Cell> kept) {
        List<Integer> distances = new ArrayList<>();
        int nearest = Integer.MAX_VALUE;
        for (Cell house : city.houses()) {
            nearest = initialDistance(city, nearest);
            for (Cell shop : kept) {
                nearest = Math.min(nearest, distance(house, shop));
            }
            distances.add(nearest);
        }
        return distances;
    }

    final int total(City city, List<Cell> kept) {
        return distances(city, kept).stream().mapToInt(Integer::intValue).sum();
    }

    final Optional<List<Cell>> best(City city, List<List<Cell>> plans) {
        Map<Integer, List<Cell>> byTotal = new TreeMap<>();
        plans.stream().filter(kept -> !kept.isEmpty()).forEach(kept -> byTotal.putIfAbsent(total(city, kept), kept));
        return byTotal.values().stream().findFirst();
    }

    @Override
    public Behaviour run(City city) {
        return best(city, plans(city))
                .map(kept -> outcome(city, total(city, kept)))
                .orElse(Behaviour.UNDEFINED);
    }

    @Override
    public Optional<Scene> picture(City city) {
        return ChickenContrast.of(this, city);
    }
}
