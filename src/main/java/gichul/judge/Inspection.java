package gichul.judge;

import gichul.problem.Case;
import gichul.problem.Deadline;
import gichul.problem.Format;
import gichul.runner.Program;
import gichul.runner.SanitizerReport;
import gichul.runner.Warning;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** What the sanitized build of a C or C++ program has to say. It adds warnings and lines, and never a verdict. */
record Inspection(Program program, Format format, Crew crew) {
    private static final int PER_FAMILY = 5;
    private static final int SECONDS = 2;

    /** Tries a few cases of every family, as a checked run is several times slower than a plain one. */
    <I> Optional<Warning> warningAmong(List<Case<I>> cases) {
        if (program.sanitize(format.input(cases.subList(0, 1))).isEmpty()) {
            return Optional.empty();
        }
        Map<String, List<Case<I>>> families = cases.stream()
                .filter(one -> !one.slow())
                .collect(Collectors.groupingBy(Case::family, LinkedHashMap::new, Collectors.toList()));
        List<Case<I>> sample = IntStream.range(0, PER_FAMILY)
                .boxed()
                .flatMap(round -> families.values().stream()
                        .map(family -> family.get(round * (family.size() - 1) / (PER_FAMILY - 1))))
                .distinct()
                .toList();
        Deadline deadline = Deadline.inSeconds(SECONDS);
        Map<Case<I>, Warning> found = new ConcurrentHashMap<>();
        OptionalInt first = crew.first(sample, one -> {
            if (!deadline.passed()) {
                program.sanitize(format.input(List.of(one)))
                        .flatMap(SanitizerReport::warning)
                        .ifPresent(warning -> found.put(one, warning));
            }
            return found.containsKey(one);
        });
        return first.isPresent() ? Optional.ofNullable(found.get(sample.get(first.getAsInt()))) : Optional.empty();
    }

    Optional<SanitizerReport> of(Trial failed) {
        // Undefined behaviour can turn into a hang as well as into a crash.
        return failed.verdict() == Verdict.OLE ? Optional.empty() : program.sanitize(failed.input());
    }
}
