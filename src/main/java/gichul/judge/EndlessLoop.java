package gichul.judge;

import gichul.contract.Case;
import gichul.contract.Deadline;
import gichul.fix.ParsedProgram;
import gichul.fix.Variants;
import gichul.runner.DraftRun;
import gichul.runner.ProgramError;
import gichul.runner.Source;
import gichul.runner.platform.Workspace;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BooleanSupplier;

/**
 * Looks into a program that does not end on a tiny input. A draft that counts its statements tells within milliseconds
 * whether it spins on another input too, and through which lines.
 */
final class EndlessLoop<I> implements Shrinker.Subject<I>, AutoCloseable {
    /** Any time limit allows some hundred times this work, even in Python. */
    private static final long TINY_STEPS = 200_000;

    /** A draft that runs until its count of statements is used up takes about as long as this many ordinary runs. */
    private static final int RUNS_PER_TEST = 5;

    private final Suite<I> suite;
    private final CaseRunner<I> runner;
    private final ParsedProgram program;
    private final Variants draft;
    private final BooleanSupplier tooSlow;

    EndlessLoop(Workspace workspace, Suite<I> suite, Source source, CaseRunner<I> runner) {
        this.suite = suite;
        this.runner = runner;
        program = new ParsedProgram(source);
        draft = new Variants(workspace, suite.rulesFor(source.language()), program, List.of());
        tooSlow = new Deadline(FailureShrinking.CPU_GUARD.multipliedBy(2))::passed;
    }

    /** A loop that prints, or that fills a queue, meets those limits before the time limit. */
    static <I> boolean isLikely(Suite<I> suite, FailingInput<I> failure) {
        RunResult result = failure.result();
        return (result.wasCutShort() || result.verdict() == Verdict.MLE)
                && !result.wasAsleep()
                && Example.of(suite, failure.cases()).steps() <= TINY_STEPS;
    }

    /** Says that it never ends, with the line of the loop, unless the draft does end. */
    Optional<ProgramError> errorOn(FailingInput<I> failure) {
        Example example = Example.of(suite, failure.cases());
        return Optional.of(draft)
                .filter(Variants::isBuilt)
                .map(built -> built.survey(
                        example.input(), example.ampleBudget(program.source().language())))
                .filter(run -> !run.succeeded() && !run.lateLines().isEmpty())
                .map(run -> {
                    OptionalInt loop = program.loopThrough(run.lateLines());
                    // In a user's own problem even a tiny input, such as one large number, may need a long run. So a
                    // time-out on it proves no endless loop.
                    String kind = suite.problem().facts().isOwn() ? "long" : "endless";
                    return new ProgramError(
                            Judge.TEXTS.message(kind + (loop.isPresent() ? "-loop" : "-calls")), loop.orElse(0), "");
                });
    }

    /** Returns the smallest input found on which a fresh process still fails in the same way. */
    FailingInput<I> smallest(FailingInput<I> first, WorkerPool workers) {
        I smallest = new Shrinker<>(suite.problem().shrinking(), this, workers)
                .shrink(List.of(first.last().instance()));
        List<Case<I>> one = List.of(Case.of(suite.problem(), smallest));
        if (one.get(0).input().equals(first.last().input())) {
            return first;
        }
        RunResult result = runner.fresh(one);
        return result.verdict() == first.result().verdict() ? new FailingInput<>(one, result, Optional.empty()) : first;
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
        if (!suite.problem().isFair(candidate) || suite.problem().steps(candidate) > TINY_STEPS) {
            return Shrinker.Outcome.SKIPPED;
        }
        Example example = Example.of(suite, List.of(Case.of(suite.problem(), candidate)));
        DraftRun run = draft.survey(
                example.input(), example.ampleBudget(program.source().language()));
        return !run.succeeded() && !run.lateLines().isEmpty() ? Shrinker.Outcome.FAILS : Shrinker.Outcome.PASSES;
    }

    @Override
    public void close() {
        draft.close();
    }
}
