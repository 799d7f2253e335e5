package gichul.contract;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * One input with its right answer.
 *
 * @param family the name of the family that made it, or empty if none did
 * @param input the instance as a program reads it
 */
public record Case<I>(String family, boolean slow, I instance, String input, String answer) {
    public static <I> Case<I> of(Problem<I> problem, I instance) {
        return new Case<>(
                "",
                false,
                instance,
                problem.write(instance),
                problem.solve(instance, SolveOptions.standard()).text());
    }

    static <I> Case<I> of(Problem<I> problem, Family<I> family, I instance, String input) {
        return new Case<>(
                family.name(),
                family.slow(),
                instance,
                input,
                problem.solve(instance, SolveOptions.standard()).text());
    }

    /** Returns the distinct inputs of the slow families, or of the others, the shortest first. */
    public static <I> List<Case<I>> all(Problem<I> problem, long seed, boolean slow) {
        Map<String, Case<I>> distinct = new LinkedHashMap<>();
        for (Family<I> family : problem.families()) {
            for (I instance : family.slow() == slow ? family.instances(seed) : List.<I>of()) {
                distinct.computeIfAbsent(problem.write(instance), input -> of(problem, family, instance, input));
            }
        }
        if (!slow) {
            problem.checkCases(List.copyOf(distinct.values()));
        }
        // The input of a user's own problem may be one long word, so those inputs are sorted by their length.
        return distinct.values().stream()
                .map(one -> Map.entry(
                        problem.policies().trustsSteps()
                                ? one.numbers()
                                : one.input().length(),
                        one))
                .sorted(Map.Entry.comparingByKey())
                .map(Map.Entry::getValue)
                .toList();
    }

    /** Returns how many numbers the input holds. */
    public long numbers() {
        return input.chars().filter(Character::isWhitespace).count();
    }
}
