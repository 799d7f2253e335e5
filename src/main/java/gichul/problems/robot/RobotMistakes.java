package gichul.problems.robot;

import gichul.contract.Behaviour;
import gichul.contract.Mistake;
import gichul.grid.Cell;
import gichul.grid.Direction;
import gichul.grid.Grid;
import gichul.runner.platform.Run;
import gichul.text.Texts;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Typical wrong solutions. */
final class RobotMistakes {
    private static final Texts TEXTS = new Texts("problems/robot/mistakes");

    private RobotMistakes() {}

    static List<Mistake<Room>> all() {
        return List.of(
                Mistake.of(TEXTS, "east-west-swapped", List.of(facing(RobotMistakes::mirrored))),
                Mistake.of(
                        TEXTS,
                        "start-heading-misread",
                        List.of(
                                facing(heading -> Direction.UP),
                                facing(Direction::turnLeft),
                                facing(Direction::turnRight),
                                facing(Direction::opposite),
                                facing(heading -> mirrored(heading).opposite()),
                                facing(heading -> mirrored(heading).turnLeft()),
                                facing(heading -> mirrored(heading).turnRight()))),
                Mistake.of(
                        TEXTS,
                        "turns-right",
                        List.of(
                                turningRight(heading -> heading), turningRight(RobotMistakes::mirrored),
                                turningRight(heading -> mirrored(heading).opposite()),
                                        turningRight(
                                                heading -> mirrored(heading).turnLeft()))),
                Mistake.of(
                        TEXTS,
                        "looks-ahead-first",
                        List.of(looking(
                                ahead -> List.of(ahead, ahead.turnLeft(), ahead.opposite(), ahead.turnRight())))),
                Mistake.of(TEXTS, "never-backs-up", List.of(retreating(heading -> Optional.empty()))),
                Mistake.of(
                        TEXTS,
                        "turns-when-backing",
                        List.of(
                                retreating(heading -> Optional.of(Move.of(heading.opposite(), false))),
                                retreating(heading -> Optional.of(Move.of(heading.turnLeft(), true))),
                                retreating(heading -> Optional.of(Move.of(heading.turnRight(), true))))),
                Mistake.of(TEXTS, "cleans-all-it-can-reach", List.of(flooding())),
                Mistake.of(TEXTS, "steps-counted", List.of(new PlainRobot() {
                    @Override
                    Behaviour outcome(Run run) {
                        return Behaviour.prints(run.moves().size() + 1);
                    }
                })),
                Mistake.of(TEXTS, "start-left-dirty", List.of(startLeftDirty(0), startLeftDirty(1))),
                Mistake.of(
                        TEXTS,
                        "start-cell-misread",
                        List.of(
                                starting(cell -> new Cell(/* row= */ cell.column(), /* column= */ cell.row())),
                                starting(cell -> new Cell(cell.row() - 1, cell.column() - 1)))),
                Mistake.of(
                        TEXTS,
                        "rows-and-columns-confused",
                        Stream.of(true, false)
                                .flatMap(backwardToo -> Stream.of(
                                        inRange(backwardToo, (walls, cell) -> cell.column() < walls.rows()),
                                        inRange(backwardToo, (walls, cell) -> cell.row() < walls.columns()),
                                        inRange(
                                                backwardToo,
                                                (walls, cell) ->
                                                        cell.column() < walls.rows() && cell.row() < walls.columns())))
                                .toList()),
                Mistake.of(TEXTS, "recursion-limit", List.of(recursing(1000), recursing(2000))));
    }

    private static Direction mirrored(Direction heading) {
        return heading.dx() == 0 ? heading : heading.opposite();
    }

    private static PlainRobot facing(UnaryOperator<Direction> misread) {
        return new PlainRobot() {
            @Override
            Room understood(Room room) {
                return new Room(room.walls(), room.start(), misread.apply(room.heading()));
            }
        };
    }

    /** A mirrored table of directions changes the first heading as well as the turns. */
    private static PlainRobot turningRight(UnaryOperator<Direction> misread) {
        return new PlainRobot() {
            @Override
            Room understood(Room room) {
                return facing(misread).understood(room);
            }

            @Override
            List<Direction> looks(Direction heading) {
                return List.of(heading.turnRight(), heading.opposite(), heading.turnLeft(), heading);
            }
        };
    }

    private static PlainRobot looking(Function<Direction, List<Direction>> looks) {
        return new PlainRobot() {
            @Override
            List<Direction> looks(Direction heading) {
                return looks.apply(heading);
            }
        };
    }

    private static PlainRobot retreating(Function<Direction, Optional<Move>> retreat) {
        return new PlainRobot() {
            @Override
            Optional<Move> retreat(Direction heading) {
                return retreat.apply(heading);
            }
        };
    }

    private static PlainRobot starting(UnaryOperator<Cell> misread) {
        return new PlainRobot() {
            @Override
            Room understood(Room room) {
                Cell start = misread.apply(room.start());
                // A start outside the room is moved to the corner. That is a wall, so the run counts as undefined.
                return new Room(room.walls(), room.walls().contains(start) ? start : new Cell(0, 0), room.heading());
            }
        };
    }

    private static PlainRobot inRange(boolean backwardToo, BiPredicate<Grid<Boolean>, Cell> test) {
        return new PlainRobot() {
            @Override
            boolean isInRange(Room room, Cell cell, boolean backward) {
                return (backward && !backwardToo) || test.test(room.walls(), cell);
            }
        };
    }

    private static PlainRobot startLeftDirty(int countedAtFirst) {
        return new PlainRobot() {
            @Override
            boolean cleansTheStart() {
                return false;
            }

            @Override
            Behaviour outcome(Run run) {
                return Behaviour.prints(countedAtFirst + run.cleaned().size());
            }
        };
    }

    /** A depth-first search that goes on after its recursive call returns. */
    private static PlainRobot flooding() {
        return new PlainRobot() {
            @Override
            Run walk(Room room) {
                Set<Cell> reached = new HashSet<>();
                Deque<Cell> waiting = new ArrayDeque<>(List.of(room.start()));
                while (!waiting.isEmpty()) {
                    Cell cell = waiting.pop();
                    if (room.isFloor(cell) && reached.add(cell)) {
                        Room.HEADINGS.forEach(way -> waiting.push(cell.step(way)));
                    }
                }
                return new Run(room, List.of(), reached, 0, true);
            }
        };
    }

    /**
     * Some programs recurse once for each step, and some for each turn too. If only the second kind would come near the
     * limit, the outcome is undefined.
     */
    private static PlainRobot recursing(int limit) {
        return new PlainRobot() {
            @Override
            Behaviour outcome(Run run) {
                if (run.moves().size() >= limit) {
                    return Behaviour.CRASHES;
                }
                return run.moves().size() + run.turns() < limit * 0.95 ? super.outcome(run) : Behaviour.UNDEFINED;
            }
        };
    }
}
