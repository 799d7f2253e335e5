package gichul.problems.tailcatch;

import gichul.description.Input;
import gichul.grid.Cell;
import gichul.grid.Direction;
import gichul.kit.Simulation;
import gichul.kit.board.Board;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Teams walk round their loops, and whoever catches the ball scores and turns the team round. O(k x n^3). */
class TailCatch extends Simulation {
    static final int NO_TRACK = 0;
    static final int HEAD = 1;
    static final int MIDDLE = 2;
    static final int TAIL = 3;
    static final int FREE = 4;

    final int rounds;
    final int side;
    /** The input's grid. Once the teams are found, it only says where the tracks are. */
    final Board tracks;

    final List<Team> teams = new ArrayList<>();
    int round;
    int score;
    /** The cells that the ball crossed in the latest phase, for its picture. */
    List<Cell> flight = List.of();

    TailCatch(Input input) {
        rounds = input.number("k");
        side = input.number("n");
        tracks = Board.of(input.table("board"));
        for (Cell head : tracks.cellsWhere(value -> value == HEAD)) {
            teams.add(teamFrom(head));
        }
    }

    /** Follows a team from its head. The tail may be beside the head, so the first step must go to a middle person. */
    private Team teamFrom(Cell head) {
        Team team = new Team();
        team.people.add(head);
        team.people.add(tracks.neighbours(head, value -> value == MIDDLE).get(0));
        while (tracks.get(team.tail()) != TAIL) {
            team.people.add(onward(team.people.get(team.people.size() - 2), team.tail()));
        }
        return team;
    }

    /** A track cell has two neighbours on the track. Returns the one that is not behind. */
    final Cell onward(Cell behind, Cell cell) {
        List<Cell> ways = tracks.neighbours(cell, value -> value != NO_TRACK);
        return ways.get(0).equals(behind) ? ways.get(1) : ways.get(0);
    }

    @Override
    protected Object run() {
        while (round < rounds) {
            round++;
            nextTurn();
            playRound();
        }
        return score;
    }

    void playRound() {
        moveTeams();
        throwBall();
    }

    void moveTeams() {
        for (Team team : teams) {
            move(team);
        }
        phase("move");
    }

    /** Everybody takes the place of the one in front, so only the two ends change. */
    void move(Team team) {
        team.people.add(0, onward(team.people.get(1), team.head()));
        team.people.remove(team.people.size() - 1);
    }

    Ball ball() {
        return ballOf((round - 1) / side % 4, (round - 1) % side);
    }

    /** The thrower goes round the four edges, anticlockwise from the top left corner. Both numbers count from 0. */
    Ball ballOf(int edge, int offset) {
        int last = side - 1;
        return switch (edge) {
            case 0 -> new Ball(new Cell(offset, 0), Direction.RIGHT);
            case 1 -> new Ball(new Cell(last, offset), Direction.UP);
            case 2 -> new Ball(new Cell(last - offset, last), Direction.LEFT);
            default -> new Ball(new Cell(0, last - offset), Direction.DOWN);
        };
    }

    void throwBall() {
        Ball ball = ball();
        List<Cell> line = ball.line(side);
        for (int index = 0; index < side; index++) {
            Optional<Team> team = teamAt(line.get(index));
            if (team.isPresent()) {
                flight = line.subList(0, index + 1);
                catchBall(team.get(), line.get(index), ball);
                return;
            }
        }
        flight = line;
        miss(ball);
    }

    void miss(Ball ball) {
        event("miss");
        phase("miss", ball.start(), ball.way());
        flight = List.of();
    }

    void catchBall(Team team, Cell cell, Ball ball) {
        int place = placeOf(team, cell);
        score += pointsFor(place);
        phase("catch", ball.start(), ball.way(), place, pointsFor(place), score);
        flight = List.of();
        reverse(team);
        phase("reverse", team.head());
    }

    int placeOf(Team team, Cell cell) {
        return team.placeOf(cell);
    }

    int pointsFor(int place) {
        return place * place;
    }

    void reverse(Team team) {
        Collections.reverse(team.people);
    }

    Optional<Team> teamAt(Cell cell) {
        for (Team team : teams) {
            if (team.people.contains(cell)) {
                return Optional.of(team);
            }
        }
        return Optional.empty();
    }
}
