package gichul.judge.locate;

import gichul.contract.Case;
import gichul.judge.run.CaseRunner;
import gichul.judge.run.FailingInput;
import gichul.judge.run.JudgeTexts;
import gichul.judge.run.RunResult;
import gichul.judge.run.Setup;
import gichul.judge.run.Suite;
import gichul.judge.run.Verdict;
import gichul.judge.run.WorkerPool;
import gichul.judge.shrink.FailureShrinking;
import gichul.judge.shrink.Shrinker;
import gichul.runner.language.ProgramError;
import gichul.runner.language.Source;
import gichul.runner.platform.Run;
import gichul.runner.platform.Workspace;
import gichul.source.ParsedProgram;
import gichul.text.MachineFault;
import gichul.trial.TrialBuild;
import gichul.trial.TrialRun;
import gichul.trial.Variants;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/**
 * Looks into a program that does not end. A trial build that counts its statements tells within milliseconds whether it spins
 * on another input too, and through which lines.
 */
public final class EndlessLoop<I> implements Shrinker.Subject<I>, AutoCloseable {
    /** Any time limit allows hundreds of times this many steps, even in Python. */
    private static final long FEW_STEPS = 200_000;

    /** On an input this small, not even a method whose work doubles with each step is slow. */
    private static final long TINY_STEPS = 2_000;

    private static final long TINY_NUMBERS = 80;
    /** A trial build that runs until its count of statements is used up takes about as long as this many ordinary runs. */
    private static final int RUNS_PER_TEST = 5;

    /**
     * The CPU time for shrinking when the smaller input will not be shown, and is needed only to tell an endless loop
     * from a slow one.
     */
    private static final Duration BRIEF_SEARCH = Duration.ofSeconds(6);

    /**
     * The limit for a real run on a shrunk input. It allows hundreds of times as many statements as a trial build gets.
     */
    private static final Duration BRIEF_RUN = Duration.ofSeconds(3);

    /**
     * A loop that prints hits the output limit before its fuel ends, and that run reports no lines. It is then tried
     * again with its fuel divided by this.
     */
    private static final int LESS_FUEL_AFTER_A_FLOOD = 16;

    private static final String ENDLESS = "endless-loop";

    private final Suite<I> suite;
    private final CaseRunner<I> runner;
    private final ParsedProgram program;
    private final Variants trial;
    private final BooleanSupplier tooSlow;
    /** Whether the program was stopped for printing too much. */
    private final boolean floods;

    /**
     * The result of looking for an endless loop.
     *
     * @param failure the smallest input found on which a fresh process passes a limit
     * @param place the loop that the program was still in, if a trial build showed that
     */
    public record Finding<I>(FailingInput<I> failure, boolean shrunk, Optional<ProgramError> place) {
        static <I> Finding<I> nothing(FailingInput<I> failure) {
            return new Finding<>(failure, false, Optional.empty());
        }

        /** Returns whether the loop surely never ends, so that the program is not merely slow. */
        public boolean isEndless() {
            return place.filter(EndlessLoop::isEndless).isPresent();
        }
    }

    private EndlessLoop(Setup<I> setup, Duration search, boolean floods) {
        this.floods = floods;
        suite = setup.suite();
        runner = setup.runner();
        program = new ParsedProgram(setup.source());
        trial = new Variants(setup.workspace(), suite.rulesFor(setup.source().language()), program, List.of());
        tooSlow = runner.guard(search);
    }

    /** A loop that prints, or that fills a queue, meets those limits before the time limit. */
    private static <I> boolean isWorthLooking(Suite<I> suite, FailingInput<I> failure) {
        // A harsh case that was built to be slow is not looked into, since an endless loop would show on the other
        // cases too.
        return failure.result().passedALimit()
                && (suite.mayBeHarsh(failure.last())
                        ? !failure.last().slow()
                        : Example.of(suite, failure.cases()).steps() <= FEW_STEPS);
    }

    /** Finds the loop in which a failure spins, if it does. With {@code shrinking}, also a smaller such input. */
    public static <I> Finding<I> lookInto(Setup<I> setup, FailingInput<I> first, boolean shrinking) {
        if (!isWorthLooking(setup.suite(), first)) {
            return Finding.nothing(first);
        }
        setup.announce("loop");
        Duration search = shrinking ? FailureShrinking.CPU_GUARD.multipliedBy(2) : BRIEF_SEARCH;
        try (EndlessLoop<I> loop =
                new EndlessLoop<>(setup, search, first.result().verdict() == Verdict.OLE)) {
            Optional<ProgramError> place = loop.placeOn(first.cases(), false);
            if (place.isEmpty() || !shrinking) {
                return new Finding<>(first, false, place.map(found -> loop.settled(found, first, setup.workers())));
            }
            return loop.smallest(first, setup.workers())
                    .map(smallest ->
                            new Finding<>(smallest, true, loop.placeOn(smallest.cases(), !smallest.equals(first))))
                    .orElse(new Finding<>(first, false, place));
        } catch (MachineFault noParser) {
            // The verdict stands without its line.
            return Finding.nothing(first);
        }
    }

