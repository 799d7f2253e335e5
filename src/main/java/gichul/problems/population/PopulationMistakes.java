package gichul.problems.population;

import gichul.description.Input;
import gichul.grid.Cell;
import gichul.grid.Direction;
import gichul.kit.MistakeList;
import gichul.kit.lists.Lists;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** Typical wrong solutions. */
final class PopulationMistakes {
    private PopulationMistakes() {}

    static void addTo(MistakeList<Population> mistakes) {
        mistakes.add("unions-counted", input -> new Population(input) {
            @Override
            int countOfTheDay() {
                return unions.size();
            }
        });
        mistakes.add("one-average-for-all", input -> new Population(input) {
            @Override
            List<List<Cell>> findUnions() {
                List<Cell> all =
                        super.findUnions().stream().flatMap(List::stream).toList();
                return all.isEmpty() ? List.of() : List.of(all);
            }
        });
        mistakes.add("one-union-a-day", input -> new Population(input) {
            @Override
            List<List<Cell>> findUnions() {
                return super.findUnions().stream().limit(1).toList();
            }
        });
        mistakes.addEach(
                "marked-before-the-test",
                Lists.orders(List.of(Direction.values())).stream(),
                PopulationMistakes::markingFirst);
        mistakes.add("compared-with-the-start", input -> new Population(input) {
            @Override
            List<List<Cell>> findUnions() {
                Map<Cell, Cell> starts = new HashMap<>();
                return unionsBy(cell -> {
                    Cell start = starts.getOrDefault(cell, cell);
                    List<Cell> partners = people.neighbours(cell, other -> opens(people.get(start), other));
                    partners.forEach(partner -> starts.putIfAbsent(partner, start));
                    return partners;
                });
            }
        });
        mistakes.add("bound-left-out", narrowed(1, 0), narrowed(0, 1), narrowed(1, 1));
        mistakes.addEach(
                "signed-difference",
                Stream.of(1, -1),
                sign -> input -> new Population(input) {
                    @Override
                    boolean opens(int one, int other) {
                        return isInRange(sign * (one - other));
                    }
                });
    }

    private static Function<Input, Population> narrowed(int fromBelow, int fromAbove) {
        return input -> new Population(input) {
            @Override
            boolean opens(int one, int other) {
                return low + fromBelow <= Math.abs(one - other) && Math.abs(one - other) <= high - fromAbove;
            }
        };
    }

    /**
     * Marks a neighbour as visited before testing the border. If that border is closed, the neighbour joins no union
     * for the rest of the day.
     */
    private static Function<Input, Population> markingFirst(List<Direction> ways) {
        return input -> new Population(input) {
            @Override
            List<List<Cell>> findUnions() {
                Map<Cell, Boolean> joined = new HashMap<>();
                return unionsBy(cell -> {
                    List<Cell> partners = new ArrayList<>();
                    if (joined.computeIfAbsent(cell, start -> true)) {
                        for (Direction way : ways) {
                            Cell next = cell.step(way);
                            if (people.contains(next)
                                    && joined.computeIfAbsent(
                                            next, unseen -> opens(people.get(cell), people.get(next)))) {
                                partners.add(next);
                            }
                        }
                    }
                    return partners;
                });
            }
        };
    }
}
