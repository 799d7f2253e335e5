package gichul.problems.chicken;

import static java.util.stream.Collectors.joining;

import gichul.grid.Cell;
import gichul.kit.lists.Combinations;
import gichul.picture.Panel;
import gichul.picture.Scene;
import gichul.picture.Story;
import gichul.text.Texts;
import gichul.text.UserError;
import java.math.BigInteger;
import java.util.List;
import java.util.Set;

/** Draws a best plan. If there are few combinations, the steps show all. Otherwise they show each new best one. */
final class ChickenStory {
    private static final Texts TEXTS = CityMarks.TEXTS;
    private static final int MAX_SIDE = 100;
    private static final int MAX_ALL_SHOWN = 10;

    private ChickenStory() {}

    static Story of(City city) {
        requireDrawable(city);
        return new Story(solution(city, ChickenSolver.solve(city)), () -> {
            boolean few = combinations(city).compareTo(BigInteger.valueOf(MAX_ALL_SHOWN)) <= 0;
            Set<String> leftOut = few ? Set.of("house") : Set.of("house", "try");
            return ChickenTrace.of(city).pictures(step -> !leftOut.contains(step.phase()));
        });
    }

    static void requireDrawable(City city) {
        if (city.side() > MAX_SIDE) {
            throw new UserError(TEXTS.message("too-large", MAX_SIDE));
        }
    }

    static BigInteger combinations(City city) {
        return Combinations.count(
                city.shops().size(), Math.min(city.shopsToKeep(), city.shops().size()));
    }

    static Scene solution(City city, Plan plan) {
        return new Scene(
                TEXTS.message("solution", names(city, plan.kept()), plan.distance(), combinations(city)),
                panel(city, plan.kept()));
    }

    static Panel panel(City city, List<Cell> kept) {
        return new CityMarks(city)
                .serving(kept, new PlainChicken().distances(city, kept))
                .panel();
    }

    static String names(City city, List<Cell> shops) {
        return shops.stream().map(shop -> CityMarks.name(city, shop)).collect(joining(", "));
    }
}
