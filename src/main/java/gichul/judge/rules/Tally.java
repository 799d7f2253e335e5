package gichul.judge.rules;

import gichul.contract.TaskRule;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Counts a program's verdicts by the rules that could have caused them. A set of rules is held as bits. */
final class Tally {
    private final List<TaskRule> rules;
    private final List<? extends Observation<?>> all;
    private final List<List<? extends Observation<?>>> ownByRule = new ArrayList<>();

    Tally(List<TaskRule> rules, List<? extends Observation<?>> all) {
        this.rules = rules;
        this.all = all;
        rules.forEach(rule -> ownByRule.add(
                all.stream().filter(one -> one.owner().equals(rule.id())).toList()));
    }

    int rules() {
        return rules.size();
    }

    boolean revealsOthers(int rule) {
        return rules.get(rule).revealsOthers();
    }

    Map<Long, Count> kinds() {
        return all.stream()
                .collect(Collectors.groupingBy(
                        Observation::suspects,
                        LinkedHashMap::new,
                        Collectors.collectingAndThen(Collectors.toList(), kind -> Count.of(kind.stream()))));
    }

    /** Counts the rule's own cases, less those whose failure one of the other rules may explain. */
    Count ownCases(int rule, long others) {
        int cases = 0;
        int failed = 0;
        for (Observation<?> one : ownByRule.get(rule)) {
            if (!one.failed() || (one.suspects() & others) == 0) {
                cases++;
                failed += one.failed() ? 1 : 0;
            }
        }
        return new Count(cases, failed);
    }

    Count allOwnCases() {
        return Count.of(ownByRule.stream().flatMap(List::stream));
    }

    /** Counts the cases that lack the rule, and are no smaller than the smallest of its own. */
    Count asLargeWithout(int rule) {
        long least = ownByRule.get(rule).stream()
                .mapToLong(one -> one.tried().numbers())
                .min()
                .orElse(0);
        return Count.of(among(0, Theories.bit(rule)).filter(one -> one.tried().numbers() >= least));
    }

    /** Counts the cases that have all of the first rules and none of the second. */
    Count cases(long having, long lacking) {
        return Count.of(among(having, lacking));
    }

    /** Counts as {@link #cases} does, but leaves out the cases that were made by changing a failing input. */
    Count independentCases(long having, long lacking) {
        return Count.of(
                among(having, lacking).filter(one -> !one.tried().family().isEmpty()));
    }

    private Stream<? extends Observation<?>> among(long having, long lacking) {
        return all.stream().filter(one -> (one.suspects() & having) == having && (one.suspects() & lacking) == 0);
    }
}
