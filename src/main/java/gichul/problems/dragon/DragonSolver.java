package gichul.problems.dragon;

import gichul.grid.Point;
import gichul.text.Refusal;
import java.math.BigInteger;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Counts the unit squares whose four corners all lie on dragon curves. */
public final class DragonSolver {
    /** {@link #draw} lists at most this many steps, all curves together. */
    private static final int MAX_DRAWN_STEPS = 1 << 18;

    private DragonSolver() {}

    /** Returns the number of squares. Walking the curves costs O(2^g) for each curve of generation g. */
    public static BigInteger countSquares(DragonCurves input) {
        return BigInteger.valueOf(draw(input)
                .orElseThrow(() -> new Refusal(DragonProblem.TEXTS.message("too-many-steps", MAX_DRAWN_STEPS)))
                .squares()
                .size());
    }

    /** Returns the curves' points and the counted squares, or nothing if the curves have over 262,144 steps in all. */
    public static Optional<Drawing> draw(DragonCurves input) {
        double steps = 0;
        for (Curve curve : input.curves()) {
            steps += Math.scalb(1.0, curve.generation());
        }
        if (steps > MAX_DRAWN_STEPS) {
            return Optional.empty();
        }
        List<List<Point>> paths = Walk.paths(input);
        List<Point> squares = Walk.squares(paths);
        squares.sort(Comparator.comparingLong(Point::y).thenComparingLong(Point::x));
        return Optional.of(new Drawing(paths, squares));
    }
}
