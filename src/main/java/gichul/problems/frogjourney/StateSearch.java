package gichul.problems.frogjourney;

import gichul.contract.Deadline;
import gichul.description.Input;
import gichul.grid.Cell;
import gichul.grid.Direction;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.PriorityQueue;
import java.util.StringJoiner;

/** Solves Frog's Journey by Dijkstra's method over the pairs of a stone and a power. The moves are worked out once for all trips. */
final class StateSearch {
    private record Move(int state, int time) implements Comparable<Move> {
        @Override
        public int compareTo(Move other) {
            return Integer.compare(time, other.time);
        }
    }

    private final Lake lake;
    private final List<List<Move>> movesFrom = new ArrayList<>();

    private StateSearch(Lake lake) {
        this.lake = lake;
        for (int row = 0; row < lake.side(); row++) {
            for (int column = 0; column < lake.side(); column++) {
                for (int power = 1; power <= Lake.TOP_POWER; power++) {
                    movesFrom.add(moves(new Cell(row, column), power));
                }
            }
        }
    }

    static String answer(Input input) {
        StateSearch search = new StateSearch(Lake.of(input));
        StringJoiner output = new StringJoiner("\n");
        for (Trip trip : Trip.allOf(input)) {
            Deadline.stopIfInterrupted();
            output.add(Integer.toString(search.leastTime(trip)));
        }
        return output.toString();
    }

    private int stateOf(Cell cell, int power) {
        return (cell.row() * lake.side() + cell.column()) * Lake.TOP_POWER + power - 1;
    }

    private List<Move> moves(Cell cell, int power) {
        List<Move> moves = new ArrayList<>();
        for (Direction way : Direction.values()) {
            // A predator on the way ends this loop early. The landing is then not safe, so there is no jump.
            int length = 1;
            while (length < power && lake.at(Lake.ahead(cell, way, length)) != Lake.PREDATOR) {
                length++;
            }
            Cell landing = Lake.ahead(cell, way, length);
            if (lake.isSafe(landing)) {
                moves.add(new Move(stateOf(landing, power), 1));
            }
        }
        if (power < Lake.TOP_POWER) {
            moves.add(new Move(stateOf(cell, power + 1), (power + 1) * (power + 1)));
        }
        for (int lower = 1; lower < power; lower++) {
            moves.add(new Move(stateOf(cell, lower), 1));
        }
        return moves;
    }

    /** The search stops when the goal first leaves the heap, with whichever power. */
    private int leastTime(Trip trip) {
        int[] best = new int[movesFrom.size()];
        Arrays.fill(best, Integer.MAX_VALUE);
        int start = stateOf(trip.start(), 1);
        int goal = stateOf(trip.goal(), 1) / Lake.TOP_POWER;
        best[start] = 0;
        PriorityQueue<Move> reached = new PriorityQueue<>(List.of(new Move(start, 0)));
        while (!reached.isEmpty()) {
            Move nearest = reached.remove();
            if (nearest.state() / Lake.TOP_POWER == goal) {
                return nearest.time();
            }
            if (nearest.time() > best[nearest.state()]) {
                continue;
            }
            for (Move move : movesFrom.get(nearest.state())) {
                int time = nearest.time() + move.time();
                if (time < best[move.state()]) {
                    best[move.state()] = time;
                    reached.add(new Move(move.state(), time));
                }
            }
        }
        return Trip.NO_ROUTE;
    }
}
