package gichul.judge.slow;

import static gichul.judge.slow.Slowness.TEXTS;

import gichul.text.Message;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;

/**
 * How a program's time grows with its input.
 *
 * @param exponent 1 if twice the size takes twice as long, and 2 if it takes four times as long
 * @param unit what was scaled
 */
public record Growth(double exponent, Message unit) {
    private static final int POINTS = 3;

    /** Two runs that differ less than this, in size and in time alike, are too close to tell anything. */
    private static final double MIN_RATIO = 1.9;

    /** Timing is noisy, so an exponent this near a whole number is put into words as that number. */
    private static final double NEAR_A_WHOLE = 0.3;

    private static final int STEEPEST_NAMED = 3;
    private static final int STEEPEST_COUNTED = 4;

    /** Inputs that were not cut from the same one are trusted only if three of them agree this well. */
    private static final double MAX_BEND = 0.6;

    /** The time that a run took beyond starting up, on this share of the whole input. */
    record Point(double share, long millis) {
        double slopeTo(Point larger) {
            return Math.log((double) larger.millis / millis) / Math.log(larger.share / share);
        }

        Point less(long spent) {
            return new Point(share, millis - spent);
        }
    }

    /**
     * Fits the growth to the largest of the points, which come in order of size. Returns nothing if the times do not
     * rise, or if they predict far less than {@code wholeMillis}, the least that the whole input took. The smaller
     * inputs then lack what makes the program slow. Each point may include up to {@code warmUpMillis} of just-in-time
     * compiling.
     */
    static Optional<Growth> of(List<Point> all, long wholeMillis, long warmUpMillis, boolean areAlike, Message unit) {
        List<Point> points = withoutWarmUp(all.subList(Math.max(0, all.size() - POINTS), all.size()), warmUpMillis);
        if (points.size() < (areAlike ? 2 : POINTS)) {
            return Optional.empty();
        }
        Point first = points.get(0);
        Point last = points.get(points.size() - 1);
        double exponent = first.slopeTo(last);
        boolean areApart = last.share() >= MIN_RATIO * first.share() || last.millis() >= 2 * MIN_RATIO * first.millis();
        boolean isStraight = areAlike || Math.abs(bendOf(points)) <= MAX_BEND;
        boolean explainsTheWhole = last.millis() * Math.pow(1 / last.share(), exponent + 0.5) >= wholeMillis / 3.0;
        // The time on the whole input gives a lower bound for the exponent, even if the program was stopped on it.
        double floor = MIN_RATIO * last.share() <= 1 ? last.slopeTo(new Point(1, Math.max(1, wholeMillis))) : 0;
        // If the bound is above the fitted exponent but near 1, it shows only that the fit is wrong. It does not show
        // that the time is linear.
        boolean isKnown = exponent >= floor || floor > 1 + NEAR_A_WHOLE;
        return exponent > 0 && areApart && isStraight && explainsTheWhole && isKnown
                ? Optional.of(new Growth(Math.round(Math.max(exponent, floor) * 10) / 10.0, unit))
                : Optional.empty();
    }

    /**
     * Just-in-time compiling costs about the same on each input, which makes the curve look flatter at its lower end.
     * This subtracts as much time as makes both steps equally steep, but leaves at least a third of the shortest time.
     */
    private static List<Point> withoutWarmUp(List<Point> points, long warmUpMillis) {
        if (points.size() < POINTS) {
            return points;
        }
        long shortest = points.stream().mapToLong(Point::millis).min().orElseThrow();
        long most = Math.min(warmUpMillis, 2 * shortest / 3);
        return LongStream.range(0, most)
                .mapToObj(spent -> less(points, spent))
                .filter(lowered -> bendOf(lowered) <= 0)
                .findFirst()
                .orElseGet(() -> less(points, most));
    }

    private static List<Point> less(List<Point> points, long spent) {
        return points.stream().map(point -> point.less(spent)).toList();
    }

    /** Returns how much steeper the second step is than the first. */
    private static double bendOf(List<Point> points) {
        return points.get(1).slopeTo(points.get(2)) - points.get(0).slopeTo(points.get(1));
    }

    public Message text() {
        long whole = Math.round(exponent);
        if (whole >= 1 && whole <= STEEPEST_NAMED && Math.abs(exponent - whole) <= NEAR_A_WHOLE + 1e-9) {
            return TEXTS.message("growth." + whole, unit);
        }
        if (exponent > STEEPEST_COUNTED) {
            return TEXTS.message("growth.steep", unit);
        }
        return exponent < 1
                ? TEXTS.message("growth.flat", unit)
                : TEXTS.message("growth", unit, Math.round(Math.pow(2, exponent)));
    }
}
