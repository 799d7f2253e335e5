package gichul.judge.diagnose;

import gichul.contract.Case;
import gichul.contract.Checker;
import gichul.contract.Mistake;
import gichul.contract.Problem;
import gichul.contract.SolveOptions;
import gichul.judge.run.FailingInput;
import gichul.judge.run.JudgeTexts;
import gichul.judge.run.RunResult;
import gichul.judge.run.Verdict;
import gichul.picture.Scene;
import gichul.text.Message;
import gichul.text.Printable;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A failure to show, and what explains it.
 *
 * @param shrunk whether smaller failing inputs were searched for
 * @param form the runnable mistake that the program matches, if the diagnosis names one
 */
public record Explanation<I>(
        FailingInput<I> failure, boolean shrunk, Optional<Diagnosis> diagnosis, Optional<Mistake.Form<I>> form) {
    public static <I> Explanation<I> of(FailingInput<I> failure, boolean shrunk, Optional<Diagnosis> diagnosis) {
        return new Explanation<>(failure, shrunk, unsteadiness(failure).or(() -> diagnosis), Optional.empty());
    }

    /**
     * No mistake can be matched to a program whose results vary on one input, so this diagnosis comes before any other.
     */
    private static Optional<Diagnosis> unsteadiness(FailingInput<?> failure) {
        return failure.otherwise().map(other -> Diagnosis.of("nondeterministic", gist(failure.result()), gist(other)));
    }

    private static Object gist(RunResult result) {
        return result.answered()
                ? '"' + Printable.line(Printable.shortened(result.output().strip(), 40)) + '"'
                : result.verdict().text();
    }

    /** The end of the right run is omitted where a moment of that run is drawn in its place. */
    public Counterexample counterexample(Problem<I> problem, boolean omitsTheEnd) {
        RunResult result = failure.result();
        Optional<WrongCommand> command = WrongCommand.in(failure, problem);
        boolean marksTheDifference = command.isEmpty()
                && !problem.policies().hasSteps()
                && result.verdict() == Verdict.WA
                && problem.checker().equals(Checker.NONE);
        return new Counterexample(
                result.input(),
                result.expected(),
                result.shownOutput(),
                () -> picture(problem, omitsTheEnd),
                remark(problem),
                marksTheDifference ? OutputDifference.between(result.expected(), result.output()) : Optional.empty(),
                command,
                failure.cases().stream().map(Case::input).toList());
    }

    private Optional<Message> remark(Problem<I> problem) {
        RunResult result = failure.result();
        Optional<Message> objection = result.verdict() == Verdict.WA
                ? problem.checker().objection(result.input(), result.expected(), result.output())
                : Optional.empty();
        return Stream.concat(problem.remarkOn(failure.last().instance()).stream(), objection.stream())
                .reduce((one, next) -> JudgeTexts.message("both", one, next));
    }

    /**
     * Draws the mistaken run beside the right one, or else the right run alone. A mistake that is only slow ends as the
     * right run does, so it gets no picture of its own.
     */
    private Scene picture(Problem<I> problem, boolean omitsTheEnd) {
        Case<I> shown = failure.last();
        return form.filter(mistaken -> mistaken.failsOn(shown)
                        && !mistaken.run(shown.instance()).isOnlySlow())
                .flatMap(mistaken -> mistaken.picture(shown.instance()))
                .orElseGet(() -> {
                    if (omitsTheEnd || !problem.canTrace(shown.instance())) {
                        return new Scene(Scene.literal(""), List.of());
                    }
                    Scene right = problem.story(shown.instance(), SolveOptions.standard())
                            .solution();
                    return problem.policies().hasSteps()
                            ? new Scene(JudgeTexts.message("right-run", right.caption()), right.panels())
                            : right;
                });
    }
}
