package gichul.contract;

import java.math.BigDecimal;
import java.util.Map;

/**
 * The time and memory that the contest allows a C++ program.
 *
 * @param ofCodetree whether the limits are Codetree's. Those are inferred from where the site cut submissions off, and
 *     its tests are often far smaller than the task allows.
 * @param secondsByLanguage the time limit of each language that does not get its usual extra time, by its id
 */
public record ContestLimits(double seconds, int megabytes, boolean ofCodetree, Map<String, Double> secondsByLanguage) {
    public static final ContestLimits OF_THE_EXAM = of(3, 256);
    public static final ContestLimits OF_CODETREE = of(1, 80).onCodetree();

    /** Under a shorter limit, starting a process and a busy machine could fail a right program. */
    private static final double LEAST_SECONDS_JUDGED = 1;

    public static ContestLimits of(double seconds, int megabytes) {
        return new ContestLimits(seconds, megabytes, false, Map.of());
    }

    public ContestLimits onCodetree() {
        return new ContestLimits(seconds, megabytes, true, secondsByLanguage);
    }

    public ContestLimits withNoExtraTime() {
        return withSeconds(seconds, seconds, seconds);
    }

    public ContestLimits withSeconds(double java, double python, double pypy) {
        return new ContestLimits(seconds, megabytes, ofCodetree, Map.of("java", java, "python", python, "pypy", pypy));
    }

    /** Returns the time from which a verdict's limit is worked out, with every language's usual extra. */
    public double secondsJudged() {
        return Math.max(ofCodetree ? OF_THE_EXAM.seconds : LEAST_SECONDS_JUDGED, seconds);
    }

    /** Codetree's limit is only inferred, so a verdict allows at least the exam's memory. */
    public int megabytesJudged() {
        return ofCodetree ? Math.max(OF_THE_EXAM.megabytes, megabytes) : megabytes;
    }

    public boolean isStricterThanJudged() {
        return seconds < secondsJudged() || !secondsByLanguage.isEmpty();
    }

    public static String text(double seconds) {
        return BigDecimal.valueOf(seconds).stripTrailingZeros().toPlainString();
    }
}
