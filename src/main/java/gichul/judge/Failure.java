package gichul.judge;

import gichul.problem.Case;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * An input on which the program failed in a fresh process.
 *
 * @param cases what the input holds: one case, or several in the exam's format
 * @param otherwise another run on the same input that came out differently, if there was one
 */
record Failure<I>(List<Case<I>> cases, Trial trial, Optional<Trial> otherwise) {
    private static final int REPEATS = 4;
    private static final int QUICK_MILLIS = 400;

    /** Repeats a failed trial in fresh processes. Returns nothing if it was a warm run that they all contradict. */
    static <I> Optional<Failure<I>> confirm(List<Case<I>> cases, Trial seen, Trials<I> trials, Crew crew) {
        List<Trial> fresh = new ArrayList<>(List.of(seen.fresh().isPresent() ? seen : trials.fresh(cases)));
        Trial first = fresh.get(0);
        if (!first.wasCutShort() && first.millis() < QUICK_MILLIS) {
            fresh.addAll(crew.map(Collections.nCopies(REPEATS, cases), trials::fresh));
        }
        Optional<Trial> failed = fresh.stream().filter(Trial::failed).findFirst();
        return failed.map(trial -> new Failure<>(
                cases,
                trial,
                fresh.stream().filter(other -> !other.agreesWith(trial)).findFirst()));
    }

    Case<I> last() {
        return cases.get(cases.size() - 1);
    }
}
