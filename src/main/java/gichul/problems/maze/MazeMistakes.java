package gichul.problems.maze;

import gichul.contract.Behaviour;
import gichul.description.Input;
import gichul.grid.Cell;
import gichul.grid.Direction;
import gichul.kit.MistakeList;
import gichul.kit.Ranking;
import gichul.kit.board.Cells;
import gichul.kit.board.Rectangle;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Typical wrong solutions. */
final class MazeMistakes {
    private MazeMistakes() {}

    static void addTo(MistakeList<MazeRunner> mistakes, BiPredicate<String, Input> happens) {
        addSteps(mistakes);
        addEndings(mistakes);
        mistakes.addSymptom(
                "square-for-nobody", input -> happens.test("everyone-out", input), answer -> Behaviour.CRASHES);
        mistakes.addSymptom(
                "whole-maze-not-tried", input -> happens.test("whole-maze", input), answer -> Behaviour.CRASHES);
        addSquares(mistakes);
        addRotations(mistakes);
    }

    private static void addSteps(MistakeList<MazeRunner> mistakes) {
        mistakes.add("horizontal-first", input -> new MazeRunner(input) {
            @Override
            List<Direction> waysNearer(Cell runner) {
                List<Direction> ways = super.waysNearer(runner);
                Collections.reverse(ways);
                return ways;
            }
        });
        mistakes.add("no-second-way", input -> new MazeRunner(input) {
            @Override
            List<Direction> waysNearer(Cell runner) {
                return super.waysNearer(runner).subList(0, 1);
            }
        });
        mistakes.add("exit-step-not-counted", input -> new MazeRunner(input) {
            @Override
            int stepsTaken() {
                return super.stepsTaken() - Collections.frequency(runners, exit);
            }
        });
        mistakes.add("runners-merge", input -> new MazeRunner(input) {
            @Override
            int stepsTaken() {
                return Set.copyOf(moves).size();
            }
        });
        mistakes.add("start-overwrites", input -> {
            MazeRunner game = new MazeRunner(input);
            List<Cell> cells = game.runners.stream().distinct().toList();
            game.runners.clear();
            game.runners.addAll(cells);
            return game;
        });
        mistakes.add("standing-counted", input -> new MazeRunner(input) {
            @Override
            int stepsTaken() {
                return runners.size();
            }
        });
        mistakes.add("follower-erased", input -> new MazeRunner(input) {
            /**
             * The program moves the runners cell by cell, and then clears the cell that they left. It goes row by row,
             * so it erases a runner who has just stepped down or right into that cell.
             */
            @Override
            void moveRunners() {
                List<Cell> erased = runners.stream()
                        .flatMap(from -> wayFrom(from).filter(way -> way.dx() + way.dy() > 0).map(from::step).stream())
                        .filter(to -> runners.contains(to) && wayFrom(to).isPresent())
                        .toList();
                super.moveRunners();
                erased.forEach(runners::remove);
            }
        });
        mistakes.add("skips-after-escape", input -> new MazeRunner(input) {
            private boolean justEscaped;

            @Override
            void moveRunners() {
                justEscaped = false;
                super.moveRunners();
            }

            @Override
            Optional<Direction> wayFrom(Cell runner) {
                Optional<Direction> way = justEscaped ? Optional.empty() : super.wayFrom(runner);
                justEscaped = way.isPresent() && runner.step(way.get()).equals(exit);
                return way;
            }
        });
    }

    private static void addEndings(MistakeList<MazeRunner> mistakes) {
        mistakes.add("last-rotation-skipped", input -> new MazeRunner(input) {
            private int second;

            @Override
            void rotate(Rectangle chosen) {
                second++;
                super.rotate(second < seconds ? chosen : new Rectangle(0, 0, 0, 0));
            }
        });
        mistakes.add("empty-maze-rotates", input -> new MazeRunner(input) {
            // With no runner to be found, the square of the second before is still in the program's variables.
            private Rectangle latest = new Rectangle(0, 0, 0, 0);

            @Override
            boolean rotates() {
                return true;
            }

            @Override
            Rectangle chooseSquare() {
                latest = runners.isEmpty() ? latest : super.chooseSquare();
                return latest;
            }
        });
    }

