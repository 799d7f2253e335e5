package gichul.problems.knights;

import gichul.description.Input;
import gichul.grid.Cell;
import gichul.grid.Direction;
import gichul.kit.MistakeList;
import gichul.kit.board.Rectangle;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.stream.Stream;

/** Typical wrong ways to find who is pushed, and whether a wall stops them. */
final class PushMistakes {
    private PushMistakes() {}

    static void addTo(MistakeList<RoyalKnights> mistakes) {
        addOverlaps(mistakes);
        addChains(mistakes);
        addWalls(mistakes);
    }

    private static void addOverlaps(MistakeList<RoyalKnights> mistakes) {
        mistakes.add(
                "height-for-width",
                meeting((next, other) -> RoyalKnights.overlap(squared(next), other)),
                meeting((next, other) -> RoyalKnights.overlap(next, squared(other))));
        mistakes.add(
                "overlap-by-corner",
                meeting((next, other) -> next.contains(other.corner()) || other.contains(next.corner())));
        mistakes.add("overlap-by-ends", meeting(KnightsEvents::hasACornerIn));
        mistakes.add("touching-knight-pushed", meeting(KnightsEvents::touch));
        mistakes.add("row-or-column-overlap", meeting(KnightsEvents::inLine));
    }

    private static Rectangle squared(Rectangle area) {
        return new Rectangle(area.top(), area.left(), area.height(), area.height());
    }

    /** The test takes the place to which a knight goes, and the place of another. */
    private static Function<Input, RoyalKnights> meeting(BiPredicate<Rectangle, Rectangle> test) {
        return input -> new RoyalKnights(input) {
            @Override
            List<Knight> inTheWay(Knight knight, Direction way) {
                return standing.stream()
                        .filter(other -> other.number != knight.number && test.test(knight.area.step(way), other.area))
                        .toList();
            }
        };
    }

    private static void addChains(MistakeList<RoyalKnights> mistakes) {
        mistakes.add("chain-cut-short", input -> new RoyalKnights(input) {
            @Override
            List<Knight> chain(Knight ordered, Direction way) {
                return Stream.concat(Stream.of(ordered), inTheWay(ordered, way).stream())
                        .toList();
            }
        });
        mistakes.add(
                "one-branch-followed",
                input -> new RoyalKnights(input) {
                    @Override
                    List<Knight> inTheWay(Knight knight, Direction way) {
                        return super.inTheWay(knight, way).stream().limit(1).toList();
                    }
                },
                input -> new RoyalKnights(input) {
                    @Override
                    List<Knight> chain(Knight ordered, Direction way) {
                        List<Knight> chain = new ArrayList<>();
                        List<Knight> met = List.of(ordered);
                        while (chain.addAll(met)) {
                            met = inTheWay(chain.get(chain.size() - 1), way).stream()
                                    .filter(knight -> !chain.contains(knight))
                                    .toList();
                        }
                        return chain;
                    }
                });
        mistakes.add("pushed-for-each-cell", onceForEachCell(false), onceForEachCell(true));
        mistakes.add("ordered-knight-stays", leavingBehind(false), leavingBehind(true));
    }

    private static Function<Input, RoyalKnights> onceForEachCell(boolean movesAgain) {
        return input -> new RoyalKnights(input) {
            private final Set<Integer> met = new HashSet<>();

            @Override
            List<Knight> exposed(List<Knight> chain) {
                // The whole chain has moved by one step, so each knight still touches the knights that he pushed.
                Direction way = push.orElseThrow().way();
                List<Knight> repeated = new ArrayList<>();
                for (Knight knight : chain) {
                    for (Cell cell : knight.area.step(way).cells()) {
                        chain.stream()
                                .filter(other -> other.number != knight.number && other.area.contains(cell))
                                .forEach(repeated::add);
                    }
                }
                met.clear();
                return repeated;
            }

            @Override
            int hurt(Knight knight, Direction way) {
                if (movesAgain && !met.add(knight.number)) {
                    knight.area = knight.area.step(way);
                }
                return super.hurt(knight, way);
            }
        };
    }

    private static Function<Input, RoyalKnights> leavingBehind(boolean evenIfHePushes) {
        return input -> new RoyalKnights(input) {
            @Override
            void move(List<Knight> chain, Direction way) {
                if (evenIfHePushes || chain.size() == 1) {
                    chain.get(0).area = chain.get(0).area.step(way.opposite());
                }
                super.move(chain, way);
            }
        };
    }

    private static void addWalls(MistakeList<RoyalKnights> mistakes) {
        mistakes.add("wall-tested-at-corner", input -> new RoyalKnights(input) {
            @Override
            List<Cell> wallsAhead(List<Knight> chain, Direction way) {
                List<Cell> corners = chain.stream()
                        .map(knight -> knight.area.corner().step(way))
                        .toList();
                return super.wallsAhead(chain, way).stream()
                        .filter(cell -> !board.contains(cell) || corners.contains(cell))
                        .toList();
            }
        });
        mistakes.add("far-edge-untested", input -> new RoyalKnights(input) {
            @Override
            List<Cell> wallsAhead(List<Knight> chain, Direction way) {
                boolean cornersInside = chain.stream()
                        .allMatch(knight -> board.contains(knight.area.corner().step(way)));
                return super.wallsAhead(chain, way).stream()
                        .filter(cell -> !cornersInside || board.contains(cell))
                        .toList();
            }

            @Override
            List<Cell> trodden(Knight knight, Direction way) {
                return knight.area.cells().stream().filter(board::contains).toList();
            }
        });
        mistakes.add("negative-index-wraps", input -> new RoyalKnights(input) {
            @Override
            List<Cell> wallsAhead(List<Knight> chain, Direction way) {
                return super.wallsAhead(chain, way).stream()
                        .filter(cell -> Math.max(cell.row(), cell.column()) >= board.rows()
                                || board.get(board.wrapped(cell)) == WALL)
                        .toList();
            }

            @Override
            List<Cell> trodden(Knight knight, Direction way) {
                return knight.area.cells().stream().map(board::wrapped).toList();
            }
        });
        mistakes.add("last-line-refused", input -> confined(input, input.number("L") - 1));
        mistakes.add("n-taken-for-side", input -> confined(input, input.number("N")));
    }

    private static RoyalKnights confined(Input input, int side) {
        return new RoyalKnights(input) {
            @Override
            List<Cell> wallsAhead(List<Knight> chain, Direction way) {
                Stream<Cell> beyond = chain.stream()
                        .flatMap(knight -> knight.area.step(way).cells().stream())
                        .filter(cell -> Math.max(cell.row(), cell.column()) >= side);
                return Stream.concat(super.wallsAhead(chain, way).stream(), beyond)
                        .toList();
            }
        };
    }
}