    /** Finds the loop in which one run was stopped. {@code cases} are those of its input, or none if they are unknown. */
    public static <I> Optional<ProgramError> placeOfOneRun(
            Workspace workspace, Suite<I> suite, Source source, RunResult stopped, List<Case<I>> cases) {
        Example example = Example.of(suite, cases);
        if (example.steps() > FEW_STEPS) {
            return Optional.empty();
        }
        try {
            ParsedProgram program = new ParsedProgram(source);
            try (Variants trial = new Variants(workspace, suite.rulesFor(source.language()), program, List.of())) {
                return spinning(
                                trial,
                                stopped.input(),
                                example.ampleBudget(source.language()),
                                stopped.verdict() == Verdict.OLE)
                        .stream()
                        .flatMapToInt(run -> program.loopThrough(run.lateLines()).stream())
                        .mapToObj(line -> new ProgramError(JudgeTexts.message("long-loop"), line, ""))
                        .findFirst();
            }
        } catch (MachineFault noParser) {
            return Optional.empty();
        }
    }

    /**
     * Finds the loop, and decides whether to call it endless. Shrinking ends on an input where a trial build only just
     * runs out of fuel, and a real run has time for hundreds of times as many statements. So a slow program finishes
     * such an input. {@code outlastedShrinking} says that the program does not.
     */
    private Optional<ProgramError> placeOn(List<Case<I>> cases, boolean outlastedShrinking) {
        Example example = Example.of(suite, cases);
        Case<I> last = cases.get(cases.size() - 1);
        boolean isTiny = example.steps() <= TINY_STEPS && last.numbers() <= TINY_NUMBERS;
        // Where the steps are only guessed, even a tiny input, such as one large number, may need a long run.
        boolean isEndless =
                suite.problem().policies().trustsSteps() && (isTiny || (outlastedShrinking && !suite.isLarge(last)));
        return spinning(example).map(run -> {
            OptionalInt loop = program.loopThrough(run.lateLines());
            String key = loop.isEmpty() ? "long-calls" : isEndless ? ENDLESS : "long-loop";
            return new ProgramError(JudgeTexts.message(key), loop.orElse(0), "");
        });
    }

    private static boolean isEndless(ProgramError place) {
        return place.cause().key().equals(ENDLESS);
    }

    /** Calls the loop endless after all, if the real program also stays in it on a shrunk input. */
    private ProgramError settled(ProgramError place, FailingInput<I> first, WorkerPool workers) {
        if (isEndless(place) || place.line() == 0 || !suite.problem().policies().trustsSteps()) {
            return place;
        }
        Case<I> shrunk = shrunk(first, workers);
        if (shrunk.input().equals(first.last().input())) {
            return place;
        }
        return placeOn(List.of(shrunk), !tooSlow.getAsBoolean())
                .filter(found -> isEndless(found) && found.line() == place.line() && outlastsABriefRun(shrunk))
                .orElse(place);
    }

    private boolean outlastsABriefRun(Case<I> one) {
        Run run = runner.program()
                .run(suite.format().input(List.of(one)), runner.limits().scaled(BRIEF_RUN));
        return run.ending() == Run.Ending.OUT_OF_TIME;
    }

    private Case<I> shrunk(FailingInput<I> first, WorkerPool workers) {
        Shrinker<I> shrinker = new Shrinker<>(suite.problem().shrinking(), this, workers);
        return Case.of(suite.problem(), shrinker.shrink(List.of(first.last().instance())));
    }

    private Optional<TrialRun> spinning(Example example) {
        return spinning(
                trial, example.input(), example.ampleBudget(program.source().language()), floods);
    }

    private static Optional<TrialRun> spinning(Variants trial, String input, TrialBuild.Budget budget, boolean floods) {
        return Stream.iterate(budget.fuel(), fuel -> fuel / LESS_FUEL_AFTER_A_FLOOD)
                .limit(trial.isBuilt() ? (floods ? 3 : 1) : 0)
                .map(fuel -> trial.survey(input, new TrialBuild.Budget(fuel, budget.millis())))
                .filter(run -> run.succeeded() || !run.lateLines().isEmpty())
                .findFirst()
                .filter(run -> !run.succeeded());
    }

    /** Returns nothing if a fresh process ends on the smallest input on which the trial build does not. */
    private Optional<FailingInput<I>> smallest(FailingInput<I> first, WorkerPool workers) {
        List<Case<I>> one = List.of(shrunk(first, workers));
        if (one.get(0).input().equals(first.last().input())) {
            return Optional.of(first);
        }
        return Optional.of(runner.fresh(one))
                .filter(RunResult::passedALimit)
                .map(result -> new FailingInput<>(one, result, Optional.empty()));
    }

    @Override
    public String write(I candidate) {
        return suite.problem().write(candidate);
    }

    @Override
    public long micros(I candidate) {
        return RUNS_PER_TEST * runner.cost().micros(0);
    }

    @Override
    public Shrinker.Outcome test(I candidate) {
        if (tooSlow.getAsBoolean()) {
            return Shrinker.Outcome.GIVE_UP;
        }
        if (!suite.problem().isFair(candidate) || suite.problem().steps(candidate) > FEW_STEPS) {
            return Shrinker.Outcome.SKIPPED;
        }
        Example example = Example.of(suite, List.of(Case.of(suite.problem(), candidate)));
        return spinning(example).isPresent() ? Shrinker.Outcome.FAILS : Shrinker.Outcome.PASSES;
    }

    @Override
    public void close() {
        trial.close();
    }
}
