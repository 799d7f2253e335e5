package gichul.judge;

import gichul.problem.Case;
import gichul.problem.Progress;
import gichul.runner.platform.Run;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;

/** Works through the cases, small ones first, to the first on which a fresh process fails. */
final class Search<I> {
    /** A second try at a longer limit would keep a hanging program's verdict waiting too long. */
    private static final Duration MAX_RETRIED_LIMIT = Duration.ofSeconds(3);

    /** How many of the slowest warm runs are repeated in fresh processes, to measure them and check the warm runner. */
    private static final int REMEASURED = 4;

    private final Trials<I> trials;
    private final Crew crew;
    private final Progress progress;
    private int tried;

    Search(Trials<I> trials, Crew crew, Progress progress) {
        this.trials = trials;
        this.crew = crew;
        this.progress = progress;
    }

    /** Returns how many cases there were up to the verdict. */
    int tried() {
        return tried;
    }

    Optional<Failure<I>> firstFailure(List<Case<I>> cases) {
        // A slow case starts only when all the quick ones have passed.
        List<Case<I>> quick = cases.stream().filter(one -> !one.slow()).toList();
        while (true) {
            AtomicInteger done = new AtomicInteger();
            Predicate<Case<I>> fails = one -> {
                progress.report(Judge.TEXTS.message("stage.cases"), done.getAndIncrement(), cases.size());
                return trials.decide(one).failed();
            };
            OptionalInt index = crew.first(quick, fails);
            if (index.isEmpty() && !warmRunsHoldUp()) {
                continue;
            }
            if (index.isEmpty()) {
                index = crew.first(cases, one -> one.slow() && fails.test(one));
            }
            tried = index.orElse(cases.size() - 1) + 1;
            if (index.isEmpty()) {
                return Optional.empty();
            }
            Optional<Failure<I>> failure = confirm(cases.get(index.getAsInt()));
            if (failure.isPresent()) {
                return failure;
            }
        }
    }

    /** Returns nothing if the failure was not the program's, after correcting the record. */
    private Optional<Failure<I>> confirm(Case<I> one) {
        Trial seen = trials.remember(one, retriedIfTooSlow(List.of(one), trials.decide(one)));
        if (!seen.failed()) {
            return Optional.empty();
        }
        Optional<Failure<I>> failure = Failure.confirm(List.of(one), seen, trials, crew);
        if (failure.isEmpty()
                || (failure.get().otherwise().isEmpty()
                        && !failure.get().trial().agreesWith(seen))) {
            trials.distrustWarmRuns();
        }
        failure.ifPresent(confirmed -> trials.remember(one, confirmed.trial()));
        return failure;
    }

    /** Runs that share a core's caches take more CPU time, so a time-out counts only when it happens alone. */
    Trial retriedIfTooSlow(List<Case<I>> cases, Trial trial) {
        boolean slept = trial.fresh()
                .filter(run -> run.ending() == Run.Ending.ASLEEP && !run.usage().sampled())
                .isPresent();
        boolean retry = trial.verdict() == Verdict.TLE
                && !slept
                && trials.timeFor(cases).compareTo(MAX_RETRIED_LIMIT) <= 0;
        return retry ? trials.alone(cases) : trial;
    }

    private boolean warmRunsHoldUp() {
        List<Case<I>> slowest = trials.evidence().stream()
                .filter(evidence -> evidence.trial().fresh().isEmpty())
                .sorted(Comparator.comparingLong(evidence -> -evidence.trial().millis()))
                .limit(REMEASURED)
                .map(Evidence::tried)
                .toList();
        boolean holdUp = crew.map(slowest, one -> trials.remember(one, trials.fresh(List.of(one)))).stream()
                .noneMatch(Trial::failed);
        if (!holdUp) {
            trials.distrustWarmRuns();
        }
        return holdUp;
    }
}
