package gichul.problems.resignation;

import java.util.ArrayList;
import java.util.List;

/** Picks the jobs that pay the most before the last day is over. */
public final class ResignationSolver {
    private ResignationSolver() {}

    /**
     * Returns a best schedule, in O(days). The most that can be earned from a day on does not depend on what came
     * before, so it is worked out once for each day, from the last to the first.
     */
    public static Schedule solve(Offers offers) {
        long[] best = bestFromEachDay(offers);
        List<Integer> taken = new ArrayList<>();
        int day = 1;
        while (day <= offers.lastDay()) {
            if (best[day] == best[day + 1]) {
                day++;
            } else {
                taken.add(day);
                day = offers.dayAfter(day);
            }
        }
        return new Schedule(best[1], taken);
    }

    /** Returns the most pay from each day on, for the days from 1 to the one after the last. */
    static long[] bestFromEachDay(Offers offers) {
        long[] best = new long[offers.lastDay() + 2];
        for (int day = offers.lastDay(); day >= 1; day--) {
            best[day] = best[day + 1];
            if (offers.fits(day)) {
                best[day] = Math.max(best[day], offers.on(day).pay() + best[offers.dayAfter(day)]);
            }
        }
        return best;
    }
}
