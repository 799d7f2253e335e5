package gichul.problems.dragon;

import java.util.List;

/**
 * One input of the problem.
 *
 * @param curves up to 1,000 curves, which may overlap
 */
public record DragonCurves(List<Curve> curves) {
    static final int MAX_CURVES = 1000;

    /** Copies the list, and rejects one past the limit. */
    public DragonCurves {
        if (curves.size() > MAX_CURVES) {
            throw new IllegalArgumentException(curves.size() + " curves are more than " + MAX_CURVES);
        }
        curves = List.copyOf(curves);
    }

    /** Returns the input made of these curves. */
    public static DragonCurves of(Curve... curves) {
        return new DragonCurves(List.of(curves));
    }
}
