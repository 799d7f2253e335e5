package gichul.judge.slow;

import gichul.contract.Case;
import gichul.contract.Format;
import gichul.contract.Problem;
import gichul.judge.run.Evidence;
import gichul.judge.run.FailingInput;
import gichul.judge.run.RunResult;
import gichul.judge.run.Setup;
import gichul.judge.run.Suite;
import gichul.judge.run.Verdict;
import gichul.judge.slow.Slowness.Trouble;
import gichul.profile.Profile;
import gichul.profile.Profiler;
import gichul.runner.platform.Run;
import gichul.source.ParsedProgram;
import gichul.text.Message;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;

/**
 * The stage of a judging that looks into a program which needs too much time or memory. Its budgets aim at under 10 s
 * of CPU time.
 */
public record WhySlow<I>(Setup<I> setup) {
    private static final Duration SAMPLING = Duration.ofSeconds(2);
    private static final Duration SAMPLING_OF_MEMORY = Duration.ofSeconds(5);
    private static final Duration SAMPLING_WITH_NO_END = Duration.ofMillis(500);

    /** No smaller input is started once this much has been spent in all. */
    private static final Duration UNTIL_GROWTH_ENDS = Duration.ofMillis(7300);

    /** No input without a kind of command is started once this much has been spent in all. */
    private static final Duration UNTIL_CURES_END = Duration.ofMillis(8300);

    /** On an input of so few steps, no habit that merely makes each step dearer can use up a time limit. */
    private static final long FEW_STEPS = 20_000;

    /** The run that is looked into. It took {@code millis}, or was stopped after that long. */
    private record Costly<I>(List<Case<I>> cases, String input, long millis, boolean finished) {
        Costly(List<Case<I>> cases, RunResult result) {
            this(cases, result.input(), result.millis(), result.answered());
        }
    }

    /** What the earlier stages found out about a failure. */
    public record Known(boolean isEndless, boolean isShrunk, boolean hasADiagnosis) {
        static final Known NOTHING = new Known(false, false, false);
    }

    /** Returns nothing unless the failure is one of time or memory. */
    public Optional<Slowness> afterFailure(FailingInput<I> failure, Known known) {
        RunResult result = failure.result();
        if (result.verdict() != Verdict.TLE && result.verdict() != Verdict.MLE) {
            return Optional.empty();
        }
        Trouble trouble = result.verdict() == Verdict.MLE
                ? Trouble.MEMORY
                : known.isEndless() || result.wasAsleep() ? Trouble.NO_END : Trouble.TIME;
        return Optional.of(lookInto(trouble, new Costly<>(failure.cases(), result), known));
    }

    /** Looks at the case that was set aside, or else at the one that needed the most of what the warning is about. */
    public Slowness afterWarning(boolean isOfMemory, List<Evidence<I>> passed, Optional<FailingInput<I>> unfinished) {
        if (unfinished.isPresent()) {
            RunResult result = unfinished.get().result();
            Trouble trouble = result.verdict() == Verdict.MLE ? Trouble.MEMORY_WARNING : Trouble.TIME;
            return lookInto(trouble, new Costly<>(unfinished.get().cases(), result), Known.NOTHING);
        }
        return lookInto(
                isOfMemory ? Trouble.MEMORY_WARNING : Trouble.TIME, costliest(passed, isOfMemory), Known.NOTHING);
    }

    private Costly<I> costliest(List<Evidence<I>> passed, boolean isOfMemory) {
        Suite<I> suite = setup.suite();
        ToLongFunction<RunResult> need = isOfMemory
                ? result ->
                        result.fresh().map(run -> run.usage().peakKilobytes()).orElse(0L)
                : RunResult::millis;
        List<Evidence<I>> worstFirst = passed.stream()
                .sorted(Comparator.comparingLong(one -> -need.applyAsLong(one.result())))
                .toList();
        RunResult worst = worstFirst.get(0).result();
        if (suite.isOneInput()) {
            return new Costly<>(suite.cases(), worst);
        }
        long slowestRun = setup.runner().slowest().map(Run.Usage::cpuMillis).orElse(0L);
        if (isOfMemory || suite.format() != Format.EXAM || 2 * worst.millis() >= slowestRun) {
            return new Costly<>(List.of(worstFirst.get(0).tried()), worst);
        }
        // No one case is slow, but the exam's many cases share one limit.
        List<Case<I>> batch = worstFirst.stream()
                .limit(suite.problem().policies().casesPerBatch())
                .map(Evidence::tried)
                .toList();
        return new Costly<>(batch, Format.EXAM.input(batch), slowestRun, false);
    }

