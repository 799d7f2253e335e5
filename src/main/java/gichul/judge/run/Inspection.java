package gichul.judge.run;

import gichul.runner.Program;
import gichul.runner.c.SanitizerReport;
import gichul.runner.language.Warning;
import gichul.runner.platform.CpuAccount;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The findings of the sanitized build of a C or C++ program. They add warnings and lines, and never a verdict. */
public record Inspection(Program program, WorkerPool workers) {
    private static final int PER_FAMILY = 5;
    /** A checked run is about ten times slower than a plain one, so cases that took longer than this are left out. */
    private static final int MAX_PLAIN_MILLIS = 25;

    private static final Duration CPU_GUARD = Duration.ofSeconds(20);

    /** Tries a few cases of every family. */
    public <I> Optional<Warning> warningAmong(List<Evidence<I>> passed) {
        if (!program.canSanitize()) {
            return Optional.empty();
        }
        Map<String, List<Evidence<I>>> families = passed.stream()
                .filter(one -> !one.tried().slow())
                .collect(Collectors.groupingBy(one -> one.tried().family(), LinkedHashMap::new, Collectors.toList()));
        // The time that the program takes even on the smallest case, such as for clearing a large array, is not
        // counted.
        long fixedMillis = passed.get(0).result().millis();
        List<String> sample = IntStream.range(0, PER_FAMILY)
                .boxed()
                .flatMap(round -> families.values().stream()
                        .map(family -> family.get(round * (family.size() - 1) / (PER_FAMILY - 1))
                                .result()))
                .filter(result -> result.millis() <= fixedMillis + MAX_PLAIN_MILLIS)
                .map(RunResult::input)
                .distinct()
                .toList();
        BooleanSupplier tooSlow = CpuAccount.budget(CPU_GUARD);
        Map<String, Warning> found = new ConcurrentHashMap<>();
        OptionalInt first = workers.first(sample, input -> {
            if (!tooSlow.getAsBoolean()) {
                program.sanitize(input)
                        .flatMap(SanitizerReport::warning)
                        .ifPresent(warning -> found.put(input, warning));
            }
            return found.containsKey(input);
        });
        return first.isPresent() ? Optional.ofNullable(found.get(sample.get(first.getAsInt()))) : Optional.empty();
    }

    public Optional<SanitizerReport> of(RunResult failed) {
        // Undefined behaviour can turn into a hang as well as into a crash.
        return failed.verdict() == Verdict.OLE || failed.wasAsleep()
                ? Optional.empty()
                : program.sanitize(failed.input());
    }
}
