package gichul.bench.mutants;

import gichul.contract.Case;
import gichul.contract.Chance;
import gichul.contract.Problem;
import gichul.input.Tokens;
import gichul.problems.Cases;
import gichul.text.UserError;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Legal inputs that the judge does not use, on which a mutant that passes the judge may still be shown wrong. */
final class OtherCases {
    private static final Pattern WORD = Pattern.compile("\\S+");
    private static final int LAST_SEED = 5;
    private static final int ALTERATIONS = 2500;
    private static final int SMALL = 200;

    private OtherCases() {}

    /** Returns the quick cases of other seeds, and small cases that have drifted away from what any family makes. */
    static <I> List<Case<I>> of(Problem<I> problem, List<Case<I>> judged) {
        Set<String> seen = judged.stream().map(Case::input).collect(Collectors.toCollection(HashSet::new));
        List<Case<I>> others = new ArrayList<>();
        for (int seed = 2; seed <= LAST_SEED; seed++) {
            Cases.all(problem, seed).stream()
                    .filter(one -> !one.slow() && seen.add(one.input()))
                    .forEach(others::add);
        }
        List<Case<I>> small = new ArrayList<>(judged.stream()
                .filter(one -> !one.slow() && one.numbers() <= SMALL)
                .toList());
        Chance chance = new Chance(1);
        for (int i = 0; i < ALTERATIONS; i++) {
            legal(problem, altered(chance.pick(small).input(), chance))
                    .filter(instance -> seen.add(problem.write(instance)))
                    .map(instance -> Case.of(problem, instance))
                    .ifPresent(one -> {
                        small.add(one);
                        others.add(one);
                    });
        }
        others.sort(Comparator.comparingInt(one -> one.input().length()));
        return others;
    }

    /** Replaces one word by another of the input's, or a number by one near it. */
    private static String altered(String input, Chance chance) {
        List<MatchResult> words = WORD.matcher(input).results().toList();
        MatchResult word = chance.pick(words);
        String replacement = word.group().matches("-?\\d{1,9}") && chance.percent(60)
                ? Integer.toString(Integer.parseInt(word.group()) + chance.between(-3, 3))
                : chance.pick(words).group();
        return input.substring(0, word.start()) + replacement + input.substring(word.end());
    }

    private static <I> Optional<I> legal(Problem<I> problem, String input) {
        try {
            return Optional.of(Tokens.read(input, problem::read)).filter(problem::isFair);
        } catch (UserError malformed) {
            return Optional.empty();
        }
    }
}
