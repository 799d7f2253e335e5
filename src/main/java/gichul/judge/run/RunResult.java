package gichul.judge.run;

import gichul.contract.Checker;
import gichul.runner.WarmRun;
import gichul.runner.platform.ResourceLimits;
import gichul.runner.platform.Run;
import gichul.text.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringTokenizer;

/**
 * What the learner's program did on one input.
 *
 * @param output cut in the middle if it is far longer than the right one
 * @param layout how it is set out differently from the right one, if its values are right
 * @param millis its CPU time
 * @param fresh the process's record, unless this was a warm run
 */
public record RunResult(
        String input,
        String expected,
        Verdict verdict,
        String output,
        Optional<Message> layout,
        long millis,
        Optional<Run> fresh) {
    private static final int KEPT_CHARACTERS = 2000;
    private static final String GAP = "\n…\n";

    public static RunResult of(String input, String expected, Run run, ResourceLimits resourceLimits, Checker checker) {
        // Thousands of results are kept, and a program may print megabytes in each.
        Verdict verdict = Verdict.of(run, resourceLimits, expected).checked(checker, input, expected, run.output());
        String output = cut(run.output(), expected.length() + KEPT_CHARACTERS);
        String errors = !run.succeeded() || run.output().isBlank() ? run.errors() : cut(run.errors(), KEPT_CHARACTERS);
        Run kept = new Run(run.ending(), run.code(), output, errors, run.usage());
        return new RunResult(
                input,
                expected,
                verdict,
                output,
                layoutOf(run.output(), expected, checker),
                run.usage().cpuMillis(),
                Optional.of(kept));
    }

    static RunResult of(String input, String expected, WarmRun run, Checker checker) {
        Verdict verdict = run.succeeded()
                ? Verdict.of(run.output(), expected).checked(checker, input, expected, run.output())
                : Verdict.RE;
        String output = cut(run.output(), expected.length() + KEPT_CHARACTERS);
        return new RunResult(
                input,
                expected,
                verdict,
                output,
                layoutOf(run.output(), expected, checker),
                run.took().toMillis(),
                Optional.empty());
    }

    private static Optional<Message> layoutOf(String output, String expected, Checker checker) {
        return checker.equals(Checker.NONE) && Verdict.of(output, expected) == Verdict.AC
                ? Layout.difference(expected, output)
                : Optional.empty();
    }

    /** Returns this result with the verdict WA if only its layout is wrong. */
    public RunResult mindingLayout() {
        return verdict == Verdict.AC && layout.isPresent()
                ? new RunResult(input, expected, Verdict.WA, output, layout, millis, fresh)
                : this;
    }

    public static List<String> tokens(String text) {
        List<String> tokens = new ArrayList<>();
        for (StringTokenizer words = words(text); words.hasMoreTokens(); ) {
            tokens.add(words.nextToken());
        }
        return tokens;
    }

    static StringTokenizer words(String text) {
        return new StringTokenizer(text, " \t\n\r\f\013");
    }

    private static String cut(String text, int eachEnd) {
        return text.length() <= 2 * eachEnd
                ? text
                : text.substring(0, eachEnd) + GAP + text.substring(text.length() - eachEnd);
    }

    /** Returns whether the middle of its output or of its standard error may have been left out. */
    public boolean wasCut() {
        return output.contains(GAP)
                || fresh.filter(run -> run.errors().contains(GAP)).isPresent();
    }

    public String shownOutput() {
        return cut(output, KEPT_CHARACTERS);
    }

    public boolean failed() {
        return verdict != Verdict.AC;
    }

    /** Returns whether the program ended normally, so that its output is its answer. */
    public boolean answered() {
        return verdict == Verdict.AC || verdict == Verdict.WA;
    }

    /** Returns whether it was stopped before it could answer or crash. */
    public boolean wasCutShort() {
        return verdict == Verdict.TLE || verdict == Verdict.OLE;
    }

    /** Returns whether it used too much time, memory or output while computing. */
    public boolean passedALimit() {
        return (wasCutShort() || verdict == Verdict.MLE) && !wasAsleep();
    }

    /** Returns whether a quicker or leaner program of the same logic would have got further. */
    public boolean wasTooCostly() {
        return passedALimit() && verdict != Verdict.OLE;
    }

    /** Returns whether it was stopped for waiting, and not for computing too long. */
    public boolean wasAsleep() {
        return fresh.filter(run -> run.ending() == Run.Ending.ASLEEP).isPresent();
    }

    /** Returns whether the output starts with the right answer, whatever happened afterwards. */
    public boolean printedTheAnswer() {
        List<String> printed = tokens(output);
        List<String> right = tokens(expected);
        return printed.size() >= right.size()
                && printed.subList(0, right.size()).equals(right);
    }

    /** Time and memory vary too much between runs to shrink by. */
    public boolean canBeShrunk() {
        return verdict == Verdict.WA || verdict == Verdict.RE;
    }

    boolean agreesWith(RunResult other) {
        return answered() == other.answered() && (!answered() || tokens(output).equals(tokens(other.output)));
    }
}
