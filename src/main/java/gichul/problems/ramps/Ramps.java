package gichul.problems.ramps;

import gichul.description.Input;
import gichul.grid.Cell;
import gichul.grid.Direction;
import gichul.kit.Phrase;
import gichul.kit.Simulation;
import gichul.kit.board.Board;
import gichul.kit.board.Rectangle;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Walks along every row and then every column, and lays a ramp wherever the height changes. O(N x N). */
class Ramps extends Simulation {
    final Board heights;
    final int length;
    /** Whether each road so far is passable: the rows, and then the columns. */
    final List<Boolean> verdicts = new ArrayList<>();

    /** The road that has just been walked. */
    List<Cell> road = List.of();
    /** The cells of the ramps on that road, each with the direction that is uphill. */
    final Map<Cell, Direction> ramps = new LinkedHashMap<>();
    /** The two cells between which that road is blocked, or none if it is passable. */
    List<Cell> blocking = List.of();

    Ramps(Input input) {
        heights = Board.of(input.table("heights"));
        length = input.number("L");
    }

    @Override
    protected Integer run() {
        int side = heights.rows();
        for (int row = 0; row < side; row++) {
            judge(Phrase.of("row", row + 1), new Rectangle(row, 0, 1, side).cells(), Direction.RIGHT);
        }
        for (int column = 0; column < side; column++) {
            judge(Phrase.of("column", column + 1), new Rectangle(0, column, side, 1).cells(), Direction.DOWN);
        }
        return Collections.frequency(verdicts, true);
    }

    private void judge(Phrase name, List<Cell> cells, Direction ahead) {
        nextTurn();
        road = cells;
        Optional<String> obstacle = Optional.empty();
        for (int at = 1; at < road.size() && obstacle.isEmpty(); at++) {
            obstacle = cross(road.get(at - 1), ahead);
            blocking = obstacle.isPresent() ? road.subList(at - 1, at + 1) : List.of();
        }
        verdicts.add(obstacle.isEmpty());
        obstacle.ifPresent(this::event);
        phase(obstacle.orElse(ramps.isEmpty() ? "level" : "passable"), name, blocking, length);
        road = List.of();
        blocking = List.of();
        ramps.clear();
    }

    /** Goes from a cell to the next. Returns the reason if that is not possible. */
    Optional<String> cross(Cell from, Direction ahead) {
        int rise = heights.get(from.step(ahead)) - heights.get(from);
        if (rise == 0) {
            return Optional.empty();
        }
        if (isTooSteep(rise)) {
            return Optional.of("too-steep");
        }
        return rise > 0 ? lay(from, ahead) : lay(from.step(ahead), ahead.opposite());
    }

    /**
     * Lays a ramp that starts on the lower of two cells, and leads away from the higher. Returns the reason if it
     * cannot be laid.
     */
    private Optional<String> lay(Cell low, Direction uphill) {
        List<Cell> cells = new ArrayList<>();
        for (Cell cell = low; cells.size() < cellsNeeded(uphill); cell = cell.step(uphill.opposite())) {
            if (!isOnTheMap(cell, uphill)) {
                if (mayOverhang(uphill)) {
                    break;
                }
                return Optional.of("overhangs");
            }
            if (heights.get(cell) != heights.get(low)) {
                return Optional.of("uneven");
            }
            if (isTaken(cell)) {
                return Optional.of("taken");
            }
            cells.add(cell);
        }
        cells.forEach(cell -> cover(cell, uphill));
        return Optional.empty();
    }

    boolean isTooSteep(int rise) {
        return Math.abs(rise) > 1;
    }

    int cellsNeeded(Direction uphill) {
        return length;
    }

    boolean mayOverhang(Direction uphill) {
        return false;
    }

    boolean isOnTheMap(Cell cell, Direction uphill) {
        return heights.contains(cell);
    }

    boolean isTaken(Cell cell) {
        return ramps.containsKey(cell);
    }

    void cover(Cell cell, Direction uphill) {
        ramps.put(cell, uphill);
    }
}
