package gichul.judge;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import gichul.problem.Case;
import gichul.problem.Dice;
import gichul.problem.Format;
import gichul.problem.Problem;
import gichul.problem.Progress;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * Feeds many cases to one process, as the exam does, once each of them has passed alone. A failure now comes from what
 * an earlier case left behind, or from the limit that all the cases share.
 */
record Exam<I>(Suite<I> suite, Trials<I> trials, Search<I> search, Crew crew, Progress progress) {
    private static final int CASES_A_SITTING = 50;
    private static final int PAIRS = 40;

    /** Tells {@code measured} of each full sitting. */
    Optional<Finding<I>> sit(Consumer<Trial> measured) {
        progress.report(Judge.TEXTS.message("stage.exam"), 0, Progress.UNKNOWN);
        Dice dice = new Dice(suite.seed());
        // Small pairs come first: over fifty cases, a list that is never cleared may only show as a time-out.
        List<Case<I>> small = suite.cases().subList(0, suite.cases().size() / 3);
        List<List<I>> pairs =
                dice.list(PAIRS, () -> dice.list(2, () -> dice.pick(small).instance()));
        OptionalInt failingPair = crew.first(pairs, this::failsOnlyTogether);
        Optional<Finding<I>> stale =
                failingPair.isPresent() ? staleState(pairs.get(failingPair.getAsInt())) : Optional.empty();
        if (stale.isPresent()) {
            return stale;
        }
        List<List<Case<I>>> sittings = sittings(dice);
        Map<List<Case<I>>, Trial> results = Collections.synchronizedMap(new IdentityHashMap<>());
        while (!sittings.isEmpty()) {
            OptionalInt failing = crew.first(
                    sittings,
                    cases -> results.merge(cases, trials.fresh(cases), (old, next) -> next)
                            .failed());
            if (failing.isEmpty()) {
                break;
            }
            List<Case<I>> cases = sittings.get(failing.getAsInt());
            Trial trial = search.retriedIfTooSlow(cases, requireNonNull(results.get(cases)));
            if (trial.failed()) {
                measured.accept(trial);
                return (trial.canBeShrunk()
                                ? staleState(cases.stream().map(Case::instance).toList())
                                : Optional.<Finding<I>>empty())
                        .or(() -> Failure.confirm(cases, trial, trials, crew)
                                .map(failure -> Finding.of(failure, Optional.empty())));
            }
            results.put(cases, trial);
            sittings = sittings.subList(failing.getAsInt() + 1, sittings.size());
        }
        results.values().forEach(measured);
        return Optional.empty();
    }

    /** Deals the cases out, so that no sitting has more than its share of the slow ones, and shuffles each. */
    private List<List<Case<I>>> sittings(Dice dice) {
        List<Case<I>> cases = suite.cases();
        int count = (cases.size() + CASES_A_SITTING - 1) / CASES_A_SITTING;
        return IntStream.range(0, count)
                .mapToObj(sitting ->
                        dice.shuffled(IntStream.iterate(sitting, index -> index < cases.size(), index -> index + count)
                                .mapToObj(cases::get)
                                .toList()))
                .toList();
    }

    private Optional<Finding<I>> staleState(List<I> failing) {
        Problem<I> problem = suite.problem();
        Function<List<I>, String> writer =
                instances -> instances.stream().map(problem::write).collect(joining());
        List<Case<I>> smallest =
                cases(new Shrinker<>(new SittingShrinking<>(problem.shrinking()), writer, this::failsOnlyTogether, crew)
                        .shrink(List.of(failing)));
        boolean eachPassesAlone = smallest.size() <= CASES_A_SITTING / 5
                && crew.map(smallest, one -> trials.fresh(List.of(one))).stream()
                        .noneMatch(Trial::failed);
        return Failure.confirm(smallest, trials.fresh(smallest), trials, crew)
                .map(failure -> Finding.of(
                        failure, eachPassesAlone ? Optional.of(Diagnosis.of("stale-state")) : Optional.empty()));
    }

    private boolean failsOnlyTogether(List<I> instances) {
        if (instances.size() < 2
                || !instances.stream()
                        .allMatch(instance ->
                                suite.problem().brokenLimits(instance).isEmpty())) {
            return false;
        }
        List<Case<I>> cases = cases(instances);
        return trials.probe(cases, Format.EXAM).canBeShrunk()
                && cases.stream().noneMatch(one -> trials.probe(one).failed());
    }

    private List<Case<I>> cases(List<I> instances) {
        return instances.stream()
                .map(instance -> Case.of(suite.problem(), instance))
                .toList();
    }
}
