package gichul.judge.shrink;

import gichul.contract.Case;
import gichul.contract.Problem;
import gichul.contract.Progress;
import gichul.judge.run.CaseRunner;
import gichul.judge.run.Evidence;
import gichul.judge.run.JudgeTexts;
import gichul.judge.run.RunResult;
import gichul.judge.run.Suite;
import gichul.judge.run.Verdict;
import gichul.judge.run.WorkerPool;
import java.time.Duration;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The search for a smaller input on which the program fails in the same way. */
public final class FailureShrinking<I> implements Shrinker.Subject<I> {
    public static final Duration CPU_GUARD = Duration.ofSeconds(16);
    private static final int MAX_STARTS = 6;
    /** Larger inputs would fill the memory, and add little to a diagnosis. */
    private static final int MAX_KEPT_CHARACTERS = 8000;

    private final Suite<I> suite;
    private final Problem<I> problem;
    private final CaseRunner<I> runner;
    private final Progress progress;
    private final Verdict kind;
    private final Predicate<Case<I>> mayFail;
    private final Shrinker<I> shrinker;
    private final BooleanSupplier tooSlow;
    private final AtomicInteger tests = new AtomicInteger();
    private final Map<String, Evidence<I>> runs = new ConcurrentSkipListMap<>();

    /** {@code mayFail} takes far less time than a run of the program, so it rules out most inputs first. */
    public FailureShrinking(
            Suite<I> suite,
            CaseRunner<I> runner,
            WorkerPool workers,
            Progress progress,
            Verdict kind,
            Predicate<Case<I>> mayFail) {
        this.suite = suite;
        this.runner = runner;
        this.progress = progress;
        this.kind = kind;
        this.mayFail = mayFail;
        problem = suite.problem();
        shrinker = new Shrinker<>(problem.shrinking(), this, workers);
        tooSlow = runner.guard(CPU_GUARD);
    }

    /** Starts from failures of the suite, and from the shortest among the rules' own cases. */
    public Case<I> smallest(List<Evidence<I>> evidence, List<Evidence<I>> ofTheRules) {
        // Cases of different families may fail for different reasons, and so may shrink to different inputs.
        Map<String, I> starts = new LinkedHashMap<>();
        evidence.stream()
                .filter(one -> one.result().verdict() == kind)
                .forEach(one ->
                        starts.putIfAbsent(one.tried().family(), one.tried().instance()));
        Stream<I> shortestOwn = ofTheRules.stream()
                .filter(one -> one.result().verdict() == kind)
                .map(Evidence::tried)
                .sorted(Comparator.comparingLong(Case::numbers))
                .limit(1)
                .map(Case::instance);
        return Case.of(
                problem,
                shrinker.shrink(Stream.concat(starts.values().stream().limit(MAX_STARTS), shortestOwn)
                        .toList()));
    }

    /** Returns the runs that the search made. */
    public List<Evidence<I>> evidence() {
        return runs.values().stream()
                .filter(one -> shrinker.counted(one.tried().instance()))
                .toList();
    }

    @Override
    public String write(I candidate) {
        return problem.write(candidate);
    }

    @Override
    public long micros(I candidate) {
        // An illegal input is never run, and counting its steps may make no sense. Steps that are only guessed from the
        // length can be had for any input.
        boolean hasSteps = !problem.policies().trustsSteps()
                || problem.brokenLimits(candidate).isEmpty();
        return runner.cost().micros(hasSteps ? problem.steps(candidate) : 0);
    }

    @Override
    public Shrinker.Outcome test(I candidate) {
        progress.report(JudgeTexts.message("stage.shrinking"), tests.getAndIncrement(), Progress.UNKNOWN);
        if (tooSlow.getAsBoolean()) {
            return Shrinker.Outcome.GIVE_UP;
        }
        if (!problem.isFair(candidate)) {
            return Shrinker.Outcome.SKIPPED;
        }
        Case<I> one = Case.of(problem, candidate);
        if (!mayFail.test(one)) {
            return Shrinker.Outcome.SKIPPED;
        }
        RunResult result = runner.probe(one);
        if (one.input().length() <= MAX_KEPT_CHARACTERS) {
            runs.put(one.input(), Evidence.of(one, result, suite.format()));
        }
        return result.verdict() == kind ? Shrinker.Outcome.FAILS : Shrinker.Outcome.PASSES;
    }
}
