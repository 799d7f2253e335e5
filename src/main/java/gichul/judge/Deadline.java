package gichul.judge;

import java.util.concurrent.TimeUnit;

/** The end of a time budget. */
record Deadline(long nanos) {
    static Deadline inSeconds(int seconds) {
        return new Deadline(System.nanoTime() + TimeUnit.SECONDS.toNanos(seconds));
    }

    boolean hasPassed() {
        return System.nanoTime() - nanos > 0;
    }
}
