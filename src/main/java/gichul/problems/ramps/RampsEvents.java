package gichul.problems.ramps;

import gichul.description.Input;
import gichul.grid.Cell;
import gichul.grid.Direction;
import java.util.Collections;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;

/**
 * The right walk, which also notices how each passable road is passed. {@link Ramps} itself raises the events for a
 * blocked road.
 */
final class RampsEvents extends Ramps {
    private final Set<Cell> coveredOnRows = new HashSet<>();

    RampsEvents(Input input) {
        super(input);
    }

    @Override
    protected Integer run() {
        int passable = super.run();
        eventIf(2 * Collections.frequency(verdicts.subList(0, heights.rows()), true) != passable, "columns-differ");
        return passable;
    }

    @Override
    Optional<String> cross(Cell from, Direction ahead) {
        Optional<String> obstacle = super.cross(from, ahead);
        if (obstacle.isEmpty() && from.equals(road.get(road.size() - 2))) {
            eventIf(ramps.isEmpty(), "level");
            ramps.forEach((cell, uphill) -> noticeRamp(cell, uphill, ahead));
        }
        return obstacle;
    }

    @Override
    void cover(Cell cell, Direction uphill) {
        super.cover(cell, uphill);
        if (uphill.dx() != 0) {
            coveredOnRows.add(cell);
        }
    }

    private void noticeRamp(Cell cell, Direction uphill, Direction ahead) {
        Cell below = cell.step(uphill.opposite());
        event(uphill == ahead ? "ramp-up" : "ramp-down");
        eventIf(length > 1, "long-ramp");
        eventIf(!heights.contains(below), uphill == ahead ? "ramp-at-start" : "ramp-at-end");
        eventIf(heights.contains(below) && heights.get(below) < heights.get(cell), "stairs");
        eventIf(ramps.get(below) == uphill.opposite(), "ramps-meet");
        eventIf(ahead == Direction.DOWN && coveredOnRows.contains(cell), "ramps-cross");
    }
}
