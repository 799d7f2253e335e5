package gichul.judge.run;

import gichul.contract.Checker;
import gichul.runner.platform.ResourceLimits;
import gichul.runner.platform.Run;
import gichul.text.Message;
import java.util.StringTokenizer;

/** What an online judge would say. */
public enum Verdict {
    AC,
    WA,
    TLE,
    MLE,
    OLE,
    RE,
    CE;

    public Message text() {
        return JudgeTexts.message(name());
    }

    /** Returns the verdict on one run. It depends only on the arguments. */
    static Verdict of(Run run, ResourceLimits resourceLimits, String expected) {
        return switch (run.ending()) {
            case TOO_MUCH_OUTPUT -> OLE;
            case OUT_OF_TIME, ASLEEP -> TLE;
            case OUT_OF_MEMORY -> MLE;
            case EXITED, SIGNALLED -> {
                if (resourceLimits.isExceededBy(
                        run.usage().cpuMillis(), run.usage().peakKilobytes())) {
                    yield TLE;
                }
                if (!run.succeeded()) {
                    yield RE;
                }
                yield run.usage().peakKilobytes() > resourceLimits.memoryMegabytes() * 1024L
                        ? MLE
                        : of(run.output(), expected);
            }
        };
    }

    public static Verdict of(String output, String expected) {
        StringTokenizer printed = RunResult.words(output);
        StringTokenizer right = RunResult.words(expected);
        while (printed.hasMoreTokens() && right.hasMoreTokens()) {
            if (!printed.nextToken().equals(right.nextToken())) {
                return WA;
            }
        }
        return printed.hasMoreTokens() || right.hasMoreTokens() ? WA : AC;
    }

    /** An output that differs from the known answer may be another right one. */
    public Verdict checked(Checker checker, String input, String expected, String output) {
        return this == WA && checker.accepts(input, expected, output) ? AC : this;
    }
}