    private Slowness lookInto(Trouble trouble, Costly<I> run, Known known) {
        setup.announce("why-slow");
        StageTime time = new StageTime();
        BooleanSupplier growthEnds = time.budget(UNTIL_GROWTH_ENDS);
        BooleanSupplier curesEnd = time.budget(UNTIL_CURES_END);
        Profile profile = orElse(() -> profile(trouble, run.input()), Profile.NONE);
        boolean hangs = trouble == Trouble.TIME && hangsOnLittleWork(run);
        // A mistake or an endless loop that has been named is the cause.
        Optional<Slowness.Cause> cause = known.hasADiagnosis() || known.isEndless()
                ? Optional.empty()
                : orElse(
                        () -> habit(trouble, profile)
                                .filter(found -> !hangs || found.habit().multipliesTheSteps()),
                        Optional.empty());
        Optional<HotLoop> loop = trouble == Trouble.TIME && cause.isEmpty() && !hangs
                ? orElse(() -> HotLoop.in(new ParsedProgram(setup.source()), profile), Optional.empty())
                : Optional.empty();
        Measured measured = trouble == Trouble.TIME
                ? orElse(() -> measure(run, growthEnds, curesEnd), Measured.NOTHING)
                : Measured.NOTHING;
        Optional<Message> sizes = run.cases().size() == 1
                ? orElse(
                        () -> setup.suite()
                                .problem()
                                .summaryOf(run.cases().get(0).instance()),
                        Optional.empty())
                : Optional.empty();
        return new Slowness(
                trouble,
                profile.hottest(),
                profile.memoryLine(),
                cause,
                loop,
                measured.growth(),
                measured.cures(),
                InputSummary.of(run.input(), run.cases(), sizes, known.isShrunk() || known.isEndless()));
    }

    private boolean hangsOnLittleWork(Costly<I> run) {
        Problem<I> problem = setup.suite().problem();
        long steps = run.cases().stream()
                .mapToLong(one -> problem.steps(one.instance()))
                .sum();
        return !run.finished() && problem.policies().trustsSteps() && steps <= FEW_STEPS;
    }

    private Optional<Slowness.Cause> habit(Trouble trouble, Profile profile) {
        HabitFinder finder = new HabitFinder(new ParsedProgram(setup.source()));
        return switch (trouble) {
            case TIME -> finder.ofTime(profile);
            case MEMORY, MEMORY_WARNING ->
                profile.memoryLine().stream().boxed().findFirst().flatMap(finder::ofMemory);
            case NO_END -> Optional.empty();
        };
    }

    private record Measured(Optional<Growth> growth, List<Message> cures) {
        static final Measured NOTHING = new Measured(Optional.empty(), List.of());
    }

    private Profile profile(Trouble trouble, String input) {
        Duration time = switch (trouble) {
            case TIME -> SAMPLING;
            case MEMORY, MEMORY_WARNING -> SAMPLING_OF_MEMORY;
            case NO_END -> SAMPLING_WITH_NO_END;
        };
        return new Profiler(
                        setup.workspace(),
                        setup.source(),
                        setup.suite().rulesFor(setup.source().language()))
                .profile(input, time, trouble.isOfMemory());
    }

    private Measured measure(Costly<I> run, BooleanSupplier growthEnds, BooleanSupplier curesEnd) {
        SmallerRuns<I> runs = new SmallerRuns<>(
                setup.suite(), setup.program(), run.cases(), run.millis(), run.finished(), growthEnds);
        Optional<Growth> growth = runs.growth();
        return new Measured(growth, runs.cures(curesEnd));
    }

    /** The verdict stands whatever goes wrong here, as when the parser cannot be loaded or a source nests too deeply for it. */
    private static <T> T orElse(Supplier<T> work, T otherwise) {
        try {
            return work.get();
        } catch (CancellationException cancelled) {
            throw cancelled;
        } catch (RuntimeException | StackOverflowError failed) {
            return otherwise;
        }
    }
}
