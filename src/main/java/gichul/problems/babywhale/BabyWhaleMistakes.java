package gichul.problems.babywhale;

import static gichul.grid.Direction.DOWN;
import static gichul.grid.Direction.LEFT;
import static gichul.grid.Direction.RIGHT;
import static gichul.grid.Direction.UP;

import gichul.description.Input;
import gichul.grid.Cell;
import gichul.grid.Direction;
import gichul.kit.MistakeList;
import gichul.kit.Ranking;
import gichul.kit.board.Board;
import gichul.kit.board.Cells;
import gichul.kit.board.Flood;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Typical wrong solutions. */
final class BabyWhaleMistakes {
    private static final List<Direction> SWIM_ORDER = List.of(LEFT, DOWN, RIGHT, UP);

    private BabyWhaleMistakes() {}

    static void addTo(MistakeList<BabyWhale> mistakes) {
        addExploring(mistakes);
        addTargets(mistakes);
        addRoutes(mistakes);
        mistakes.add("start-not-printed", input -> new BabyWhale(input) {
            @Override
            void print(Cell cell) {
                if (chart.get(cell) > 1) {
                    super.print(cell);
                }
            }
        });
        mistakes.add("start-not-marked", input -> new BabyWhale(input) {
            @Override
            void launch() {
                print(whale);
                phase("launch", whale);
            }
        });
        mistakes.add("prints-from-zero", input -> new BabyWhale(input) {
            @Override
            void print(Cell cell) {
                super.print(Cells.shifted(cell, -1, -1));
            }
        });
    }

    private static void addExploring(MistakeList<BabyWhale> mistakes) {
        mistakes.add("right-before-left", trying(way -> List.of(way, way.turnRight(), way.turnLeft(), way.opposite())));
        mistakes.add(
                "keeps-turning-left", trying(way -> List.of(way, way.turnLeft(), way.opposite(), way.turnRight())));
        mistakes.add("turns-by-code", byCodes(0, 3, 1, 2), byCodes(0, 1, 3, 2));
        mistakes.add("fixed-order-next-door", trying(way -> SWIM_ORDER), trying(way -> BabyWhale.FACINGS));
        mistakes.add("step-keeps-facing", input -> new BabyWhale(input) {
            @Override
            boolean explore() {
                Direction before = facing;
                boolean moved = super.explore();
                facing = before;
                return moved;
            }
        });
    }

    private static void addTargets(MistakeList<BabyWhale> mistakes) {
        mistakes.add("never-swims", input -> new BabyWhale(input) {
            @Override
            boolean swim() {
                return false;
            }
        });
        mistakes.add("manhattan-target", input -> new BabyWhale(input) {
            @Override
            Ranking<Cell> nearestFirst(Board distances) {
                return super.nearestFirst(Flood.distances(chart, List.of(whale), chart::neighbours));
            }
        });
        mistakes.add("first-target-found", searching(SWIM_ORDER), searching(List.of(UP, LEFT, RIGHT, DOWN)));
        mistakes.add(
                "target-tie",
                ranking(order -> order.reversing("row").reversing("column")),
                ranking(order -> order.reversing("column")),
                ranking(order -> order.swapping("row", "column")));
    }

    private static void addRoutes(MistakeList<BabyWhale> mistakes) {
        mistakes.add("swim-keeps-facing", input -> new BabyWhale(input) {
            @Override
            void follow(List<Direction> route) {
                Direction before = facing;
                super.follow(route);
                facing = before;
            }
        });
        mistakes.addEach(
                "route-order",
                Stream.of(BabyWhale.FACINGS, List.of(UP, RIGHT, DOWN, LEFT), List.of(UP, LEFT, DOWN, RIGHT)),
                order -> input -> new BabyWhale(input) {
                    @Override
                    List<Direction> swimOrder() {
                        return order;
                    }
                });
        mistakes.add("route-traced-backward", input -> new BabyWhale(input) {
            @Override
            List<Direction> routeTo(Cell target, int length) {
                List<Direction> route = descent(target, distancesFrom(whale), length);
                Collections.reverse(route);
                route.replaceAll(Direction::opposite);
                return route;
            }
        });
        mistakes.add("prints-the-route", input -> new BabyWhale(input) {
            @Override
            void follow(List<Direction> route) {
                super.follow(route);
                wake.subList(1, wake.size() - 1).forEach(this::print);
            }
        });
    }

    private static Function<Input, BabyWhale> trying(Function<Direction, List<Direction>> ways) {
        return input -> new BabyWhale(input) {
            @Override
            List<Direction> waysNextDoor() {
                return ways.apply(facing);
            }
        };
    }

    /** The program turns by adding these numbers to the direction's code, as if the codes were in circular order. */
    private static Function<Input, BabyWhale> byCodes(int... added) {
        List<Direction> codes = BabyWhale.FACINGS;
        return trying(way -> IntStream.of(added)
                .mapToObj(turn -> codes.get((codes.indexOf(way) + turn) % codes.size()))
                .toList());
    }

    /** The target is the first new cell that a search meets, when it tries the ways in this order. */
    private static Function<Input, BabyWhale> searching(List<Direction> ways) {
        return input -> new BabyWhale(input) {
            @Override
            Ranking<Cell> nearestFirst(Board distances) {
                List<Cell> met = Flood.reach(
                        chart,
                        whale,
                        cell -> ways.stream()
                                .map(cell::step)
                                .filter(next -> chart.contains(next) && chart.get(next) != REEF)
                                .toList());
                Cell first = met.stream().filter(this::isNew).findFirst().orElseThrow();
                return Ranking.lowest("met", cell -> cell.equals(first) ? 0 : 1);
            }
        };
    }

    private static Function<Input, BabyWhale> ranking(UnaryOperator<Ranking<Cell>> change) {
        return input -> new BabyWhale(input) {
            @Override
            Ranking<Cell> nearestFirst(Board distances) {
                return change.apply(super.nearestFirst(distances));
            }
        };
    }
}
