package gichul.problems.chicken;

import static gichul.problems.chicken.ChickenProblem.CONTEST_SHOPS;
import static gichul.problems.chicken.ChickenProblem.CONTEST_SIDE;

import gichul.contract.Chance;
import gichul.contract.Family;
import gichul.grid.Cell;
import gichul.grid.Grid;
import gichul.kit.shrink.GridEdits;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * The judge's inputs. Only the larger cities have many shops, so a program that tries every order of the shops has passed
 * enough small cases to be recognised by the time it is too slow.
 */
final class ChickenCases {
    private ChickenCases() {}

    static List<Family<City>> families() {
        return List.of(
                Family.drawn("smallest", 30, chance -> random(chance, 2, chance.between(1, 3))),
                Family.drawn("small", 130, chance -> random(chance, chance.between(3, 6), chance.between(2, 6))),
                Family.drawn("middling", 70, chance -> random(chance, chance.between(7, 11), chance.between(3, 7))),
                Family.drawn("keep-two", 30, chance -> crowded(chance, chance.between(5, 9), chance.between(4, 7), 2)),
                Family.drawn("keep-all", 12, chance -> {
                    int shops = chance.between(1, 6);
                    return crowded(chance, chance.between(4, 9), shops, shops);
                }),
                Family.drawn("first-shops-win", 12, chance -> decidedBy(chance, true)),
                Family.drawn("last-shops-win", 12, chance -> decidedBy(chance, false)),
                Family.listed(
                        "most-shops",
                        chance -> Stream.of(1, 2, 3, 11, 12, 13, 13)
                                .map(keep -> crowded(chance, chance.between(12, 14), CONTEST_SHOPS, keep))
                                .toList()),
                Family.listed(
                        "shops-in-one-line",
                        chance -> Stream.of(11, 12, CONTEST_SHOPS)
                                .flatMap(keep -> inOneLine(chance, keep))
                                .toList()),
                Family.drawn(
                        "large",
                        5,
                        chance -> crowded(chance, chance.between(30, CONTEST_SIDE), chance.between(2, 6), 2)),
                Family.listed(
                        "farthest-houses",
                        chance -> Stream.of(6, 12, 18, 20, 22, 25, 28, 30, 33, 36, 40, 45, 48, 49, CONTEST_SIDE)
                                .map(side -> farthest(side, 2 * side, 1, 1))
                                .toList()),
                Family.listed(
                        "farthest-with-a-choice",
                        chance -> Stream.of(24, 28, 34, 40, 45, CONTEST_SIDE)
                                .map(side -> turned(chance, farthest(side, 2 * side, chance.between(3, 6), 2)))
                                .toList()),
                Family.listed(
                        "opposite-corners",
                        chance -> Stream.of(3, 27, 35, CONTEST_SIDE)
                                .map(side -> turned(chance, farthest(side, 1, 1, 1)))
                                .toList()),
                Family.<City>listed(
                                "most-combinations",
                                chance -> List.of(
                                        crowded(chance, CONTEST_SIDE, CONTEST_SHOPS, 6),
                                        farthest(CONTEST_SIDE, 2 * CONTEST_SIDE, CONTEST_SHOPS, 7)))
                        .thatIsSlow());
    }

    /** Shops in the top left corner, and houses in the opposite one. With one shop, no city of the size has a larger answer. */
    static City farthest(int side, int houses, int shops, int keep) {
        List<Cell> cells = new ArrayList<>(cells(side));
        cells.sort(Comparator.comparingInt(cell -> cell.row() + cell.column()));
        return city(
                side,
                cells.subList(Math.max(shops, cells.size() - houses), cells.size()),
                cells.subList(0, shops),
                keep);
    }

    /** A search that resumes from the last shop's row, and not from its cell, tries these shops in every order. */
    private static Stream<City> inOneLine(Chance chance, int keep) {
        List<Cell> cells = cells(CONTEST_SHOPS);
        List<Cell> houses =
                chance.shuffled(cells.subList(CONTEST_SHOPS, cells.size())).subList(0, CONTEST_SHOPS);
        City inARow = city(CONTEST_SHOPS, houses, cells.subList(0, CONTEST_SHOPS), keep);
        return Stream.of(inARow, City.of(GridEdits.transposed(inARow.codes()), keep));
    }

    private static City turned(Chance chance, City city) {
        return City.of(chance.pick(GridEdits.symmetries(city.codes())), city.shopsToKeep());
    }

    /** The best plan is the very first combination, or the very last. */
    private static City decidedBy(Chance chance, boolean first) {
        return chance.until(
                city -> {
                    int from = first ? 0 : city.shops().size() - city.shopsToKeep();
                    return ChickenSolver.solve(city)
                            .kept()
                            .equals(city.shops().subList(from, from + city.shopsToKeep()));
                },
                () -> crowded(chance, chance.between(4, 8), chance.between(4, 5), chance.between(1, 3)));
    }

    private static City random(Chance chance, int side, int shops) {
        return scattered(
                chance,
                side,
                chance.between(1, Math.min(2 * side, side * side - shops)),
                shops,
                chance.between(1, shops));
    }

    private static City crowded(Chance chance, int side, int shops, int keep) {
        return scattered(chance, side, 2 * side, shops, keep);
    }

    private static City scattered(Chance chance, int side, int houses, int shops, int keep) {
        List<Cell> cells = chance.shuffled(cells(side));
        return city(side, cells.subList(0, houses), cells.subList(houses, houses + shops), keep);
    }

    private static List<Cell> cells(int side) {
        return Grid.of(side, side, cell -> cell).values();
    }

    /** Returns the city with its houses and shops sorted row by row, as a program reads them. */
    private static City city(int side, List<Cell> houses, List<Cell> shops, int keep) {
        return City.of(new City(side, houses, shops, keep).codes(), keep);
    }
}
