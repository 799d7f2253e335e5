package gichul.judge.diagnose;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import gichul.contract.Case;
import gichul.contract.Chance;
import gichul.contract.Format;
import gichul.contract.Policies;
import gichul.contract.Problem;
import gichul.contract.Progress;
import gichul.contract.Shrinking;
import gichul.judge.run.CaseRunner;
import gichul.judge.run.FailingInput;
import gichul.judge.run.JudgeTexts;
import gichul.judge.run.RunResult;
import gichul.judge.run.Suite;
import gichul.judge.run.WorkerPool;
import gichul.judge.shrink.BatchShrinking;
import gichul.judge.shrink.FailureShrinking;
import gichul.judge.shrink.Shrinker;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Feeds many cases to one process, as the exam does, once each of them has passed alone. A failure here comes from what
 * an earlier case left behind, or from the time limit that all the cases share.
 */
public record ExamBatches<I>(Suite<I> suite, CaseRunner<I> runner, WorkerPool workers, Progress progress) {
    /** A shrunk batch of more cases than this is not taken apart to see whether each passes alone. */
    private static final int FEW_CASES = 10;

    private static final int PAIRS = 40;

    /** Where the steps are only guessed, a batch holds only cases that are surely light. */
    private static final long LIGHT_STEPS = 100_000;

    public Optional<Explanation<I>> firstFailure() {
        progress.report(JudgeTexts.message("stage.exam"), 0, Progress.UNKNOWN);
        Chance chance = new Chance(suite.seed());
        // Small pairs come first: over fifty cases, a list that is never cleared may only show as a time-out.
        List<Case<I>> small = suite.cases().subList(0, Math.max(1, suite.cases().size() / 3));
        List<List<I>> pairs =
                chance.list(PAIRS, () -> chance.list(2, () -> chance.pick(small).instance()));
        OptionalInt failingPair = workers.first(pairs, pair -> testTogether(pair) == Shrinker.Outcome.FAILS);
        Optional<Explanation<I>> stale =
                failingPair.isPresent() ? staleState(pairs.get(failingPair.getAsInt())) : Optional.empty();
        if (stale.isPresent()) {
            return stale;
        }
        List<List<Case<I>>> batches = batches(chance);
        Map<List<Case<I>>, RunResult> results = Collections.synchronizedMap(new IdentityHashMap<>());
        while (!batches.isEmpty()) {
            OptionalInt failing = workers.first(
                    batches,
                    cases -> results.merge(cases, runner.fresh(cases), (old, next) -> next)
                            .failed());
            if (failing.isEmpty()) {
                break;
            }
            List<Case<I>> cases = batches.get(failing.getAsInt());
            RunResult result = runner.retriedIfTooSlow(cases, requireNonNull(results.get(cases)));
            if (result.wasTooCostly() && cases.stream().anyMatch(suite::mayBeHarsh)) {
                // A batch with a harsh case gives no verdict for time or memory, and its recorded time leads to the
                // warning. The search goes on without the harsh cases.
                batches = batches.stream()
                        .skip(failing.getAsInt())
                        .map(batch -> batch.stream()
                                .filter(one -> !suite.mayBeHarsh(one))
                                .toList())
                        .filter(batch -> !batch.isEmpty())
                        .toList();
                continue;
            }
            if (result.failed()) {
                return (result.canBeShrunk()
                                ? staleState(cases.stream().map(Case::instance).toList())
                                : Optional.<Explanation<I>>empty())
                        .or(() -> FailingInput.confirm(cases, result, runner, workers)
                                .map(failure -> Explanation.of(failure, false, Optional.empty())));
            }
            batches = batches.subList(failing.getAsInt() + 1, batches.size());
        }
        return Optional.empty();
    }

    /** Deals the cases out, so that no batch has more than its share of the slow ones, and shuffles each. */
    private List<List<Case<I>>> batches(Chance chance) {
        Policies policies = suite.problem().policies();
        List<Case<I>> cases = Stream.concat(suite.cases().stream(), suite.slowCases().stream())
                .filter(one -> policies.trustsSteps()
                        || (!one.slow() && suite.problem().steps(one.instance()) <= LIGHT_STEPS))
                .toList();
        int each = policies.casesPerBatch();
        int count = (cases.size() + each - 1) / each;
        return IntStream.range(0, count)
                .mapToObj(batch ->
                        chance.shuffled(IntStream.iterate(batch, index -> index < cases.size(), index -> index + count)
                                .mapToObj(cases::get)
                                .toList()))
                .toList();
    }

    private Optional<Explanation<I>> staleState(List<I> failing) {
        Shrinking<List<I>> moves = new BatchShrinking<>(suite.problem().shrinking());
        List<Case<I>> smallest = cases(new Shrinker<>(moves, subject(), workers).shrink(List.of(failing)));
        boolean eachPassesAlone = smallest.size() <= FEW_CASES
                && workers.map(smallest, one -> runner.fresh(List.of(one))).stream()
                        .noneMatch(RunResult::failed);
        return FailingInput.confirm(smallest, runner.fresh(smallest), runner, workers)
                .map(failure -> Explanation.of(
                        failure, true, eachPassesAlone ? Optional.of(Diagnosis.of("stale-state")) : Optional.empty()));
    }

    private Shrinker.Subject<List<I>> subject() {
        Problem<I> problem = suite.problem();
        BooleanSupplier tooSlow = runner.guard(FailureShrinking.CPU_GUARD);
        return new Shrinker.Subject<>() {
            @Override
            public String write(List<I> instances) {
                return instances.stream().map(problem::write).collect(joining());
            }

            @Override
            public long micros(List<I> instances) {
                return runner.cost()
                        .micros(instances.stream().mapToLong(problem::steps).sum());
            }

            @Override
            public Shrinker.Outcome test(List<I> instances) {
                return tooSlow.getAsBoolean() ? Shrinker.Outcome.GIVE_UP : testTogether(instances);
            }
        };
    }

    /** The cases count as failing only if each of them passes alone. */
    private Shrinker.Outcome testTogether(List<I> instances) {
        if (instances.size() < 2 || !instances.stream().allMatch(suite.problem()::isFair)) {
            return Shrinker.Outcome.SKIPPED;
        }
        List<Case<I>> cases = cases(instances);
        return runner.probe(cases, Format.EXAM).canBeShrunk()
                        && cases.stream().noneMatch(one -> runner.probe(one).failed())
                ? Shrinker.Outcome.FAILS
                : Shrinker.Outcome.PASSES;
    }

    private List<Case<I>> cases(List<I> instances) {
        return instances.stream()
                .map(instance -> Case.of(suite.problem(), instance))
                .toList();
    }
}
