package gichul.problems.gerrymandering;

import gichul.description.Input;
import gichul.kit.Simulation;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Tries every tilted rectangle, and keeps the one whose five districts are most even. O(N^6). */
class Gerrymandering extends Simulation {
    static final int NONE = 0;
    static final int MIDDLE = 5;

    private final Overlap overlap;
    final int side;
    final int[][] people;
    /** The plan that is shown: the best so far. */
    Optional<Plan> shown = Optional.empty();

    /** The statement's four numbers. Rows and columns count from 1 here, as they do there. */
    record Plan(int x, int y, int d1, int d2) {
        /** Returns how deep a cell lies inside district 5: 0 on its border, and a negative number outside. */
        int depth(int r, int c) {
            int sum = r + c - (x + y);
            int difference = r - c - (x - y);
            return Math.min(Math.min(sum, 2 * d2 - sum), Math.min(difference, 2 * d1 - difference));
        }
    }

    /**
     * Beside a long, thin district 5, a cell can meet the conditions of two opposite districts. Only the district on
     * the cell's own side keeps all districts connected. But some accepted solutions take the first or the last that
     * fits.
     */
    enum Overlap {
        OWN_SIDE,
        FIRST,
        LAST
    }

    Gerrymandering(Input input, Overlap overlap) {
        this.overlap = overlap;
        side = input.number("N");
        people = input.array("people");
    }

    @Override
    protected Object run() {
        beginSearch();
        int best = Integer.MAX_VALUE;
        for (Plan plan : plans()) {
            nextTurn();
            List<Integer> totals = totals(plan);
            int difference = Collections.max(totals) - Collections.min(totals);
            if (difference < best) {
                best = difference;
                shown = Optional.of(plan);
                phase("better", plan.x(), plan.y(), plan.d1(), plan.d2(), totals, difference);
            }
        }
        return best;
    }

    List<Plan> plans() {
        List<Plan> plans = new ArrayList<>();
        for (int x = 1; x <= side; x++) {
            for (int y = 1; y <= side; y++) {
                for (int d1 = 1; d1 < y; d1++) {
                    for (int d2 = 1; d2 <= Math.min(side - y, side - x - d1); d2++) {
                        plans.add(new Plan(x, y, d1, d2));
                    }
                }
            }
        }
        return plans;
    }

    List<Integer> totals(Plan plan) {
        int[] totals = new int[MIDDLE + 1];
        for (int r = 1; r <= side; r++) {
            for (int c = 1; c <= side; c++) {
                totals[district(plan, r, c)] += people[r - 1][c - 1];
            }
        }
        return List.of(totals[1], totals[2], totals[3], totals[4], totals[MIDDLE]);
    }

    /** A cell that none of the four corner districts takes is in the middle one. */
    int district(Plan plan, int r, int c) {
        if (isInMiddle(plan, r, c)) {
            return MIDDLE;
        }
        int first = MIDDLE;
        int last = MIDDLE;
        for (int district = 1; district < MIDDLE; district++) {
            if (claims(district, plan, r, c)) {
                first = Math.min(first, district);
                last = district;
            }
        }
        return switch (overlap) {
            case FIRST -> first;
            case LAST -> last;
            case OWN_SIDE -> (first == 1 ? r + c < plan.x() + plan.y() : r - c < plan.x() - plan.y()) ? first : last;
        };
    }

    boolean claims(int district, Plan plan, int r, int c) {
        int bottomColumn = plan.y() - plan.d1() + plan.d2();
        return switch (district) {
            case 1 -> r < plan.x() + plan.d1() && c <= plan.y();
            case 2 -> r <= plan.x() + plan.d2() && c > plan.y();
            case 3 -> r >= plan.x() + plan.d1() && c < bottomColumn;
            default -> r > plan.x() + plan.d2() && c >= bottomColumn;
        };
    }

    boolean isInMiddle(Plan plan, int r, int c) {
        return plan.depth(r, c) >= 0;
    }
}
