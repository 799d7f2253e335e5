package gichul.judge;

import gichul.problem.Case;
import gichul.problem.Format;
import gichul.runner.Program;
import gichul.runner.WarmRun;
import gichul.runner.platform.Run;
import java.time.Duration;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;
import java.util.function.Supplier;

/** Runs one program on cases, in the quickest way that can be trusted, and remembers what it did. */
final class Trials<I> {
    private static final Duration MAX_WARM_PATIENCE = Duration.ofSeconds(2);

    /** A probe gets a quarter of the time limit, up to this: it looks for wrong answers, and must not wait for a hang. */
    private static final Duration MAX_PROBE = Duration.ofSeconds(1);

    /**
     * The worst cases for time may be harsher than the online judge's own, and this machine slower. A program may take
     * twice its limit on them, up to this much more, and is then warned instead of failed.
     */
    private static final Duration MAX_GRACE = Duration.ofSeconds(4);

    private final Program program;
    private final Format format;
    private final Map<String, Evidence<I>> singles = new ConcurrentHashMap<>();

    Trials(Program program, Format format) {
        this.program = program;
        this.format = format;
    }

    /** Tries a case with the full time limit. A slow case goes straight to a fresh process. */
    Trial decide(Case<I> one) {
        return remembered(
                one,
                () -> one.slow()
                        ? fresh(List.of(one))
                        : attempt(List.of(one), format, program.allowance().time()));
    }

    /** Tries a case briefly, once the program is known to be wrong. */
    Trial probe(Case<I> one) {
        return remembered(one, () -> probe(List.of(one), format));
    }

    Trial probe(List<Case<I>> cases, Format layout) {
        return attempt(
                cases,
                layout,
                Collections.min(List.of(program.allowance().time().dividedBy(4), MAX_PROBE)));
    }

    Trial fresh(List<Case<I>> cases) {
        return fresh(cases, program::run);
    }

    Trial alone(List<Case<I>> cases) {
        return fresh(cases, program::runAlone);
    }

    private Trial fresh(List<Case<I>> cases, BiFunction<String, Duration, Run> runner) {
        String input = format.input(cases);
        Duration time = timeFor(cases);
        return Trial.of(
                input,
                format.output(cases),
                runner.apply(input, time),
                program.allowance().withTime(time));
    }

    Duration timeFor(List<Case<I>> cases) {
        Duration limit = program.allowance().time();
        return cases.stream().anyMatch(Case::slow) ? limit.plus(Collections.min(List.of(limit, MAX_GRACE))) : limit;
    }

    private Trial attempt(List<Case<I>> cases, Format layout, Duration time) {
        String input = layout.input(cases);
        String expected = layout.output(cases);
        // Half the limit leaves room for whatever a warm runner saves, so a pass there is a pass in a fresh process.
        Duration patience = Collections.min(List.of(time.dividedBy(2), MAX_WARM_PATIENCE));
        Optional<WarmRun> warm = program.canRunWarm() ? program.runWarm(input, patience) : Optional.empty();
        return warm.map(run -> Trial.of(input, expected, run))
                .orElseGet(() -> Trial.of(input, expected, program.run(input, time), program.allowance()));
    }

    private Trial remembered(Case<I> one, Supplier<Trial> attempt) {
        Evidence<I> known = singles.get(one.input());
        return known != null ? known.trial() : remember(one, attempt.get());
    }

    Trial remember(Case<I> one, Trial trial) {
        singles.put(one.input(), new Evidence<>(one, trial, format.unlabelled(trial.output())));
        return trial;
    }

    /** Forgets what warm runners said, and uses them no more. */
    void distrustWarmRuns() {
        program.distrustWarmRuns();
        singles.values().removeIf(evidence -> evidence.trial().fresh().isEmpty());
    }

    /** Returns every single case tried: failures first, and short inputs first among those. */
    List<Evidence<I>> evidence() {
        return singles.values().stream()
                .sorted(Comparator.comparing(
                                (Evidence<I> evidence) -> !evidence.trial().failed())
                        .thenComparingInt(evidence -> evidence.tried().input().length())
                        .thenComparing(evidence -> evidence.tried().input()))
                .toList();
    }
}
