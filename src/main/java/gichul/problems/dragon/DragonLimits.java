package gichul.problems.dragon;

import gichul.description.BrokenLimits;
import gichul.grid.Direction;
import gichul.grid.Point;
import gichul.text.Texts;

/** The contest's limits, and the check that every curve stays on the grid. */
final class DragonLimits {
    static final int CONTEST_CURVES = 20;
    static final int CONTEST_GENERATION = 10;

    /** The contest's points have both coordinates from 0 to this. */
    static final int EDGE = 100;

    private static final Texts TEXTS = DragonProblem.TEXTS;

    /** Every curve has left the contest's grid by this generation, so no later one needs to be walked. */
    private static final int GENERATION_THAT_NEVER_FITS = 14;

    private DragonLimits() {}

    static void checkStaysOnGrid(DragonCurves input, BrokenLimits limits) {
        int number = 0;
        for (Curve curve : input.curves()) {
            number++;
            Point here = curve.start();
            // A start off the grid is already out of its range.
            if (!isOnGrid(here)) {
                continue;
            }
            for (Direction step :
                    Walk.steps(curve.direction(), Math.min(curve.generation(), GENERATION_THAT_NEVER_FITS))) {
                here = isOnGrid(here) ? here.step(step) : here;
            }
            limits.at("curves", number - 1)
                    .require(isOnGrid(here), TEXTS.message("leaves", number, here.x(), here.y()));
        }
    }

    static boolean isOnGrid(Point point) {
        return 0 <= point.x() && point.x() <= EDGE && 0 <= point.y() && point.y() <= EDGE;
    }
}
