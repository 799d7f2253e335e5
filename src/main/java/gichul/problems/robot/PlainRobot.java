package gichul.problems.robot;

import gichul.contract.Behaviour;
import gichul.contract.Mistake;
import gichul.grid.Cell;
import gichul.grid.Direction;
import gichul.picture.Scene;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A learner's program. It is right as it stands, and each mistake overrides one step. */
class PlainRobot implements Mistake.Form<Room> {
    /** No straight line is this long, so a robot that cleans nothing for this many steps is going round in circles. */
    private static final int ENDLESS = 4 * RobotProblem.CONTEST_SIDE;

    /** What the program did. {@code turns} counts the quarter turns. */
    record Run(Room room, List<Move> moves, Set<Cell> cleaned, int turns, boolean ends) {}

    /** Returns the room as the program understands the input's second line. */
    Room understood(Room room) {
        return room;
    }

    /** Returns the headings that are tried, in order. */
    List<Direction> looks(Direction heading) {
        return List.of(heading.turnLeft(), heading.opposite(), heading.turnRight(), heading);
    }

    /** Returns the step to try when nothing around is dirty. */
    Optional<Move> retreat(Direction heading) {
        return Optional.of(Move.of(heading, true));
    }

    /** Returns whether the cell passes the range test that comes before a step. */
    boolean isInRange(Room room, Cell cell, boolean backward) {
        return true;
    }

    boolean cleansTheStart() {
        return true;
    }

    Behaviour outcome(Run run) {
        return run.ends() ? Behaviour.prints(run.cleaned().size()) : Behaviour.CRASHES;
    }

    Run walk(Room room) {
        List<Move> moves = new ArrayList<>();
        Set<Cell> cleaned = new HashSet<>(cleansTheStart() ? List.of(room.start()) : List.of());
        Cell here = room.start();
        Direction heading = room.heading();
        int turns = 0;
        for (int idle = 0; idle < ENDLESS; idle++) {
            Optional<Move> move = retreat(heading);
            for (Direction look : looks(heading)) {
                turns++;
                Cell next = here.step(look);
                if (isInRange(room, next, false) && room.isFloor(next) && cleaned.add(next)) {
                    move = Optional.of(Move.of(look, false));
                    idle = 0;
                    break;
                }
            }
            if (move.isEmpty()
                    || !room.isFloor(move.get().from(here))
                    || !isInRange(room, move.get().from(here), move.get().backward())) {
                return new Run(room, moves, cleaned, turns, true);
            }
            moves.add(move.get());
            here = move.get().from(here);
            heading = move.get().heading();
            cleaned.add(here);
        }
        return new Run(room, moves, cleaned, turns, false);
    }

    @Override
    public Behaviour run(Room room) {
        Room understood = understood(room);
        return understood.isFloor(understood.start()) ? outcome(walk(understood)) : Behaviour.UNDEFINED;
    }

    @Override
    public Optional<Scene> picture(Room room) {
        return Optional.of(RobotContrast.of(this, room));
    }
}
