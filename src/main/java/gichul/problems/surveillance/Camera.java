package gichul.problems.surveillance;

import gichul.grid.Cell;
import gichul.grid.Direction;
import java.util.List;
import java.util.Set;

/**
 * A camera and the way it is turned.
 *
 * @param cell where it stands
 * @param type which of the five it is
 * @param looks one of its type's {@linkplain Tile#aims() aims}
 */
public record Camera(Cell cell, Tile type, Set<Direction> looks) {
    /** Rejects an aim that the type does not have. */
    public Camera {
        List<Set<Direction>> aims = type.aims();
        if (!aims.contains(looks)) {
            throw new IllegalArgumentException(type + " cannot look " + looks);
        }
        looks = aims.get(aims.indexOf(looks));
    }
}
