package gichul.problems.chicken;

import gichul.grid.Cell;
import gichul.kit.board.Cells;
import gichul.kit.lists.Combinations;
import gichul.text.UserError;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Chooses the shops to keep, so that the houses are as near to them as can be. */
public final class ChickenSolver {
    private static final int MAX_SHOPS = 100;
    private static final int MAX_HOUSES = 100_000;
    private static final long MAX_WORK = 1_000_000_000;

    private ChickenSolver() {}

    /**
     * Returns the first best plan. Another open shop never hurts, so only the combinations of exactly M shops are tried.
     * That takes C(shops + 1, M) x houses steps.
     *
     * @throws IllegalArgumentException at once, with no shop, more than 100 shops or 100,000 houses, or 10^9 steps
     * @throws java.util.concurrent.CancellationException if the thread is interrupted
     */
    public static Plan solve(City city) {
        int shops = city.shops().size();
        int size = Math.min(city.shopsToKeep(), shops);
        if (shops < 1 || shops > MAX_SHOPS || city.houses().size() > MAX_HOUSES) {
            throw new UserError(ChickenProblem.TEXTS.message(
                    "too-many", MAX_SHOPS, MAX_HOUSES, shops, city.houses().size()));
        }
        // Reaching a combination costs about as much as ten houses, however few there are.
        BigInteger work = Combinations.count(shops + 1, size)
                .multiply(BigInteger.valueOf(Math.max(10, city.houses().size())));
        if (work.compareTo(BigInteger.valueOf(MAX_WORK)) > 0) {
            throw new UserError(ChickenProblem.TEXTS.message("too-much-work", size, shops, work, MAX_WORK));
        }
        Search search = new Search(city, size);
        Combinations.visit(shops, size, search);
        List<Cell> kept = new ArrayList<>();
        for (int shop : search.best) {
            kept.add(city.shops().get(shop));
        }
        return new Plan(search.bestDistance, kept);
    }

    static class Search implements Combinations.Visitor {
        private final int[][] fromShop;

        /** Row k holds each house's distance to the nearest of the first k shops chosen. */
        private final int[][] nearest;

        private long bestDistance = Long.MAX_VALUE;
        private int[] best = {};

        Search(City city, int size) {
            int houses = city.houses().size();
            fromShop = new int[city.shops().size()][houses];
            for (int shop = 0; shop < fromShop.length; shop++) {
                for (int house = 0; house < houses; house++) {
                    fromShop[shop][house] = Cells.manhattan(
                            city.shops().get(shop), city.houses().get(house));
                }
            }
            nearest = new int[size + 1][houses];
            Arrays.fill(nearest[0], Integer.MAX_VALUE);
        }

        /** Lets the trace follow the search. */
        void tried(int[] chosen, long distance, long bestBefore) {}

        @Override
        public void include(int position, int shop) {
            for (int house = 0; house < fromShop[shop].length; house++) {
                nearest[position + 1][house] = Math.min(nearest[position][house], fromShop[shop][house]);
            }
        }

        @Override
        public void complete(int[] chosen) {
            long distance = 0;
            for (int fromHouse : nearest[chosen.length]) {
                distance += fromHouse;
            }
            tried(chosen, distance, bestDistance);
            if (distance < bestDistance) {
                bestDistance = distance;
                best = chosen.clone();
            }
        }
    }
}
