package gichul.judge;

import gichul.contract.Case;
import gichul.contract.Checker;
import gichul.contract.Mistake;
import gichul.contract.Problem;
import gichul.contract.SolveOptions;
import gichul.picture.Scene;
import gichul.text.Printable;
import java.util.Optional;

/**
 * A failure to show, and what explains it.
 *
 * @param shrunk whether smaller failing inputs were searched for
 * @param form the runnable mistake that the program matches, if the diagnosis names one
 */
record Explanation<I>(
        FailingInput<I> failure, boolean shrunk, Optional<Diagnosis> diagnosis, Optional<Mistake.Form<I>> form) {
    static <I> Explanation<I> of(FailingInput<I> failure, boolean shrunk, Optional<Diagnosis> diagnosis) {
        return new Explanation<>(failure, shrunk, unsteadiness(failure).or(() -> diagnosis), Optional.empty());
    }

    Explanation<I> asShrunk() {
        return new Explanation<>(failure, true, diagnosis, form);
    }

    /** A program that varies on one input matches nothing, so this comes before any other diagnosis. */
    private static Optional<Diagnosis> unsteadiness(FailingInput<?> failure) {
        return failure.otherwise().map(other -> Diagnosis.of("nondeterministic", gist(failure.result()), gist(other)));
    }

    private static Object gist(RunResult result) {
        return result.answered()
                ? '"' + Printable.line(Printable.shortened(result.output().strip(), 40)) + '"'
                : result.verdict().text();
    }

    Counterexample counterexample(Problem<I> problem) {
        RunResult result = failure.result();
        boolean marksTheDifference = problem.facts().isOwn()
                && result.verdict() == Verdict.WA
                && problem.checker().equals(Checker.NONE);
        return new Counterexample(
                result.input(),
                result.expected(),
                result.shownOutput(),
                () -> picture(problem),
                problem.remarkOn(failure.last().instance()),
                marksTheDifference ? OutputDifference.between(result.expected(), result.output()) : Optional.empty(),
                failure.cases().stream().map(Case::input).toList());
    }

    /** A mistake that is only slow ends as the right run does, so there is nothing to set beside that. */
    private Scene picture(Problem<I> problem) {
        Case<I> shown = failure.last();
        return form.filter(mistaken -> mistaken.failsOn(shown)
                        && !mistaken.run(shown.instance()).isOnlySlow())
                .flatMap(mistaken -> mistaken.picture(shown.instance()))
                .orElseGet(() -> {
                    Scene right = problem.story(shown.instance(), SolveOptions.standard())
                            .solution();
                    return problem.facts().isOwn()
                            ? right
                            : new Scene(Judge.TEXTS.message("right-run", right.caption()), right.panels());
                });
    }
}
