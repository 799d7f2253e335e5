package gichul.problems.marbles;

import gichul.description.Input;
import gichul.grid.Cell;
import gichul.grid.Direction;
import gichul.kit.Simulation;
import gichul.kit.board.Board;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;

/** A breadth-first search whose states are the places of both marbles. O((N x M)^2 x (N + M)). */
class Marbles extends Simulation {
    static final int FLOOR = 0;
    static final int WALL = 1;
    static final int HOLE = 2;
    static final int RED = 3;
    static final int BLUE = 4;
    static final int IMPOSSIBLE = -1;
    static final List<Direction> WAYS = List.of(Direction.UP, Direction.DOWN, Direction.LEFT, Direction.RIGHT);

    final Board board;
    final Cell hole;
    final Places start;
    /** The places of the marbles before and after the latest tilt, for its picture. */
    Places before;

    Places after;

    /** A marble that has sunk is at the hole. */
    record Places(Cell red, Cell blue) {}

    private record Reached(Places places, List<Direction> tilts) {}

    Marbles(Input input) {
        board = Board.of(input.table("board"));
        hole = find(HOLE);
        start = new Places(find(RED), find(BLUE));
        before = start;
        after = start;
    }

    private Cell find(int wanted) {
        return board.cellsWhere(value -> value == wanted).get(0);
    }

    @Override
    protected Object run() {
        beginSearch();
        List<Direction> tilts = search();
        restartTurns();
        before = start;
        after = start;
        phase(tilts.isEmpty() ? "no-way" : "replay", tilts);
        tilts.forEach(this::replay);
        return tilts.isEmpty() ? IMPOSSIBLE : tilts.size();
    }

    void replay(Direction way) {
        nextTurn();
        before = after;
        after = tilted(before, way);
        phase("tilt", way);
    }

    /** Returns the shortest list of tilts that wins, or an empty list if there is none. */
    private List<Direction> search() {
        Set<Object> seen = new HashSet<>(List.of(key(start)));
        Queue<Reached> queue = new ArrayDeque<>(List.of(new Reached(start, List.of())));
        while (!queue.isEmpty() && queue.element().tilts().size() < tiltsAllowed()) {
            Reached from = queue.remove();
            for (Direction way : WAYS) {
                List<Direction> tilts = new ArrayList<>(from.tilts());
                tilts.add(way);
                before = from.places();
                after = tilted(before, way);
                if (isLost(after)) {
                    report("blue-sinks", tilts);
                } else if (after.red().equals(hole)) {
                    report("better", tilts);
                    return tilts;
                } else if (seen.add(key(after))) {
                    report("reach", tilts);
                    queue.add(new Reached(after, tilts));
                }
            }
        }
        return List.of();
    }

    private void report(String name, List<Direction> tilts) {
        nextTurn();
        phase(name, tilts.size(), tilts.get(tilts.size() - 1));
    }

    int tiltsAllowed() {
        return 10;
    }

    Object key(Places places) {
        return places;
    }

    boolean isLost(Places places) {
        return places.blue().equals(hole);
    }

    /** The marble in front rolls first, and the other may then run into it. */
    Places tilted(Places from, Direction way) {
        if (isRedInFront(from, way)) {
            Cell red = rolled(from.red(), way, from.blue());
            return new Places(red, rolled(from.blue(), way, red));
        }
        Cell blue = rolled(from.blue(), way, from.red());
        return new Places(rolled(from.red(), way, blue), blue);
    }

    boolean isRedInFront(Places places, Direction way) {
        int down = places.red().row() - places.blue().row();
        int right = places.red().column() - places.blue().column();
        return down * way.dy() + right * way.dx() > 0;
    }

    Cell rolled(Cell marble, Direction way, Cell other) {
        Cell at = marble;
        while (!at.equals(hole) && !blocks(at.step(way), other)) {
            at = at.step(way);
        }
        return at;
    }

    boolean blocks(Cell cell, Cell otherMarble) {
        return board.get(cell) == WALL || (cell.equals(otherMarble) && !cell.equals(hole));
    }
}
