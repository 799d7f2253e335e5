package gichul.judge;

import gichul.contract.Case;
import gichul.contract.Checker;
import gichul.contract.Deadline;
import gichul.contract.Format;
import gichul.runner.Program;
import gichul.runner.RunCost;
import gichul.runner.WarmRun;
import gichul.runner.platform.Run;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;

/** Runs one program on cases, in the quickest way that can be trusted. It may be used from several threads. */
final class CaseRunner<I> {
    private static final Duration MAX_WARM_PATIENCE = Duration.ofSeconds(2);
    /**
     * A time-out is tried again only under a limit up to this, or the verdict of a hanging program would take too long.
     */
    private static final Duration MAX_RETRIED_LIMIT = Duration.ofSeconds(3);

    private static final long LONG_PAUSE_MILLIS = 100;

    private final Program program;
    private final Format format;
    private final Checker checker;
    private final TimeLimits limits;
    private final AtomicLong cpuMillis = new AtomicLong();
    private final AtomicLong shortestPauseMillis = new AtomicLong(Long.MAX_VALUE);
    private Optional<Run.Usage> slowest = Optional.empty();
    private volatile BiFunction<String, Duration, Run> quickCases;

    CaseRunner(Program program, Suite<I> suite, TimeLimits limits) {
        this.program = program;
        format = suite.format();
        checker = suite.problem().checker();
        this.limits = limits;
        quickCases = program::run;
    }

    TimeLimits limits() {
        return limits;
    }

    RunCost cost() {
        return program.cost();
    }

    /** Tries a case with the full time limit. A slow case goes straight to a fresh process. */
    RunResult decide(Case<I> one) {
        List<Case<I>> cases = List.of(one);
        return one.slow() ? fresh(cases) : attempt(format.input(cases), format.output(cases), limits.unscaled(cases));
    }

    /** Tries a case briefly, once the program is known to be wrong. */
    RunResult probe(Case<I> one) {
        return probe(List.of(one), format);
    }

    RunResult probe(List<Case<I>> cases, Format layout) {
        return probe(layout.input(cases), layout.output(cases));
    }

    RunResult probe(String input, String expected) {
        return attempt(input, expected, limits.unscaledProbe());
    }

    RunResult fresh(List<Case<I>> cases) {
        return fresh(cases, program::run);
    }

    /**
     * Gives a time-out a second chance where the machine may be to blame. Runs that share a core's caches take more CPU
     * time, and the machine may have become busier since it was measured.
     */
    RunResult retriedIfTooSlow(List<Case<I>> cases, RunResult result) {
        if (result.verdict() != Verdict.TLE || result.wasAsleep()) {
            return result;
        }
        double before = limits.scale();
        limits.measure();
        boolean muchSlower = limits.scale() > before * 1.2;
        return muchSlower || limits.unscaled(cases).compareTo(MAX_RETRIED_LIMIT) <= 0
                ? fresh(cases, program::runAlone)
                : result;
    }

    private RunResult fresh(List<Case<I>> cases, BiFunction<String, Duration, Run> runner) {
        return fresh(format.input(cases), format.output(cases), limits.scaled(limits.unscaled(cases)), runner);
    }

    private RunResult fresh(String input, String expected, Duration time, BiFunction<String, Duration, Run> runner) {
        long start = System.nanoTime();
        Run run = runner.apply(input, time);
        long wallMillis = Duration.ofNanos(System.nanoTime() - start).toMillis();
        shortestPauseMillis.accumulateAndGet(wallMillis - 10 * run.usage().cpuMillis(), Math::min);
        record(run.usage());
        return RunResult.of(input, expected, run, program.resourceLimits().withTime(time), checker);
    }

    private RunResult attempt(String input, String expected, Duration unscaled) {
        // Half the limit leaves room for whatever a warm runner saves, so a pass there is a pass in a fresh process.
        Duration patience = limits.scaled(Collections.min(List.of(unscaled.dividedBy(2), MAX_WARM_PATIENCE)));
        Optional<WarmRun> warm = program.canRunWarm() ? program.runWarm(input, patience) : Optional.empty();
        warm.ifPresent(run -> cpuMillis.addAndGet(run.took().toMillis()));
        return warm.map(run -> RunResult.of(input, expected, run, checker))
                .orElseGet(() -> fresh(input, expected, limits.scaled(unscaled), quickCases));
    }

    private synchronized void record(Run.Usage usage) {
        cpuMillis.addAndGet(usage.cpuMillis());
        if (slowest.isEmpty() || usage.cpuMillis() > slowest.get().cpuMillis()) {
            slowest = Optional.of(usage);
        }
    }

    /** Returns what the slowest fresh process used. */
    synchronized Optional<Run.Usage> slowest() {
        return slowest;
    }

    /** Returns whether every fresh run so far spent most of its time pausing, so that more of them fit on a core. */
    boolean mostlyPauses() {
        return slowest().isPresent() && shortestPauseMillis.get() > LONG_PAUSE_MILLIS;
    }

    /**
     * Returns a test of whether the program has used this much CPU time from now on. Searches count their work and do
     * not watch the clock, so this stops them when a program is far slower than expected. A busy machine does not set
     * it off, since waiting for a core uses no CPU time.
     */
    BooleanSupplier guard(Duration cpu) {
        long end = cpuMillis.get() + limits.scaled(cpu).toMillis();
        Deadline lastResort = new Deadline(cpu.multipliedBy(8));
        return () -> lastResort.passed() || cpuMillis.get() > end;
    }

    void distrustWarmRuns() {
        program.distrustWarmRuns();
    }

    /** From now on every case gets a fresh process. For a case that is not slow, it is started in the quickest way. */
    void useFreshProcessesOnly() {
        distrustWarmRuns();
        quickCases = program.quickStarter();
    }
}
