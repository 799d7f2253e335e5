package gichul.problems.robot;

import gichul.grid.Cell;
import gichul.grid.Direction;
import java.util.ArrayList;
import java.util.List;

/**
 * One step of the robot.
 *
 * @param heading where it faces during the step
 * @param backward whether it backs up, against its heading
 */
public record Move(Direction heading, boolean backward) {
    /** A walk may have millions of steps, but only eight different ones. */
    private static final List<Move> SHARED = new ArrayList<>();

    static {
        for (Direction heading : Room.HEADINGS) {
            SHARED.add(new Move(heading, false));
            SHARED.add(new Move(heading, true));
        }
    }

    static Move of(Direction heading, boolean backward) {
        return SHARED.get(2 * Room.HEADINGS.indexOf(heading) + (backward ? 1 : 0));
    }

    /** Returns the cell that this step leads to. */
    public Cell from(Cell cell) {
        return cell.step(backward ? heading.opposite() : heading);
    }
}
