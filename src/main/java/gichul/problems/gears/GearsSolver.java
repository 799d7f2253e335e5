package gichul.problems.gears;

import java.util.ArrayList;
import java.util.List;

/** Turns the gears, move by move. */
public final class GearsSolver {
    private GearsSolver() {}

    /** Returns where the gears end, in O(moves). Each move first decides how every gear turns, and only then turns any. */
    public static Standing solve(GearTrain train) {
        List<Gear> gears = train.gears();
        for (Turn turn : train.turns()) {
            gears = turned(gears, spins(gears, turn));
        }
        return new Standing(gears);
    }

    /**
     * Returns each gear's spin: 1 for clockwise, -1 for counter-clockwise, or 0. The turning spreads outward on both
     * sides, and stops where two touching teeth have the same pole.
     */
    static int[] spins(List<Gear> gears, Turn turn) {
        int[] spins = new int[gears.size()];
        int first = turn.gear() - 1;
        spins[first] = turn.spin();
        for (int i = first; i > 0 && gears.get(i - 1).drives(gears.get(i)); i--) {
            spins[i - 1] = -spins[i];
        }
        for (int i = first; i + 1 < gears.size() && gears.get(i).drives(gears.get(i + 1)); i++) {
            spins[i + 1] = -spins[i];
        }
        return spins;
    }

    static List<Gear> turned(List<Gear> gears, int[] spins) {
        List<Gear> turned = new ArrayList<>();
        for (int i = 0; i < gears.size(); i++) {
            turned.add(gears.get(i).turned(spins[i]));
        }
        return turned;
    }
}
