package gichul.problems.gears;

/**
 * One move.
 *
 * @param gear the gear that is turned by hand, from 1 on the left to 4
 * @param clockwise false for counter-clockwise
 */
public record Turn(int gear, boolean clockwise) {
    /** Rejects a gear that does not exist. */
    public Turn {
        if (gear < 1 || gear > GearTrain.GEARS) {
            throw new IllegalArgumentException("there is no gear " + gear);
        }
    }

    /** Returns the input's code for the direction. */
    int spin() {
        return clockwise ? 1 : -1;
    }
}
