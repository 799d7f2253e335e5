package gichul.judge.diagnose;

import gichul.contract.Case;
import gichul.contract.Checker;
import gichul.contract.Problem;
import gichul.judge.run.FailingInput;
import gichul.judge.run.JudgeTexts;
import gichul.judge.run.RunResult;
import gichul.judge.run.Verdict;
import gichul.text.Message;
import gichul.text.Printable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * The first command of a counterexample whose output is wrong.
 *
 * @param line its line of the input, counted from 1
 * @param printed the program's line for it, or else as many of the program's values as the command should print; empty if the output ends before them
 */
public record WrongCommand(int line, String command, String expected, String printed) {
    private static final int SHOWN_CHARACTERS = 60;

    /** Returns nothing unless the input is a single case whose commands print a line each. */
    static <I> Optional<WrongCommand> in(FailingInput<I> failure, Problem<I> problem) {
        RunResult result = failure.result();
        if (result.verdict() != Verdict.WA
                || failure.cases().size() > 1
                || !problem.checker().equals(Checker.NONE)) {
            return Optional.empty();
        }
        Case<I> one = failure.last();
        List<Integer> printing = problem.linesThatPrint(one.instance());
        List<String> answers = one.answer().lines().toList();
        List<String> printed = RunResult.tokens(result.output());
        List<String> right = RunResult.tokens(result.expected());
        int wrong = Arrays.mismatch(right.toArray(), printed.toArray());
        // In the exam's format a count of cases comes before the input, and a label before the answer.
        int first = right.size() - RunResult.tokens(one.answer()).size();
        int linesAbove = first;
        for (int answer = 0; answer < answers.size() && printing.size() == answers.size() && wrong >= first; answer++) {
            int end = first + RunResult.tokens(answers.get(answer)).size();
            if (wrong < end) {
                int line = linesAbove + printing.get(answer);
                return Optional.of(new WrongCommand(
                        line,
                        result.input().lines().skip(line - 1L).findFirst().orElseThrow(),
                        answers.get(answer),
                        ownLine(result.output(), answers, answer)
                                .filter(any -> linesAbove == 0)
                                .orElse(String.join(" ", printed.subList(first, Math.min(end, printed.size()))))));
            }
            first = end;
        }
        return Optional.empty();
    }

    /**
     * Returns the program's own line for this answer, which may hold more or fewer values than the right one. The line
     * can be found only if the program prints one line for each answer.
     */
    static Optional<String> ownLine(String output, List<String> answers, int answer) {
        List<String> lines = output.strip()
                .lines()
                .map(line -> String.join(" ", RunResult.tokens(line)))
                .toList();
        boolean linesUp = lines.size() == answers.size()
                && lines.subList(0, answer).equals(answers.subList(0, answer))
                && !lines.get(answer).isEmpty();
        return linesUp ? Optional.of(lines.get(answer)) : Optional.empty();
    }

    public Message text() {
        return JudgeTexts.message(
                printed.isEmpty() ? "wrong-command.silent" : "wrong-command",
                line,
                shown(command),
                shown(expected),
                shown(printed));
    }

    /** Returns the input with an arrow at the end of this command's line. */
    public String markedIn(String input) {
        List<String> lines = new ArrayList<>(input.lines().toList());
        lines.set(line - 1, lines.get(line - 1) + "   ◀");
        return String.join("\n", lines);
    }

    private static String shown(String text) {
        return Printable.line(Printable.shortened(text, SHOWN_CHARACTERS));
    }
}
