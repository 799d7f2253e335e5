package gichul.problems.hideandseek;

import gichul.description.Input;
import gichul.grid.Cell;
import gichul.grid.Direction;
import gichul.kit.MistakeList;
import gichul.kit.board.Cells;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Typical wrong solutions. */
final class HideAndSeekMistakes {
    private static final int SMALLEST_SIDE = 5;

    private HideAndSeekMistakes() {}

    static void addTo(MistakeList<HideAndSeek> mistakes) {
        addRunning(mistakes);
        addWalking(mistakes);
        addLooking(mistakes);
        CatchingMistakes.addTo(mistakes);
    }

    private static void addRunning(MistakeList<HideAndSeek> mistakes) {
        mistakes.add("far-runners-move", alarmedWithin(Integer.MAX_VALUE), alarmedWithin(4));
        mistakes.add("distance-three-left-out", alarmedWithin(2));
        mistakes.add("turning-takes-the-move", input -> new HideAndSeek(input) {
            @Override
            void flee(Runner runner) {
                if (grid.contains(runner.ahead())) {
                    super.flee(runner);
                } else {
                    runner.facing = runner.facing.opposite();
                }
            }
        });
        mistakes.add("steps-off-the-grid", steppingOff(false), steppingOff(true));
        mistakes.add("runs-into-seeker", runningIntoSeeker(false), runningIntoSeeker(true));
        mistakes.add(
                "whole-line-blocks",
                blockedBy(true, true, true),
                blockedBy(true, false, true),
                blockedBy(false, true, true),
                blockedBy(true, false, false),
                blockedBy(false, true, false));
        mistakes.add("tree-stops-runner", input -> new HideAndSeek(input) {
            @Override
            boolean isOpen(Cell cell) {
                return super.isOpen(cell) && !trees.contains(cell);
            }
        });
        mistakes.add("one-runner-a-cell", input -> new HideAndSeek(input) {
            @Override
            void moveSeeker(Direction step, Direction nextStep) {
                Map<Cell, Runner> lastOn = new HashMap<>();
                runners.forEach(runner -> lastOn.put(runner.cell, runner));
                runners.retainAll(new HashSet<>(lastOn.values()));
                super.moveSeeker(step, nextStep);
            }
        });
    }

    private static void addWalking(MistakeList<HideAndSeek> mistakes) {
        mistakes.add("looks-before-turning", turningLate(true), turningLate(false));
        mistakes.add("no-turn-at-the-ends", input -> new HideAndSeek(input) {
            @Override
            void moveSeeker(Direction step, Direction nextStep) {
                super.moveSeeker(step, nextStep == step.opposite() ? step : nextStep);
            }
        });
        mistakes.add("way-back-legs-grow", input -> new HideAndSeek(input) {
            @Override
            List<Direction> tour() {
                List<Direction> tour = wayOut(side);
                Direction way = Direction.DOWN;
                tour.addAll(Collections.nCopies(side - 1, way));
                for (int leg = 0; tour.size() <= turns; leg++) {
                    way = way.turnLeft();
                    tour.addAll(Collections.nCopies(side + 1 + leg / 2, way));
                }
                return tour;
            }
        });
        mistakes.add("way-back-for-five", input -> new HideAndSeek(input) {
            @Override
            List<Direction> tour() {
                List<Direction> tour = wayOut(side);
                Cell cell = new Cell(0, 0);
                for (Direction step : backwards(wayOut(SMALLEST_SIDE))) {
                    if (!cell.equals(centre)) {
                        tour.add(step);
                        cell = cell.step(step);
                    }
                }
                return tour;
            }
        });
        mistakes.add("second-tour-goes-down", input -> new HideAndSeek(input) {
            @Override
            List<Direction> tour() {
                List<Direction> tour = super.tour();
                while (tour.size() <= turns) {
                    // The spiral that starts downward reaches (1, 1) early, and the program walks back correctly from
                    // there.
                    wayOut(side).subList(0, (side - 1) * (side - 1)).forEach(step -> tour.add(step.opposite()));
                    tour.addAll(backwards(wayOut(side)));
                }
                return tour;
            }
        });
    }

    private static void addLooking(MistakeList<HideAndSeek> mistakes) {
        mistakes.add("own-cell-not-seen", seeing(1, 3), seeing(1, 4));
        mistakes.add("sight-length", seeing(0, 2), seeing(0, 4));
        mistakes.add("tree-blocks-sight", input -> new HideAndSeek(input) {
            @Override
            List<Cell> sight() {
                return super.sight().stream()
                        .takeWhile(cell -> !trees.contains(cell))
                        .toList();
            }
        });
    }

    private static Function<Input, HideAndSeek> alarmedWithin(int distance) {
        return input -> new HideAndSeek(input) {
            @Override
            boolean isAlarmed(Runner runner) {
                return Cells.manhattan(runner.cell, seeker) <= distance;
            }
        };
    }

    private static Function<Input, HideAndSeek> steppingOff(boolean seenOutside) {
        return input -> new HideAndSeek(input) {
            @Override
            void flee(Runner runner) {
                Cell ahead = runner.ahead();
                super.flee(runner);
                if (!grid.contains(ahead)) {
                    runner.cell = ahead;
                }
            }

            @Override
            List<Cell> sight() {
                return seenOutside
                        ? List.of(
                                seeker, seeker.step(facing), seeker.step(facing).step(facing))
                        : super.sight();
            }
        };
    }

    private static Function<Input, HideAndSeek> runningIntoSeeker(boolean onlyAfterTurning) {
        return input -> new HideAndSeek(input) {
            private boolean careless;

            @Override
            void flee(Runner runner) {
                careless = !onlyAfterTurning || !grid.contains(runner.ahead());
                super.flee(runner);
            }

            @Override
            boolean isOpen(Cell cell) {
                return careless || super.isOpen(cell);
            }
        };
    }

    private static Function<Input, HideAndSeek> blockedBy(boolean row, boolean column, boolean afterTurningToo) {
        return input -> new HideAndSeek(input) {
            private boolean careless;

            @Override
            void flee(Runner runner) {
                careless = afterTurningToo || grid.contains(runner.ahead());
                Cell from = runner.cell;
                Direction faced = runner.facing;
                super.flee(runner);
                // Such a program stores a runner's facing together with its new cell.
                if (runner.cell.equals(from)) {
                    runner.facing = faced;
                }
            }

            @Override
            boolean isOpen(Cell cell) {
                boolean inLine = (row && cell.row() == seeker.row()) || (column && cell.column() == seeker.column());
                return super.isOpen(cell) && !(careless && inLine);
            }
        };
    }

    private static Function<Input, HideAndSeek> turningLate(boolean atTheEndsToo) {
        return input -> new HideAndSeek(input) {
            @Override
            void moveSeeker(Direction step, Direction nextStep) {
                super.moveSeeker(step, atTheEndsToo || nextStep != step.opposite() ? step : nextStep);
            }
        };
    }

    /** The seeker's own cell is number 0, and {@code end} is the first that is not seen. */
    private static Function<Input, HideAndSeek> seeing(int first, int end) {
        return input -> new HideAndSeek(input) {
            @Override
            List<Cell> sight() {
                return line(facing, end).stream().skip(first).toList();
            }
        };
    }
}
