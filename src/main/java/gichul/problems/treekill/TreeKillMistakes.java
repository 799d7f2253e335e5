package gichul.problems.treekill;

import gichul.contract.Behaviour;
import gichul.description.Input;
import gichul.grid.Cell;
import gichul.kit.MistakeList;
import gichul.kit.Ranking;
import gichul.kit.board.Board;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;

/** Typical wrong solutions. */
final class TreeKillMistakes {
    private TreeKillMistakes() {}

    static void addTo(MistakeList<TreeKill> mistakes, BiPredicate<String, Input> happens) {
        addSpreading(mistakes);
        addAiming(mistakes);
        addHerbicide(mistakes);
        mistakes.addSymptom("divides-by-zero", input -> happens.test("no-room", input), answer -> Behaviour.CRASHES);
        mistakes.addSymptom("no-cell-chosen", input -> happens.test("no-trees", input), answer -> Behaviour.CRASHES);
        mistakes.add("minus-one-killed", input -> new TreeKill(input) {
            @Override
            void rest() {
                killed--;
                super.rest();
            }
        });
    }

    private static void addSpreading(MistakeList<TreeKill> mistakes) {
        mistakes.add("spreads-in-place", inPlace(false), inPlace(true));
        mistakes.add("grows-beside-walls", input -> new TreeKill(input) {
            @Override
            int growthOf(Cell cell) {
                return trees.neighbours(cell, value -> value != 0).size();
            }
        });
        mistakes.add("shares-overwritten", input -> new TreeKill(input) {
            @Override
            void give(Board next, Cell cell, int share) {
                next.set(cell, share);
            }
        });
        mistakes.add("herbicide-ignored", ignoringHerbicide(false), ignoringHerbicide(true));
    }

    private static void addAiming(MistakeList<TreeKill> mistakes) {
        mistakes.add(
                "spray-tie",
                ranking(order -> order.reversing("row").reversing("column")),
                ranking(order -> order.reversing("column")),
                ranking(order -> order.swapping("row", "column")));
        mistakes.add("sprays-an-empty-cell", input -> new TreeKill(input) {
            @Override
            List<Cell> candidates() {
                return trees.cellsWhere(value -> value != WALL);
            }
        });
        mistakes.add("passes-walls", spraying(reach -> new Spray(reach, value -> value != 0)));
        mistakes.add("passes-empty-cells", spraying(reach -> new Spray(reach, value -> value != TreeKill.WALL)));
        mistakes.add("reach-too-short", spraying(reach -> new Spray(reach - 1, value -> value > 0)));
        mistakes.add(
                "reach-too-long",
                spraying(reach -> new Spray(reach + 1, value -> value > 0)),
                spraying(reach -> new Spray(Integer.MAX_VALUE, value -> value > 0)));
        mistakes.add("wall-counted", input -> new TreeKill(input) {
            @Override
            int treesOn(List<Cell> cells) {
                return cells.stream().mapToInt(trees::get).sum();
            }
        });
    }

    private static void addHerbicide(MistakeList<TreeKill> mistakes) {
        mistakes.add("one-timer", withOneTimer(false), withOneTimer(true));
        mistakes.add("wall-erased", input -> new TreeKill(input) {
            @Override
            void poison(Cell cell) {
                trees.set(cell, 0);
                super.poison(cell);
            }
        });
        mistakes.add("empty-cell-spared", input -> new TreeKill(input) {
            @Override
            void poison(Cell cell) {
                if (trees.get(cell) > 0) {
                    super.poison(cell);
                }
            }
        });
        mistakes.add("herbicide-not-renewed", input -> new TreeKill(input) {
            @Override
            void poison(Cell cell) {
                if (!hasHerbicide(cell)) {
                    super.poison(cell);
                }
            }
        });
        mistakes.add("ends-a-year-early", lasting(forest -> forest.duration - 1));
        mistakes.add("ends-a-year-late", lasting(forest -> forest.duration + 1));
        mistakes.add("duration-is-not-c", lasting(forest -> forest.reach), lasting(forest -> 1));
    }

    /**
     * Spreads without a copy of the board. With {@code newCellsSpread}, a cell that has just got trees spreads too when
     * the loop comes to it.
     */
    private static Function<Input, TreeKill> inPlace(boolean newCellsSpread) {
        return input -> new TreeKill(input) {
            @Override
            void spread() {
                for (Cell cell : newCellsSpread ? trees.cells() : wooded()) {
                    List<Cell> free = freeNeighbours(cell);
                    free.forEach(next -> trees.add(next, Math.max(0, trees.get(cell)) / free.size()));
                }
            }
        };
    }

    /** Cells with herbicide are counted as free, and may get their share as well. */
    private static Function<Input, TreeKill> ignoringHerbicide(boolean onlyInTheCount) {
        return input -> new TreeKill(input) {
            @Override
            List<Cell> freeNeighbours(Cell cell) {
                return trees.neighbours(cell, value -> value == 0);
            }

            @Override
            void give(Board next, Cell cell, int share) {
                super.give(next, cell, onlyInTheCount && hasHerbicide(cell) ? 0 : share);
            }
        };
    }

    private static Function<Input, TreeKill> ranking(UnaryOperator<Ranking<Cell>> change) {
        return input -> new TreeKill(input) {
            @Override
            Ranking<Cell> deadliestFirst(Spray spray) {
                return change.apply(super.deadliestFirst(spray));
            }
        };
    }

    private static Function<Input, TreeKill> spraying(IntFunction<Spray> ofReach) {
        return input -> new TreeKill(input) {
            @Override
            Spray spray() {
                return ofReach.apply(reach);
            }
        };
    }

    private static Function<Input, TreeKill> lasting(ToIntFunction<TreeKill> length) {
        return input -> new TreeKill(input) {
            @Override
            int lastYearOfHerbicide() {
                return year + length.applyAsInt(this);
            }
        };
    }

    /**
     * Keeps one timer for all herbicide, which clears it every c years. The next spraying waits for the timer: always,
     * or only after a spraying that killed trees on several cells.
     */
    private static Function<Input, TreeKill> withOneTimer(boolean onlyAfterAWideOne) {
        return input -> new TreeKill(input) {
            private int nextSpraying;

            @Override
            int lastYearOfHerbicide() {
                return (year / duration + 1) * duration;
            }

            @Override
            void sprayTheBestCell() {
                if (year >= nextSpraying) {
                    int before = wooded().size();
                    super.sprayTheBestCell();
                    if (!onlyAfterAWideOne || before - wooded().size() > 1) {
                        nextSpraying = lastYearOfHerbicide();
                    }
                }
            }
        };
    }
}
