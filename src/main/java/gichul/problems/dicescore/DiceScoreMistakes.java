package gichul.problems.dicescore;

import gichul.description.Input;
import gichul.grid.Cell;
import gichul.grid.Direction;
import gichul.kit.MistakeList;
import gichul.kit.board.Die;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;

/** Typical wrong solutions. */
record DiceScoreMistakes(Die first) {
    void addTo(MistakeList<DiceScore> mistakes) {
        mistakes.addEach(
                "faces-cycle-backwards",
                Stream.of(
                        Set.of(Direction.LEFT, Direction.RIGHT),
                        Set.of(Direction.UP, Direction.DOWN),
                        Set.of(Direction.values()),
                        Set.of(Direction.LEFT),
                        Set.of(Direction.RIGHT),
                        Set.of(Direction.UP),
                        Set.of(Direction.DOWN)),
                backwards -> input -> new DiceScore(input, first) {
                    @Override
                    Die tipped(Direction way) {
                        return die.rolled(backwards.contains(way) ? way.opposite() : way);
                    }
                });
        mistakes.add("top-compared", input -> new DiceScore(input, first) {
            @Override
            int compareWith(int number) {
                return Integer.compare(die.top(), number);
            }
        });
        mistakes.add("turns-swapped", input -> new DiceScore(input, first) {
            @Override
            int compareWith(int number) {
                return -super.compareWith(number);
            }
        });
        mistakes.add("bounce-half-done", bouncing(false, true), bouncing(true, false), bouncing(false, false));
        mistakes.add("size-alone-scored", input -> new DiceScore(input, first) {
            @Override
            int points(int number, int cells) {
                return cells;
            }
        });
        // A search that does not mark its start counts it when a neighbour finds it. Some programs also count it first.
        mistakes.addEach(
                "first-cell-miscounted",
                Stream.<IntUnaryOperator>of(
                        cells -> cells > 1 ? cells + 1 : 1, cells -> cells > 1 ? cells : 0, cells -> cells - 1),
                counted -> input -> new DiceScore(input, first) {
                    @Override
                    int points(int number, int cells) {
                        return number * counted.applyAsInt(cells);
                    }
                });
        mistakes.addEach(
                "visited-not-cleared",
                Stream.of(0, 1),
                cellsLeft -> input -> new DiceScore(input, first) {
                    final Set<Cell> visited = new HashSet<>();

                    @Override
                    int points(int number, int cells) {
                        return number * (visited.addAll(scored) ? cells : cellsLeft);
                    }
                });
    }

    /** The die goes back from the edge, but its heading or its faces go on as if it had not. */
    private Function<Input, DiceScore> bouncing(boolean reversesHeading, boolean reversesFaces) {
        return input -> new DiceScore(input, first) {
            @Override
            void bounce() {
                Direction back = heading.opposite();
                place = place.step(back);
                die = die.rolled(reversesFaces ? back : heading);
                heading = reversesHeading ? back : heading;
            }
        };
    }
}
