package gichul.problems.surveillance;

import gichul.text.Refusal;

/** Turns an office's cameras so that the fewest empty cells go unseen. */
public final class SurveillanceSolver {
    private static final int MAX_CAMERAS = 10;
    private static final int MAX_CELLS = 10_000;

    private SurveillanceSolver() {}

    /** Returns a best aiming, by a pruned search over coverage masks that visits at most 4^cameras combinations. */
    public static Aiming solve(Office office) {
        if (office.cameras().size() > MAX_CAMERAS || office.tiles().values().size() > MAX_CELLS) {
            throw new Refusal(SurveillanceProblem.TEXTS.message("too-large", MAX_CAMERAS, MAX_CELLS));
        }
        return new MaskSearch(office).solve();
    }
}
