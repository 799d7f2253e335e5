package gichul.judge;

import gichul.runner.platform.ResourceLimits;
import gichul.runner.platform.Run;
import gichul.text.Message;
import java.math.BigDecimal;
import java.util.Optional;

/** Says in a sentence how a verdict came about, and what the program used. */
record Summary(ResourceLimits resourceLimits, TimeLimits limits, boolean ownInput, boolean casesAsGiven, int cases) {
    Message of(Verdict verdict, Optional<? extends Explanation<?>> explanation) {
        if (explanation.isEmpty()) {
            Message what = Judge.TEXTS.message("did." + verdict);
            return verdict == Verdict.CE
                    ? what
                    : Judge.TEXTS.message(ownInput ? "summary.own-input" : "summary.all-cases", what, cases);
        }
        FailingInput<?> failure = explanation.get().failure();
        Message what = Judge.TEXTS.message(
                failure.result().wasAsleep() ? "did.wait" : "did." + verdict,
                resourceLimits
                        .withTime(limits.scaled(limits.unscaled(failure.cases())))
                        .seconds(),
                resourceLimits.memoryMegabytes(),
                ResourceLimits.OUTPUT_BYTES >> 20);
        if (ownInput) {
            return Judge.TEXTS.message("summary.own-input", what);
        }
        return failure.cases().size() > 1
                ? Judge.TEXTS.message("summary.together", what, failure.cases().size())
                : Judge.TEXTS.message(
                        explanation.get().shrunk()
                                ? "summary.shrunk"
                                : casesAsGiven ? "summary.shortest" : "summary.one-case",
                        what,
                        cases);
    }

    Message usage(Run.Usage used) {
        Message usage = Judge.TEXTS.message(
                used.sampled() ? "usage-sampled" : "usage",
                used.cpuMillis(),
                used.peakKilobytes() == 0 ? "?" : (used.peakKilobytes() + 1023) / 1024,
                resourceLimits.seconds(),
                resourceLimits.memoryMegabytes());
        String scale = BigDecimal.valueOf(limits.scale()).stripTrailingZeros().toPlainString();
        return limits.scale() > 1 ? Judge.TEXTS.message("both", usage, Judge.TEXTS.message("scaled", scale)) : usage;
    }
}
