package gichul.judge;

import gichul.problem.Mistake;
import gichul.text.Printable;
import java.util.Optional;

/**
 * The end of an inquiry into a failure.
 *
 * @param form the runnable mistake that the program matches, if the diagnosis names one
 */
record Finding<I>(Failure<I> failure, Optional<Diagnosis> diagnosis, Optional<Mistake.Form<I>> form) {
    static <I> Finding<I> of(Failure<I> failure, Optional<Diagnosis> diagnosis) {
        return new Finding<>(failure, unsteadiness(failure).or(() -> diagnosis), Optional.empty());
    }

    /** A program that varies on one input matches nothing, so this comes before any other diagnosis. */
    private static Optional<Diagnosis> unsteadiness(Failure<?> failure) {
        return failure.otherwise().map(other -> Diagnosis.of("nondeterministic", gist(failure.trial()), gist(other)));
    }

    private static Object gist(Trial trial) {
        return trial.answered()
                ? '"' + Printable.line(Printable.shortened(trial.output().strip(), 40)) + '"'
                : trial.verdict().text();
    }
}
