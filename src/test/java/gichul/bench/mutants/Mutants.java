package gichul.bench.mutants;

import gichul.contract.Case;
import gichul.contract.Problem;
import gichul.problems.Cases;
import gichul.problems.Catalogue;
import gichul.problems.Lessons;
import gichul.problems.ProblemNames;
import java.lang.reflect.InvocationTargetException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Measures the strength of the judge's cases by the slips in a solution that they miss. {@code bench/mutants} runs it. */
public final class Mutants {
    /** A mutant is taken never to end when it has done this many times the solution's work, and the spare too. */
    private static final long WORK_FACTOR = 20;

    private static final long SPARE_WORK = 20_000_000;
    private static final int SHOWN_CHARACTERS = 300;

    /** A case, and the fuel that a mutant gets for it. */
    private record Check(Case<?> test, long fuel) {}

    /** The survivors: those that are {@code wrong}, each with an input that shows it, and the {@code unexplained}. */
    record Report(int mutants, Map<Mutation, String> wrong, List<Mutation> unexplained) {}

    private Mutants() {}

    public static void main(String[] names) {
        List<Problem<?>> problems = names.length == 0
                ? Catalogue.PROBLEMS
                : Stream.of(names).<Problem<?>>map(ProblemNames::named).toList();
        boolean strong = true;
        for (Problem<?> problem : problems) {
            strong &= measure(problem);
        }
        System.exit(strong ? 0 : 1);
    }

    /** Prints the survivors, and returns whether none was shown to be wrong. */
    private static <I> boolean measure(Problem<I> problem) {
        String source = Lessons.solution(problem.facts().id());
        List<Case<I>> judged = Cases.all(problem, 1);
        List<Case<I>> others = OtherCases.of(problem, judged);
        Report report = run(source, judged, others);
        System.out.printf(
                "%s: %d mutants on %d cases; of the survivors, on %d other inputs, %d shown wrong and %d with no difference%n",
                problem.facts().id(),
                report.mutants(),
                judged.size(),
                others.size(),
                report.wrong().size(),
                report.unexplained().size());
        report.wrong()
                .forEach((mutation, input) -> System.out.printf(
                        "  shown wrong elsewhere: %s%n    on %s%n", mutation.describe(source), onOneLine(input)));
        report.unexplained()
                .forEach(mutation -> System.out.println("  no difference found: " + mutation.describe(source)));
        return report.wrong().isEmpty();
    }

    static <I> Report run(String source, List<Case<I>> judged, List<Case<I>> others) {
        CompiledMain solution = new CompiledMain(Fuel.metered(source));
        List<Check> judge = checks(solution, judged);
        List<Check> elsewhere = checks(solution, others);
        int mutants = 0;
        Map<Mutation, String> wrong = new LinkedHashMap<>();
        List<Mutation> unexplained = new ArrayList<>();
        for (Mutation mutation : Mutations.of(source)) {
            Optional<CompiledMain> mutant = compile(mutation.applyTo(source));
            mutants += mutant.isPresent() ? 1 : 0;
            if (mutant.isPresent() && firstFailure(mutant.get(), judge).isEmpty()) {
                firstFailure(mutant.get(), elsewhere)
                        .ifPresentOrElse(input -> wrong.put(mutation, input), () -> unexplained.add(mutation));
            }
        }
        return new Report(mutants, wrong, unexplained);
    }

    private static <I> List<Check> checks(CompiledMain solution, List<Case<I>> cases) {
        List<Check> checks = new ArrayList<>();
        for (Case<I> one : cases) {
            if (!passes(solution, new Check(one, Long.MAX_VALUE))) {
                throw new IllegalStateException("the solution itself fails on " + onOneLine(one.input()));
            }
            checks.add(new Check(one, WORK_FACTOR * (Long.MAX_VALUE - Fuel.left()) + SPARE_WORK));
        }
        return checks;
    }

    private static Optional<CompiledMain> compile(String source) {
        try {
            return Optional.of(new CompiledMain(Fuel.metered(source)));
        } catch (IllegalArgumentException doesNotCompile) {
            return Optional.empty();
        }
    }

    /** Returns the failing input. Its check moves to the front, since it is likely to catch the next mutant too. */
    private static Optional<String> firstFailure(CompiledMain mutant, List<Check> checks) {
        for (int i = 0; i < checks.size(); i++) {
            if (!passes(mutant, checks.get(i))) {
                checks.add(0, checks.remove(i));
                return Optional.of(checks.get(0).test().input());
            }
        }
        return Optional.empty();
    }

    private static boolean passes(CompiledMain program, Check check) {
        Fuel.fill(check.fuel());
        try {
            return words(program.run(check.test().input()))
                    .equals(words(check.test().answer()));
        } catch (InvocationTargetException crashOrNoEnd) {
            return false;
        }
    }

    /** The judge does not mind how words are spaced. */
    private static List<String> words(String text) {
        return List.of(text.strip().split("\\s+", -1));
    }

    private static String onOneLine(String input) {
        String line = input.strip().replace("\n", " / ");
        return line.length() <= SHOWN_CHARACTERS ? line : line.substring(0, SHOWN_CHARACTERS) + " ...";
    }
}
