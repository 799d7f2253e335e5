package gichul.judge.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import gichul.contract.Case;
import gichul.contract.Problem;
import gichul.input.Tokens;
import gichul.runner.platform.Cache;
import gichul.runner.platform.Scratch;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Keeps a problem's cases with their answers between commands. They take seconds to make, and never change for a seed.
 *
 * @param build identifies this build of gichul, since another build may make other cases; nothing is kept without it
 */
record StoredCases(Cache cache, Optional<List<?>> build) {
    static final StoredCases OF_THE_USER = new StoredCases(Cache.ofUser().beside("cases", 200, 100L << 20), ownJar());

    private static final String FILE = "cases";
    /** No family's name, input or answer holds this. */
    private static final String BETWEEN_FIELDS = "\0";

    private static Optional<List<?>> ownJar() {
        try {
            return Optional.of(Path.of(StoredCases.class
                            .getProtectionDomain()
                            .getCodeSource()
                            .getLocation()
                            .toURI()))
                    .filter(Files::isRegularFile)
                    .map(Cache::identityOf);
        } catch (URISyntaxException e) {
            return Optional.empty();
        }
    }

    /** Returns what {@link Case#all(Problem, long, boolean)} does. */
    <I> List<Case<I>> of(Problem<I> problem, long seed, boolean slow) {
        if (build.isEmpty() || problem.policies().runsPrograms()) {
            return Case.all(problem, seed, slow);
        }
        List<List<Case<I>>> made = new ArrayList<>();
        // A variant with smaller inputs has its problem's id, and other limits on its fields or a class of its own.
        List<?> identity = List.of(
                build.get(),
                seed,
                slow,
                problem.description().fields(),
                problem.getClass().getName());
        Optional<Path> entry = cache.entry(problem.facts().id(), identity, folder -> {
            made.add(Case.all(problem, seed, slow));
            Scratch.write(folder.resolve(FILE), written(made.get(0)));
            return true;
        });
        return made.stream()
                .findFirst()
                .or(() -> entry.flatMap(folder -> read(problem, slow, folder.resolve(FILE))))
                .orElseGet(() -> Case.all(problem, seed, slow));
    }

    private static <I> String written(List<Case<I>> cases) {
        return cases.stream()
                .flatMap(one -> Stream.of(one.family(), one.input(), one.answer()))
                .collect(Collectors.joining(BETWEEN_FIELDS));
    }

    private static <I> Optional<List<Case<I>>> read(Problem<I> problem, boolean slow, Path file) {
        try {
            String[] fields = new String(Files.readAllBytes(file), UTF_8).split(BETWEEN_FIELDS, -1);
            List<Case<I>> cases = new ArrayList<>();
            for (int at = 0; at + 2 < fields.length; at += 3) {
                String input = fields[at + 1];
                cases.add(new Case<>(fields[at], slow, Tokens.read(input, problem::read), input, fields[at + 2]));
            }
            return Optional.of(List.copyOf(cases));
        } catch (IOException goneMeanwhile) {
            return Optional.empty();
        }
    }
}
