package gichul.judge;

import gichul.runner.WarmRun;
import gichul.runner.platform.Allowance;
import gichul.runner.platform.Run;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringTokenizer;

/**
 * What the learner's program did on one input.
 *
 * @param output cut in the middle if it is long
 * @param fresh the process's record, unless this was a warm run
 */
record Trial(String input, String expected, Verdict verdict, String output, long millis, Optional<Run> fresh) {
    /** More than any right output has. */
    private static final int MAX_TOKENS = 50_000;

    private static final int KEPT_CHARACTERS = 2000;

    static Trial of(String input, String expected, Run run, Allowance allowance) {
        // Thousands of trials are kept, and a program may print megabytes in each.
        Verdict verdict = Verdict.of(run, allowance, expected);
        Run kept = new Run(
                run.ending(),
                run.code(),
                "",
                verdict == Verdict.RE || run.output().isBlank() ? run.errors() : "",
                run.usage());
        return new Trial(
                input, expected, verdict, cut(run.output()), run.usage().cpuMillis(), Optional.of(kept));
    }

    static Trial of(String input, String expected, WarmRun run) {
        Verdict verdict = run.succeeded() ? Verdict.of(run.output(), expected) : Verdict.RE;
        return new Trial(input, expected, verdict, cut(run.output()), run.took().toMillis(), Optional.empty());
    }

    static List<String> tokens(String text) {
        List<String> tokens = new ArrayList<>();
        StringTokenizer words = new StringTokenizer(text, " \t\n\r\f\013");
        while (words.hasMoreTokens() && tokens.size() < MAX_TOKENS) {
            tokens.add(words.nextToken());
        }
        return tokens;
    }

    private static String cut(String output) {
        return output.length() <= 2 * KEPT_CHARACTERS
                ? output
                : output.substring(0, KEPT_CHARACTERS) + "\n…\n" + output.substring(output.length() - KEPT_CHARACTERS);
    }

    boolean failed() {
        return verdict != Verdict.AC;
    }

    /** Returns whether the program ended normally, so that its output is its answer. */
    boolean answered() {
        return verdict == Verdict.AC || verdict == Verdict.WA;
    }

    /** Returns whether it was stopped before it could answer or crash. */
    boolean wasCutShort() {
        return verdict == Verdict.TLE || verdict == Verdict.OLE;
    }

    /** Time and memory vary too much between runs to shrink by. */
    boolean canBeShrunk() {
        return verdict == Verdict.WA || verdict == Verdict.RE;
    }

    boolean agreesWith(Trial other) {
        return answered() == other.answered() && (!answered() || tokens(output).equals(tokens(other.output)));
    }
}
