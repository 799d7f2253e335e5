package gichul.judge.run;

import gichul.contract.Case;
import gichul.contract.Checker;
import gichul.contract.Format;
import gichul.runner.Program;
import gichul.runner.WarmRun;
import gichul.runner.language.RunCost;
import gichul.runner.platform.CpuAccount;
import gichul.runner.platform.Run;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;

/** Runs one program on cases, in the quickest way that can be trusted. It may be used from several threads. */
public final class CaseRunner<I> {
    private static final Duration MAX_WARM_PATIENCE = Duration.ofSeconds(2);
    /**
     * A time-out is tried again only under a limit up to this, or the verdict of a hanging program would take too long.
     */
    private static final Duration MAX_RETRIED_LIMIT = Duration.ofSeconds(3);

    private static final long LONG_PAUSE_MILLIS = 100;

    private final Program program;
    private final Suite<I> suite;
    private final Format format;
    private final Checker checker;
    private final TimeLimits limits;
    private final AtomicLong peakKilobytes = new AtomicLong();
    private final AtomicLong shortestPauseMillis = new AtomicLong(Long.MAX_VALUE);
    private Optional<Run.Usage> slowest = Optional.empty();

    public CaseRunner(Program program, Suite<I> suite, TimeLimits limits) {
        this.program = program;
        this.suite = suite;
        format = suite.format();
        checker = suite.problem().checker();
        this.limits = limits;
    }

    public TimeLimits limits() {
        return limits;
    }

    public Program program() {
        return program;
    }

    public RunCost cost() {
        return program.cost();
    }

    /**
     * Tries a case with the full time limit. A slow case goes straight to a fresh process. It gets extra time unless it
     * is a harsh one, where a time-out is no verdict anyway.
     */
    RunResult decide(Case<I> one) {
        List<Case<I>> cases = List.of(one);
        if (one.slow() && suite.mayBeHarsh(one) && !suite.isFirm(one)) {
            return fresh(
                    format.input(cases),
                    format.output(cases),
                    limits.scaled(program.resourceLimits().time()),
                    program::run);
        }
        return one.slow() ? fresh(cases) : attempt(format.input(cases), format.output(cases), limits.unscaled(cases));
    }

    /** Tries a case briefly, once the program is known to be wrong. */
    public RunResult probe(Case<I> one) {
        return probe(List.of(one), format);
    }

    public RunResult probe(List<Case<I>> cases, Format layout) {
        return probe(layout.input(cases), layout.output(cases));
    }

    public RunResult probe(String input, String expected) {
        return attempt(input, expected, limits.unscaledProbe());
    }

    public RunResult fresh(List<Case<I>> cases) {
        return fresh(cases, program::run);
    }

    /**
     * Gives a time-out a second chance where the machine may be to blame. Runs that share a core's caches take more CPU
     * time, and the machine may have become busier since it was measured.
     */
    public RunResult retriedIfTooSlow(List<Case<I>> cases, RunResult result) {
        if (result.verdict() != Verdict.TLE
                || result.wasAsleep()
                || cases.stream().anyMatch(suite::mayBeHarsh)) {
            return result;
        }
        double before = limits.scale();
        limits.measure();
        boolean muchSlower = limits.scale() > before * 1.2;
        return muchSlower || limits.unscaled(cases).compareTo(MAX_RETRIED_LIMIT) <= 0
                ? fresh(cases, program::runAlone)
                : result;
    }

    RunResult fresh(List<Case<I>> cases, BiFunction<String, Duration, Run> runner) {
        return fresh(format.input(cases), format.output(cases), limits.scaled(limits.unscaled(cases)), runner);
    }

    private RunResult fresh(String input, String expected, Duration time, BiFunction<String, Duration, Run> runner) {
        Run run = runner.apply(input, time);
        shortestPauseMillis.accumulateAndGet(
                run.usage().idleMillis() - 10 * run.usage().cpuMillis(), Math::min);
        record(run.usage());
        return RunResult.of(input, expected, run, program.resourceLimits().withTime(time), checker);
    }

    private RunResult attempt(String input, String expected, Duration unscaled) {
        // A warm run saves start-up time, so it gets at most half the limit. A pass within that is also a pass in a
        // fresh process.
        Duration patience = limits.scaled(Collections.min(List.of(unscaled.dividedBy(2), MAX_WARM_PATIENCE)));
        Optional<WarmRun> warm = program.canRunWarm() ? program.runWarm(input, patience) : Optional.empty();
        return warm.map(run -> RunResult.of(input, expected, run, checker))
                .orElseGet(() -> fresh(input, expected, limits.scaled(unscaled), program::run));
    }

    private synchronized void record(Run.Usage usage) {
        peakKilobytes.accumulateAndGet(usage.peakKilobytes(), Math::max);
        if (slowest.isEmpty() || usage.cpuMillis() > slowest.get().cpuMillis()) {
            slowest = Optional.of(usage);
        }
    }

    /** Returns what the slowest fresh process used. */
    public synchronized Optional<Run.Usage> slowest() {
        return slowest;
    }

    /** Returns the most memory that any fresh process used. */
    public long peakKilobytes() {
        return peakKilobytes.get();
    }

    /** Returns whether every fresh run so far spent most of its time pausing, so that more of them fit on a core. */
    public boolean mostlyPauses() {
        return slowest().isPresent() && shortestPauseMillis.get() > LONG_PAUSE_MILLIS;
    }

    /**
     * Returns a test of whether the judging's programs have used this much CPU time from now on. Searches count their work and do
     * not watch the clock, so this stops them when a program is far slower than expected. A busy machine does not set
     * it off, since waiting for a core uses no CPU time.
     */
    public BooleanSupplier guard(Duration cpu) {
        return CpuAccount.budget(limits.scaled(cpu));
    }

    void distrustWarmRuns() {
        program.distrustWarmRuns();
    }
}
