package gichul.problems.gears;

/**
 * A gear as it stands.
 *
 * @param teeth eight digits, clockwise from the top: 0 for an N pole and 1 for an S pole
 */
public record Gear(String teeth) {
    static final int TEETH = 8;
    static final int TOP = 0;
    static final int RIGHT = 2;
    static final int LEFT = 6;

    /** Rejects anything but eight zeros and ones. */
    public Gear {
        boolean poles = teeth.length() == TEETH;
        for (int i = 0; poles && i < TEETH; i++) {
            poles = teeth.charAt(i) == '0' || teeth.charAt(i) == '1';
        }
        if (!poles) {
            throw new IllegalArgumentException("a gear is eight digits, each 0 or 1, not " + teeth);
        }
    }

    boolean isSouth(int tooth) {
        return teeth.charAt(tooth) == '1';
    }

    boolean drives(Gear onTheRight) {
        return isSouth(RIGHT) != onTheRight.isSouth(LEFT);
    }

    /** Takes 1 for clockwise, -1 for counter-clockwise or 0 for standing still. */
    Gear turned(int spin) {
        int newTop = Math.floorMod(-spin, TEETH);
        return spin == 0 ? this : new Gear(teeth.substring(newTop).concat(teeth.substring(0, newTop)));
    }
}
