package gichul.judge.rules;

import gichul.kit.lists.Lists;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Scores theories of a program's failures. A <i>theory</i> is a few rules, held as bits, and says that the program
 * fails only where one of them applies. The best theory makes the verdicts most likely, so it covers the failures and
 * as few passing cases as it can. Failures also need a rule that only makes a fault visible. Such a rule passes its own
 * cases, so those count in the score too.
 */
final class Theories {
    /** How likely a failure is where a theory allows none, as when undefined behaviour strikes. */
    private static final double STRAY_FAILURE = 0.002;

    /** The cost of a rule and the weight of its own cases are in units of log-likelihood. */
    private static final double COST_OF_A_RULE = 5;

    private static final double WEIGHT_OF_OWN_CASES = 6;

    /** The cases that have the same rules. Shrinking tries hundreds that are nearly equal, so they weigh less than their number. */
    private record Group(long rules, double failed, double passed) {}

    private final Tally tally;
    private final List<Group> groups = new ArrayList<>();
    private final Map<Long, Double> scores = new HashMap<>();
    private final Map<Long, Long> bestByBarred = new HashMap<>();
    private final List<Integer> worstFirst;

    Theories(Tally tally) {
        this.tally = tally;
        tally.kinds()
                .forEach((rules, count) -> groups.add(
                        new Group(rules, Math.sqrt((double) count.failed()), Math.sqrt((double) count.passed()))));
        double[] shares = IntStream.range(0, tally.rules())
                .mapToObj(rule -> weigh(bit(rule), 0))
                .mapToDouble(all -> all.failed() / (1 + all.failed() + all.passed()))
                .toArray();
        worstFirst = Lists.indices(tally.rules()).stream()
                .sorted(Comparator.comparingDouble(rule -> -shares[rule]))
                .toList();
    }

    static long bit(int rule) {
        return 1L << rule;
    }

    /** Returns the theory's rules by the share of their cases that fail, the highest first. */
    List<Integer> worstFirst(long theory) {
        return worstFirst.stream().filter(rule -> (theory & bit(rule)) != 0).toList();
    }

    /** Single changes can get stuck, so the search starts again without each rule of the theory that it has found. */
    long best() {
        long best = bestWithout(0);
        for (long last = -1; best != last; ) {
            last = best;
            for (int rule : worstFirst(last)) {
                best = better(best, improved(bestWithout(bit(rule)), worstFirst));
            }
        }
        return best;
    }

    long bestWithout(long barred) {
        return bestByBarred.computeIfAbsent(barred, this::searchWithout);
    }

    /** Starts from the best one or two rules, and from all that fail their own cases, and improves each by single changes. */
    private long searchWithout(long barred) {
        List<Integer> allowed = worstFirst(~barred);
        long few = 0;
        long failingTheirOwn = 0;
        for (int one : allowed) {
            for (int other : allowed) {
                few = few == 0 ? bit(one) : better(few, bit(one) | bit(other));
            }
            failingTheirOwn |= tally.ownCases(one, 0).failed() > 0 ? bit(one) : 0;
        }
        for (int rule : worstFirst(failingTheirOwn)) {
            failingTheirOwn &= isNeeded(rule, failingTheirOwn) ? ~0L : ~bit(rule);
        }
        return better(0, better(improved(few, allowed), improved(failingTheirOwn, allowed)));
    }

    private long improved(long theory, List<Integer> allowed) {
        long best = theory;
        for (int added : allowed) {
            best = better(best, theory ^ bit(added));
            for (int dropped : worstFirst(theory)) {
                best = better(best, (theory & ~bit(dropped)) | bit(added));
            }
        }
        return best == theory ? theory : improved(best, allowed);
    }

    private long better(long theory, long rival) {
        return score(rival) > score(theory) ? rival : theory;
    }

    double score(long theory) {
        return scores.computeIfAbsent(theory, this::logLikelihood);
    }

    /** The empty theory says that failures have nothing to do with the rules. */
    private double logLikelihood(long theory) {
        if (theory == 0) {
            return atOneRate(weigh(0, 0));
        }
        double score = Math.log(STRAY_FAILURE) * weigh(0, theory).failed();
        long earlier = 0;
        for (int rule : worstFirst(theory)) {
            if (!isNeeded(rule, theory)) {
                return Double.NEGATIVE_INFINITY;
            }
            Count own = tally.ownCases(rule, theory & ~bit(rule));
            score += atOneRate(weigh(bit(rule), earlier))
                    + WEIGHT_OF_OWN_CASES * Math.log((own.failed() + 0.5) / (own.cases() + 1.0))
                    - COST_OF_A_RULE;
            earlier |= bit(rule);
        }
        return score;
    }

    /**
     * A rule counts only if it is the theory's only explanation of some failure. For example, if every collision is
     * wrong, then chains of collisions fail too, and the rule on chains is not needed.
     */
    private boolean isNeeded(int rule, long theory) {
        return weigh(bit(rule), theory & ~bit(rule)).failed() > 0;
    }

    private static double atOneRate(Group cases) {
        double rate = (cases.failed() + 0.5) / (cases.failed() + cases.passed() + 1);
        return cases.failed() * Math.log(rate) + cases.passed() * Math.log(1 - rate);
    }

    /** Adds up the cases that have all of the first rules and none of the second. */
    private Group weigh(long having, long lacking) {
        double failed = 0;
        double passed = 0;
        for (Group group : groups) {
            if ((group.rules() & having) == having && (group.rules() & lacking) == 0) {
                failed += group.failed();
                passed += group.passed();
            }
        }
        return new Group(having, failed, passed);
    }
}
