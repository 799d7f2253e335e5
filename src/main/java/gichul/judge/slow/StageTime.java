package gichul.judge.slow;

import gichul.runner.platform.CpuAccount;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.function.BooleanSupplier;

/**
 * Budgets of CPU time that count this thread's own work as well as the programs' runs, since cutting a long input down
 * takes about as long as a run on it. They must be made and tested on one thread.
 */
final class StageTime {
    private long charged = ownMillis();

    /** Returns a test of whether this much has been spent from now on. */
    BooleanSupplier budget(Duration time) {
        BooleanSupplier isSpent = CpuAccount.budget(time);
        return () -> {
            long now = ownMillis();
            CpuAccount.charge(now - charged);
            charged = now;
            return isSpent.getAsBoolean();
        };
    }

    private static long ownMillis() {
        return Duration.ofNanos(ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime())
                .toMillis();
    }
}
