package gichul.problems.medusa;

import static gichul.problems.medusa.Medusa.HORIZONTAL_FIRST;
import static gichul.problems.medusa.Medusa.VERTICAL_FIRST;

import gichul.description.Input;
import gichul.grid.Cell;
import gichul.grid.Direction;
import gichul.kit.MistakeList;
import gichul.kit.board.Board;
import gichul.kit.board.Cells;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** Typical wrong ways to keep the warriors and to move them. */
final class WarriorMistakes {
    private WarriorMistakes() {}

    /** Which warriors a program loses during a step. */
    private enum Lost {
        THE_BLOCKED,
        ALL_WHO_STAND,
        FOLLOWERS
    }

    static void addTo(MistakeList<Medusa> mistakes) {
        mistakes.add("start-overwrites", input -> {
            Medusa game = new Medusa(input);
            List<Cell> cells = game.warriors.stream().distinct().toList();
            game.warriors.clear();
            game.warriors.addAll(cells);
            return game;
        });
        mistakes.add(
                "step-order",
                stepping(VERTICAL_FIRST, VERTICAL_FIRST),
                stepping(HORIZONTAL_FIRST, HORIZONTAL_FIRST),
                stepping(HORIZONTAL_FIRST, VERTICAL_FIRST));
        mistakes.add("stone-walks", input -> new Medusa(input) {
            @Override
            boolean isStone(Cell warrior, Gaze sight) {
                return false;
            }
        });
        mistakes.add("walks-into-sight", input -> new Medusa(input) {
            @Override
            boolean mayEnter(Cell cell, Gaze sight) {
                return true;
            }
        });
        mistakes.add("hidden-cells-barred", input -> new Medusa(input) {
            @Override
            boolean mayEnter(Cell cell, Gaze sight) {
                return super.mayEnter(cell, sight) && !sight.hidden().contains(cell);
            }
        });
        mistakes.add("warriors-keep-to-roads", input -> new Medusa(input) {
            @Override
            boolean mayEnter(Cell cell, Gaze sight) {
                return super.mayEnter(cell, sight) && town.get(cell) == ROAD;
            }
        });
        mistakes.add("stone-for-good", input -> new Medusa(input) {
            private final Set<Cell> everStone = new HashSet<>();

            @Override
            boolean isStone(Cell warrior, Gaze sight) {
                if (super.isStone(warrior, sight)) {
                    everStone.add(warrior);
                }
                return everStone.contains(warrior);
            }
        });
        mistakes.add("standing-warrior-lost", losing(Lost.ALL_WHO_STAND), losing(Lost.THE_BLOCKED));
        mistakes.add("follower-erased", losing(Lost.FOLLOWERS));
        mistakes.add("attackers-stay", input -> new Medusa(input) {
            @Override
            int attack() {
                return Collections.frequency(warriors, medusa);
            }
        });
    }

    private static Function<Input, Medusa> stepping(List<Direction> first, List<Direction> second) {
        return input -> new Medusa(input) {
            @Override
            List<List<Direction>> stepOrders() {
                return List.of(first, second);
            }
        };
    }

    /** Everyone takes the first step and then everyone the second, as in a program that keeps a count for each cell. */
    private static Function<Input, Medusa> losing(Lost lost) {
        return input -> new Medusa(input) {
            @Override
            int moveWarriors(Gaze sight) {
                int steps = 0;
                for (List<Direction> order : stepOrders()) {
                    steps += stepAll(order, sight);
                }
                phase("walk", steps);
                gaze = Optional.empty();
                return steps;
            }

            private int stepAll(List<Direction> order, Gaze sight) {
                int steps = 0;
                Board crowd = crowd();
                List<Cell> before = List.copyOf(warriors);
                warriors.clear();
                for (Cell from : before) {
                    Cell to = isStone(from, sight)
                            ? from
                            : step(from, order, sight).orElse(from);
                    steps += Cells.manhattan(from, to);
                    boolean stands = to.equals(from) && !to.equals(medusa);
                    // The program goes row by row, so a warrior who steps down or right enters a cell that is still to
                    // be cleared.
                    boolean arrivesEarly = to.row() > from.row() || to.column() > from.column();
                    boolean isLost = switch (lost) {
                        case THE_BLOCKED -> stands && !isStone(from, sight);
                        case ALL_WHO_STAND -> stands;
                        case FOLLOWERS ->
                            arrivesEarly
                                    && crowd.get(to) > 0
                                    && step(to, order, sight).isPresent();
                    };
                    if (!isLost) {
                        warriors.add(to);
                    }
                }
                return steps;
            }
        };
    }
}
