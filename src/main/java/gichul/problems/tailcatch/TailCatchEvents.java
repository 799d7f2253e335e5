package gichul.problems.tailcatch;

import gichul.description.Input;
import gichul.grid.Cell;
import gichul.grid.Direction;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The right simulation, which also notices when each rule of the task applies. */
final class TailCatchEvents extends TailCatch {
    /** No small example has a longer line. A program with an example's size written into it fails only past this. */
    private static final int FAR = 7;

    private final Set<Team> reversed = new HashSet<>();

    TailCatchEvents(Input input) {
        super(input);
    }

    @Override
    void moveTeams() {
        eventIf(teams.size() > 1, "several-teams");
        List<Integer> before = catchOnTheLine();
        for (Team team : teams) {
            Cell ahead = onward(team.people.get(1), team.head());
            eventIf(team.fillsItsLoop(), "full-loop");
            eventIf(onward(team.head(), ahead).equals(team.tail()), "one-free-cell");
            eventIf(reversed.contains(team), "walks-the-other-way");
            eventIf(reversed.contains(team) && teams.size() > 1, "others-keep-their-way");
        }
        List<List<Cell>> places =
                teams.stream().map(team -> List.copyOf(team.people)).toList();
        // The event must come before the phase, so the move is tried out and taken back.
        teams.forEach(this::move);
        eventIf(!before.equals(catchOnTheLine()), "move-comes-first");
        for (int index = 0; index < teams.size(); index++) {
            Collections.copy(teams.get(index).people, places.get(index));
        }
        super.moveTeams();
    }

    /** Returns the place in the team of whoever would catch the ball now, if anybody would. */
    private List<Integer> catchOnTheLine() {
        return ball().line(side).stream()
                .flatMap(cell -> teamAt(cell).map(team -> team.placeOf(cell)).stream())
                .limit(1)
                .toList();
    }

    @Override
    void throwBall() {
        eventIf(ball().way() == Direction.UP, "from-below");
        eventIf(ball().way() == Direction.LEFT, "from-the-right");
        eventIf(ball().way() == Direction.DOWN, "from-above");
        eventIf(round % (4 * side) == 0, "last-line");
        eventIf(round > 4 * side, "lines-repeat");
        super.throwBall();
    }

    @Override
    void catchBall(Team team, Cell cell, Ball ball) {
        int place = team.placeOf(cell);
        int size = team.people.size();
        List<Cell> line = ball.line(side);
        List<Team> behind = line.subList(flight.size(), side).stream()
                .flatMap(later -> teamAt(later).stream())
                .toList();
        eventIf(
                flight.stream().anyMatch(passed -> !passed.equals(cell) && tracks.get(passed) != NO_TRACK),
                "over-free-track");
        eventIf(!behind.isEmpty(), "only-the-first");
        eventIf(behind.stream().anyMatch(other -> !other.equals(team)), "other-team-behind");
        eventIf(ball.way() == Direction.RIGHT, "from-the-left");
        eventIf(flight.size() > FAR, "far-catch");
        event("catch");
        eventIf(place == 1, "head-catches");
        eventIf(place > 1, "place-squared");
        eventIf(place == size, "tail-catches");
        eventIf(team.fillsItsLoop() && 2 * (place - 1) > size, "long-way-round");
        reversed.add(team);
        super.catchBall(team, cell, ball);
    }
}
