package gichul.problems.medusa;

import static gichul.problems.medusa.Medusa.VERTICAL_FIRST;

import gichul.description.Input;
import gichul.grid.Cell;
import gichul.grid.Direction;
import gichul.kit.MistakeList;
import gichul.kit.Ranking;
import gichul.kit.lists.Lists;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** Typical wrong solutions. */
final class MedusaMistakes {
    private MedusaMistakes() {}

    private interface Shadow {
        boolean hides(int side, int behind, int across);
    }

    static void addTo(MistakeList<Medusa> mistakes) {
        addRoutes(mistakes);
        addGazes(mistakes);
        WarriorMistakes.addTo(mistakes);
    }

    private static void addRoutes(MistakeList<Medusa> mistakes) {
        mistakes.addEach(
                "route-order",
                Stream.concat(
                        otherOrders().map(MedusaMistakes::routing),
                        Stream.<Function<Input, Medusa>>of(MedusaMistakes::routingBackward)),
                form -> form);
        mistakes.add("zero-after-no-route", input -> new Medusa(input) {
            @Override
            protected Object run() {
                Object answer = super.run();
                return printed.isEmpty() ? answer + "\n0" : answer;
            }
        });
        mistakes.add("short-route-is-none", input -> new Medusa(input) {
            @Override
            List<Cell> findRoute() {
                List<Cell> cells = super.findRoute();
                return cells.size() == 1 ? List.of() : cells;
            }
        });
        mistakes.add(
                "medusa-leaves-roads",
                input -> new Medusa(input.with("town", input.table("town").map((row, column) -> Medusa.ROAD))));
        mistakes.add("ends-without-warriors", input -> new Medusa(input) {
            /** Leaves out the turns after the last warrior is gone. They are exactly those that print three zeros. */
            @Override
            protected Object run() {
                Object answer = super.run();
                return printed.removeIf("0 0 0"::equals) ? String.join("\n", printed) : answer;
            }
        });
        mistakes.add("trampled-attack", input -> new Medusa(input) {
            @Override
            int trample() {
                return 0;
            }
        });
    }

    private static void addGazes(MistakeList<Medusa> mistakes) {
        mistakes.add("hidden-counted", input -> new Medusa(input) {
            @Override
            Gaze gazeTowards(Direction way) {
                Gaze sight = super.gazeTowards(way);
                int hidden =
                        (int) warriors.stream().filter(sight.hidden()::contains).count();
                return new Gaze(way, sight.watched(), sight.hidden(), sight.stones() + hidden);
            }
        });
        mistakes.add(
                "shadow-too-narrow",
                casting((side, behind, across) -> across == 0),
                casting((side, behind, across) -> across == Integer.signum(side) * behind),
                casting((side, behind, across) -> false));
        mistakes.add(
                "shadow-too-wide",
                casting((side, behind, across) -> true),
                casting((side, behind, across) -> across == 0 || side != 0),
                casting((side, behind, across) -> side * across >= 0));
        mistakes.add("counts-cells", input -> new Medusa(input) {
            @Override
            Gaze gazeTowards(Direction way) {
                Gaze sight = super.gazeTowards(way);
                int cells = (int) warriors.stream()
                        .distinct()
                        .filter(sight.watched()::contains)
                        .count();
                return new Gaze(way, sight.watched(), sight.hidden(), cells);
            }
        });
        mistakes.addEach(
                "gaze-order",
                otherOrders(),
                order -> input -> new Medusa(input) {
                    @Override
                    Ranking<Gaze> bestGazeFirst() {
                        return super.bestGazeFirst()
                                .without("order")
                                .thenLowest("order", sight -> order.indexOf(sight.way()));
                    }
                });
    }

    private static Stream<List<Direction>> otherOrders() {
        return Lists.orders(VERTICAL_FIRST).stream().filter(order -> !order.equals(VERTICAL_FIRST));
    }

    private static Function<Input, Medusa> routing(List<Direction> order) {
        return input -> new Medusa(input) {
            @Override
            List<Direction> routeOrder() {
                return order;
            }
        };
    }

    /** The route that she would take from the park to her home is walked in reverse. */
    private static Medusa routingBackward(Input input) {
        return new Medusa(input) {
            @Override
            List<Cell> findRoute() {
                List<Cell> back = new Medusa(input.with("sr", park.row())
                                .with("sc", park.column())
                                .with("er", medusa.row())
                                .with("ec", medusa.column()))
                        .findRoute();
                back.add(0, park);
                Collections.reverse(back);
                return back.subList(1, back.size());
            }
        };
    }

    private static Function<Input, Medusa> casting(Shadow shadow) {
        return input -> new Medusa(input) {
            @Override
            boolean hides(int side, int behind, int across) {
                return shadow.hides(side, behind, across);
            }
        };
    }
}
