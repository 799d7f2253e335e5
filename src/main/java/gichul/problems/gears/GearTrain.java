package gichul.problems.gears;

import java.util.List;

/**
 * One input of the problem.
 *
 * @param gears four, from left to right
 * @param turns up to a million, in order
 */
public record GearTrain(List<Gear> gears, List<Turn> turns) {
    static final int GEARS = 4;
    static final int MAX_TURNS = 1_000_000;

    /** Copies the lists, and rejects wrong sizes. */
    public GearTrain {
        if (gears.size() != GEARS || turns.size() > MAX_TURNS) {
            throw new IllegalArgumentException("a train has " + GEARS + " gears and at most " + MAX_TURNS + " turns");
        }
        gears = List.copyOf(gears);
        turns = List.copyOf(turns);
    }
}
