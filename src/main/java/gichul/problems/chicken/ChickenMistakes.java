package gichul.problems.chicken;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import gichul.contract.Behaviour;
import gichul.contract.Mistake;
import gichul.grid.Cell;
import gichul.kit.lists.Lists;
import gichul.text.Texts;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntBinaryOperator;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Typical wrong solutions. The judge itself recognises a best total that starts from too low a constant. */
final class ChickenMistakes {
    private static final Texts TEXTS = new Texts("problems/chicken/mistakes");

    /** No language tries this many orders in time. */
    private static final double TOO_MANY_ORDERS = 1e9;

    private ChickenMistakes() {}

    static List<Mistake<City>> all() {
        return List.of(
                Mistake.of(
                        TEXTS,
                        "orders-not-subsets",
                        List.of(inEveryOrder(shop -> 0), inEveryOrder(Cell::row), inEveryOrder(Cell::column))),
                Mistake.of(TEXTS, "shops-never-closed", List.of(trying(city -> List.of(city.shops())))),
                Mistake.of(
                        TEXTS,
                        "combinations-missed",
                        List.of(
                                trying(city -> List.of(city.shops().subList(0, city.shopsToKeep()))),
                                trying(city -> IntStream.rangeClosed(
                                                0, city.shops().size() - city.shopsToKeep())
                                        .mapToObj(from -> city.shops().subList(from, from + city.shopsToKeep()))
                                        .toList()),
                                tryingSome(all -> all.subList(1, all.size())),
                                tryingSome(all -> all.subList(0, all.size() - 1)))),
                Mistake.of(
                        TEXTS,
                        "shop-left-out",
                        List.of(
                                trying(city -> PlainChicken.combinations(
                                        city.shops().subList(1, city.shops().size()), city.shopsToKeep())),
                                trying(city -> PlainChicken.combinations(
                                        city.shops().subList(0, city.shops().size() - 1), city.shopsToKeep())))),
                Mistake.of(
                        TEXTS,
                        "wrong-number-kept",
                        List.of(
                                trying(city -> PlainChicken.combinations(city.shops(), city.shopsToKeep() - 1)),
                                trying(city -> PlainChicken.combinations(
                                        city.shops(), city.shops().size() - city.shopsToKeep())),
                                trying(city -> PlainChicken.combinations(city.shops(), city.shopsToKeep() + 1)))),
                Mistake.of(
                        TEXTS,
                        "greedy-shops",
                        List.of(
                                trying(ChickenMistakes::nearestAlone),
                                trying(ChickenMistakes::openingOneByOne),
                                trying(ChickenMistakes::closingOneByOne))),
                Mistake.of(
                        TEXTS,
                        "distance-misread",
                        List.of(
                                measuring((down, across) -> Math.abs(down + across)),
                                measuring((down, across) -> down + across),
                                measuring((down, across) -> -down - across),
                                measuring((down, across) -> Math.max(Math.abs(down), Math.abs(across))),
                                measuring((down, across) -> (int) Math.hypot(down, across)))),
                Mistake.of(
                        TEXTS,
                        "best-starts-from-the-size",
                        List.of(
                                cappedAt(city -> city.side() * city.side()),
                                cappedAt(city -> city.side() * city.side() + 1),
                                cappedAt(city -> 2 * city.side() * city.side()),
                                cappedAt(city -> city.side() * city.side() * city.shopsToKeep()),
                                cappedAt(city -> 2 * city.side() * city.shopsToKeep()))),
                Mistake.of(TEXTS, "nearest-not-reset", List.of(startingFrom((city, previous) -> previous))),
                Mistake.of(
                        TEXTS,
                        "nearest-starts-too-low",
                        List.of(
                                startingFrom((city, previous) -> city.side()),
                                startingFrom((city, previous) -> city.side() + 1),
                                startingFrom((city, previous) -> ChickenProblem.CONTEST_SIDE),
                                startingFrom((city, previous) -> ChickenProblem.CONTEST_SIDE + 1))));
    }

    /**
     * The search tries the shops of one line (a row or a column) in every order. A search that always restarts from the
     * first shop acts as if all shops were on one line.
     */
    private static PlainChicken inEveryOrder(Function<Cell, Integer> line) {
        return new PlainChicken() {
            @Override
            Behaviour outcome(City city, int distance) {
                long longest = Collections.max(city.shops().stream()
                        .collect(groupingBy(line, counting()))
                        .values());
                double orders = LongStream.range(0, Math.min(longest, city.shopsToKeep()))
                        .mapToDouble(chosen -> (double) (longest - chosen))
                        .reduce(1, (a, b) -> a * b);
                return orders > TOO_MANY_ORDERS ? Behaviour.TOO_SLOW : Behaviour.prints(distance);
            }
        };
    }

    private static PlainChicken trying(Function<City, List<List<Cell>>> plans) {
        return new PlainChicken() {
            @Override
            List<List<Cell>> plans(City city) {
                return plans.apply(city);
            }
        };
    }

    private static PlainChicken tryingSome(UnaryOperator<List<List<Cell>>> some) {
        return trying(city -> some.apply(PlainChicken.combinations(city.shops(), city.shopsToKeep())));
    }

    /** Ranks the shops by what each would cost alone. */
    private static List<List<Cell>> nearestAlone(City city) {
        return List.of(city.shops().stream()
                .sorted(Comparator.comparingInt(shop -> new PlainChicken().total(city, List.of(shop))))
                .limit(city.shopsToKeep())
                .toList());
    }

    private static List<List<Cell>> openingOneByOne(City city) {
        List<Cell> kept = List.of();
        while (kept.size() < city.shopsToKeep()) {
            List<Cell> open = kept;
            kept = new PlainChicken()
                    .best(
                            city,
                            city.shops().stream()
                                    .filter(shop -> !open.contains(shop))
                                    .map(shop -> Stream.concat(open.stream(), Stream.of(shop))
                                            .toList())
                                    .toList())
                    .orElseThrow();
        }
        return List.of(kept);
    }

    private static List<List<Cell>> closingOneByOne(City city) {
        List<Cell> kept = city.shops();
        while (kept.size() > city.shopsToKeep()) {
            List<Cell> open = kept;
            kept = new PlainChicken()
                    .best(
                            city,
                            IntStream.range(0, open.size())
                                    .mapToObj(i -> Lists.without(open, i, i + 1))
                                    .toList())
                    .orElseThrow();
        }
        return List.of(kept);
    }

    private static PlainChicken cappedAt(ToIntFunction<City> initialBest) {
        return new PlainChicken() {
            @Override
            Behaviour outcome(City city, int distance) {
                return Behaviour.prints(Math.min(distance, initialBest.applyAsInt(city)));
            }
        };
    }

    private static PlainChicken measuring(IntBinaryOperator distance) {
        return new PlainChicken() {
            @Override
            int distance(Cell house, Cell shop) {
                return distance.applyAsInt(house.row() - shop.row(), house.column() - shop.column());
            }
        };
    }

    private static PlainChicken startingFrom(BiFunction<City, Integer, Integer> initial) {
        return new PlainChicken() {
            @Override
            int initialDistance(City city, int previous) {
                return initial.apply(city, previous);
            }
        };
    }
}
