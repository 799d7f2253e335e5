package gichul.contract;

import java.time.Duration;
import java.util.concurrent.CancellationException;

/** The moment at which a solver's or a search's time is up. */
public final class Deadline {
    /** A century: as good as no limit, and still a count of nanoseconds that fits a long. */
    public static final Duration NO_LIMIT = Duration.ofDays(36_500);

    private final long endNanos;

    public Deadline(Duration fromNow) {
        endNanos = System.nanoTime() + (fromNow.compareTo(NO_LIMIT) < 0 ? fromNow : NO_LIMIT).toNanos();
    }

    /**
     * Returns whether the time is up. Every long loop asks, so this is also where an interrupt is noticed.
     *
     * @throws CancellationException if this thread is interrupted; it stays so
     */
    public boolean passed() {
        stopIfInterrupted();
        return secondsLeft() <= 0;
    }

    public double secondsLeft() {
        return (endNanos - System.nanoTime()) / 1e9;
    }

    /** For work that has to finish even when the time is up. */
    public static void stopIfInterrupted() {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException("the solving thread was interrupted");
        }
    }
}