    private static void addSquares(MistakeList<MazeRunner> mistakes) {
        mistakes.add("escaped-runner-counts", escapedCounting(1), escapedCounting(2));
        mistakes.add(
                "square-tie",
                ranking(order -> order.swapping("top", "left")),
                ranking(order -> order.reversing("top")),
                ranking(order -> order.reversing("left")),
                ranking(order -> order.reversing("top").reversing("left")));
        mistakes.addEach(
                "square-from-nearest-runner",
                Stream.of(true, false)
                        .flatMap(manhattan -> Stream.of(
                                nearest(manhattan, UnaryOperator.identity()),
                                nearest(
                                        manhattan,
                                        order -> order.thenLowest("row", Cell::row)
                                                .thenLowest("column", Cell::column)))),
                form -> form);
        mistakes.add("moved-inside-too-late", input -> new MazeRunner(input) {
            @Override
            List<Rectangle> squaresWith(List<Cell> candidates) {
                Ranking<Cell> bestFirst = Ranking.<Cell>lowest(
                                "side",
                                runner -> super.squaresWith(List.of(runner))
                                        .get(0)
                                        .width())
                        .thenLowest("bottom", runner -> Math.max(runner.row(), exit.row()))
                        .thenLowest("right", runner -> Math.max(runner.column(), exit.column()));
                return super.squaresWith(List.of(Collections.min(candidates, bestFirst)));
            }
        });
        mistakes.add("best-square-not-reset", input -> new MazeRunner(input) {
            private final List<Rectangle> earlier = new ArrayList<>();

            @Override
            List<Rectangle> squaresWith(List<Cell> candidates) {
                earlier.addAll(super.squaresWith(candidates));
                earlier.sort(bestSquareFirst());
                earlier.subList(1, earlier.size()).clear();
                return earlier;
            }
        });
    }

    private static void addRotations(MistakeList<MazeRunner> mistakes) {
        mistakes.add("one-of-a-cell-turns", input -> new MazeRunner(input) {
            @Override
            void turnRunners(Rectangle chosen) {
                List<Cell> before = List.copyOf(runners);
                before.forEach(cell -> runners.set(before.lastIndexOf(cell), chosen.turnedRight(cell)));
            }
        });
        mistakes.add("corner-not-added", forgettingTheCorner(false), forgettingTheCorner(true));
        mistakes.add("walls-not-turned", input -> new MazeRunner(input) {
            @Override
            void turnWalls(Rectangle chosen) {}
        });
        mistakes.add("counter-clockwise", input -> new MazeRunner(input) {
            @Override
            void turnWalls(Rectangle chosen) {
                // Two more quarter turns of everything make three, which is one the other way.
                for (int extra = 0; extra < 2; extra++) {
                    super.turnWalls(chosen);
                    turnRunners(chosen);
                    turnExit(chosen);
                }
                super.turnWalls(chosen);
            }
        });
        mistakes.add("walls-not-weakened", input -> new MazeRunner(input) {
            @Override
            void weaken(List<Cell> cells) {}
        });
        mistakes.add("all-walls-weakened", input -> new MazeRunner(input) {
            @Override
            void weaken(List<Cell> cells) {
                super.weaken(maze.cells());
            }
        });
        mistakes.add("empty-cells-weakened", input -> new MazeRunner(input) {
            @Override
            void weaken(List<Cell> cells) {
                cells.forEach(cell -> maze.add(cell, -1));
            }
        });
    }

    private static Function<Input, MazeRunner> forgettingTheCorner(boolean forTheExitToo) {
        return input -> new MazeRunner(input) {
            @Override
            void turnRunners(Rectangle chosen) {
                runners.replaceAll(cell -> chosen.contains(cell) ? offset(chosen.turnedRight(cell), chosen) : cell);
            }

            @Override
            void turnExit(Rectangle chosen) {
                super.turnExit(chosen);
                exit = forTheExitToo ? offset(exit, chosen) : exit;
            }
        };
    }

    private static Cell offset(Cell cell, Rectangle square) {
        return Cells.shifted(cell, -square.top(), -square.left());
    }

    /**
     * An escaped runner stays on the exit, and so is in every square that holds the exit. The program therefore takes
     * the first square that it tries.
     */
    private static Function<Input, MazeRunner> escapedCounting(int firstSide) {
        return input -> new MazeRunner(input) {
            @Override
            List<Rectangle> squaresWith(List<Cell> candidates) {
                if (candidates.size() == input.number("M")) {
                    return super.squaresWith(candidates);
                }
                Cell corner = Cells.shifted(exit, 1 - firstSide, 1 - firstSide);
                return List.of(
                        new Rectangle(Math.max(0, corner.row()), Math.max(0, corner.column()), firstSide, firstSide));
            }
        };
    }

    private static Function<Input, MazeRunner> ranking(UnaryOperator<Ranking<Rectangle>> slip) {
        return input -> new MazeRunner(input) {
            @Override
            Ranking<Rectangle> bestSquareFirst() {
                return slip.apply(super.bestSquareFirst());
            }
        };
    }

    /**
     * Picks the nearest runner, by Manhattan distance or by the side of the square, and tries only that runner's
     * squares.
     */
    private static Function<Input, MazeRunner> nearest(boolean manhattan, UnaryOperator<Ranking<Cell>> ties) {
        return input -> new MazeRunner(input) {
            @Override
            List<Rectangle> squaresWith(List<Cell> candidates) {
                Ranking<Cell> nearest = Ranking.lowest(
                        "distance",
                        runner -> manhattan
                                ? Cells.manhattan(runner, exit)
                                : super.squaresWith(List.of(runner)).get(0).width());
                return super.squaresWith(List.of(Collections.min(candidates, ties.apply(nearest))));
            }
        };
    }
}
