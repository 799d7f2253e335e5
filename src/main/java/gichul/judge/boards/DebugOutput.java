package gichul.judge.boards;

import gichul.contract.Case;
import gichul.contract.Problem;
import gichul.contract.Trace;
import gichul.judge.run.RunResult;
import gichul.judge.run.Verdict;
import gichul.runner.platform.Run;
import gichul.text.UserError;
import java.util.ArrayList;
import java.util.List;

/**
 * The debug prints of a program on the input that is shown.
 *
 * @param errors its standard error, unless that is shown with a crash
 */
public record DebugOutput(String errors, BoardComparison boards) {
    public static final DebugOutput NONE = new DebugOutput("", BoardComparison.NONE);

    public static <I> DebugOutput of(Problem<I> problem, List<Case<I>> cases, RunResult result, Run whole) {
        return new DebugOutput(
                result.verdict() == Verdict.RE ? "" : whole.errors(),
                result.failed() ? compare(problem, cases, streams(result, whole)) : BoardComparison.NONE);
    }

    private static List<PrintedBoards> streams(RunResult result, Run whole) {
        List<PrintedBoards> streams = new ArrayList<>();
        if (!whole.errors().isBlank()) {
            // The middle of a long standard error is lost, and the boards after it cannot be lined up.
            String start = whole.errors().split("\n\\.\\.\\.\n", -1)[0];
            streams.add(PrintedBoards.onStandardError(
                    start.length() < whole.errors().length()
                            ? start.substring(0, start.lastIndexOf('\n') + 1)
                            : start));
        }
        if (whole.output().lines().count() > result.expected().lines().count() + 1) {
            streams.add(PrintedBoards.amongAnswers(whole.output(), result.expected()));
        }
        return streams;
    }

    private static <I> BoardComparison compare(Problem<I> problem, List<Case<I>> cases, List<PrintedBoards> streams) {
        if (streams.isEmpty()) {
            return BoardComparison.NONE;
        }
        if (cases.size() > 1) {
            return unable("several-cases", streams);
        }
        try {
            Trace trace = problem.trace(cases.get(0).instance());
            return new FirstDifference(trace, problem.facts().texts()).with(streams);
        } catch (UserError untraceable) {
            return unable("no-trace", streams);
        }
    }

    private static BoardComparison unable(String reason, List<PrintedBoards> streams) {
        return streams.stream().anyMatch(printed -> printed.largestBlock().isPresent())
                ? BoardComparison.saying(reason)
                : BoardComparison.NONE;
    }
}
