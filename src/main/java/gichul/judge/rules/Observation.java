package gichul.judge.rules;

import gichul.contract.Case;
import gichul.contract.TaskRule;
import gichul.judge.run.Evidence;
import gichul.judge.run.Verdict;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/**
 * One case that the program answered or crashed on, with the rules that apply in the right run.
 *
 * @param applied those rules, as a bit for each place in the problem's list
 * @param suspects those of them that apply before the right run prints the value that the program first gets wrong
 * @param owner the id of the rule whose own case it is, or empty
 */
record Observation<I>(Evidence<I> evidence, long applied, long suspects, String owner) {
    static <I> Observation<I> of(Evidence<I> evidence, Map<String, Long> events, List<TaskRule> rules, String owner) {
        return new Observation<>(
                evidence, applied(events, rules), appliedBy(firstWrongValue(evidence), events, rules), owner);
    }

    static long applied(Map<String, Long> events, List<TaskRule> rules) {
        return appliedBy(Long.MAX_VALUE, events, rules);
    }

    private static long appliedBy(long value, Map<String, Long> events, List<TaskRule> rules) {
        long applied = 0;
        for (int rule = 0; rule < rules.size(); rule++) {
            Long printedBefore = events.get(rules.get(rule).id());
            applied |= printedBefore != null && printedBefore <= value ? Theories.bit(rule) : 0;
        }
        return applied;
    }

    /**
     * Returns the index of the first wrong value. A crash may lose what had been printed, so its index is the length of
     * the right answer.
     */
    static int firstWrongValue(Evidence<?> evidence) {
        List<String> right = evidence.expected();
        if (evidence.result().verdict() != Verdict.WA) {
            return right.size();
        }
        int place = Arrays.mismatch(right.toArray(), evidence.actual().toArray());
        return place < 0 ? right.size() : place;
    }

    boolean has(int rule) {
        return (applied & Theories.bit(rule)) != 0;
    }

    boolean isSuspect(int rule) {
        return (suspects & Theories.bit(rule)) != 0;
    }

    boolean failed() {
        return evidence.result().failed();
    }

    Case<I> tried() {
        return evidence.tried();
    }
}
