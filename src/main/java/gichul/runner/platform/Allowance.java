package gichul.runner.platform;

import java.time.Duration;

/** What one process may use: CPU time, resident memory and stack. */
public record Allowance(Duration time, int memoryMegabytes, int stackMegabytes) {
    public static final Allowance COMPILER = new Allowance(Duration.ofSeconds(30), 2048, 64);

    /** No right answer comes near this. */
    public static final int OUTPUT_BYTES = 4 << 20;

    /** How much longer than its time a program may take by sleeping or waiting. */
    static final Duration IDLE = Duration.ofSeconds(1);

    /** A program is stopped only this far past its memory, so that endless recursion overflows the stack first. */
    private static final int MEMORY_SLACK_MEGABYTES = 64;

    public Allowance withTime(Duration other) {
        return new Allowance(other, memoryMegabytes, stackMegabytes);
    }

    long stopAtKilobytes() {
        return (memoryMegabytes + MEMORY_SLACK_MEGABYTES) * 1024L;
    }
}
