package gichul.judge.rules;

import static gichul.judge.rules.Theories.bit;

import gichul.judge.run.Evidence;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The best of the {@link Theories}, and which of its rules may be named. Enough rules can cover any failures at all, so
 * each rule must pass further tests before it is named.
 */
final class Suspicion {
    /** The best theory must beat every theory without the rule by this much log-likelihood. */
    private static final double CLEAR_LEAD = 2;

    private static final double ALL_BUT_A_FEW = 0.96;
    private static final double NEARLY_ALL = 0.9;
    private static final double MOST_OF_THE_TIME = 0.8;
    private static final double NEARLY_AS_OFTEN = 0.7;

    private static final int LONGEST_TRUSTED_THEORY = 3;
    private static final int MOST_STANDING_OUT = 2;
    private static final int ENOUGH_OWN_CASES = 7;
    private static final int ENOUGH_OWN_FAILURES = 2;
    private static final int ENOUGH_INDEPENDENT_FAILURES = 3;
    private static final int ENOUGH_PASSES_WITHOUT = 8;

    private final Tally tally;
    private final Theories theories;
    private final long best;

    /** The rules that <i>plainly</i> fail: those of the best theory that fail at least half of their own cases. */
    private final long plain;

    Suspicion(Tally tally) {
        this.tally = tally;
        theories = new Theories(tally);
        best = theories.best();
        plain = theories.worstFirst(best).stream()
                .filter(rule -> tally.ownCases(rule, 0).shareFailed() >= 0.5)
                .mapToLong(Theories::bit)
                .sum();
    }

    boolean suspects(int rule) {
        return (best & bit(rule)) != 0;
    }

    /**
     * Returns the rules that may be named, the worst first. The argument holds, as bits, the rules that could have
     * caused the counterexample.
     */
    List<Integer> certain(long ofTheCounterexample) {
        List<Integer> ofTheTheory = certainOfTheTheory(ofTheCounterexample);
        return ofTheTheory.isEmpty() ? standingOut() : ofTheTheory;
    }

    private List<Integer> certainOfTheTheory(long ofTheCounterexample) {
        List<Integer> passing = theories.worstFirst(best).stream()
                .filter(rule -> failsItsOwnCases(rule) || isTheOnlyReasonLeft(rule, ofTheCounterexample))
                .filter(rule -> makesADifference(rule) && showsInThePlainCounts(rule) && standsAlone(rule))
                .filter(rule -> isMoreThanAWitness(rule) && isMoreThanAPatch(rule) && !hasARival(rule))
                .filter(rule -> theories.score(best) - theories.score(theories.bestWithout(bit(rule))) >= CLEAR_LEAD)
                .toList();
        // If a plainly failing rule did not pass the tests, a weaker rule may only be covering the rest of the same
        // fault. Then only plainly failing rules are named.
        boolean isPlainFailureOpen = !passing.containsAll(theories.worstFirst(plain));
        return passing.stream()
                .filter(rule -> !isPlainFailureOpen || (plain & bit(rule)) != 0)
                .toList();
    }

    /**
     * No small theory fits a program with several faults. One fault can still be named if the program passes most
     * rules' own cases, and fails all the own cases of one rule.
     */
    private List<Integer> standingOut() {
        List<Integer> neverPassed = theories.worstFirst(~0L).stream()
                .filter(rule -> tally.ownCases(rule, 0).passed() == 0
                        && tally.ownCases(rule, 0).cases() >= ENOUGH_OWN_CASES)
                .toList();
        return neverPassed.stream()
                .limit(1)
                .filter(rule -> neverPassed.size() <= MOST_STANDING_OUT
                        && tally.allOwnCases().shareFailed() <= 0.5)
                .filter(rule -> tally.cases(bit(rule), 0).shareFailed() >= MOST_OF_THE_TIME
                        && !tally.revealsOthers(rule)
                        && showsInThePlainCounts(rule)
                        && isMoreThanItsSize(rule))
                .toList();
    }

    /**
     * A program that fails on every large input also fails every rule that needs a large input. So enough equally large
     * cases without the rule must pass.
     */
    private boolean isMoreThanItsSize(int rule) {
        Count without = tally.asLargeWithout(rule);
        return without.passed() >= ENOUGH_PASSES_WITHOUT && without.shareFailed() <= NEARLY_AS_OFTEN;
    }

    /** Returns the best theory if all its rules plainly fail and it leaves no failure out, and else nothing. */
    List<Integer> plainlyBehindEveryFailure() {
        return best == plain && tally.cases(0, best).failed() == 0 ? theories.worstFirst(best) : List.of();
    }

    /**
     * Returns the rules that need no more runs: their own cases have all passed, and some failure happens without them.
     * There are none until every failure is explained.
     */
    List<Integer> beyondDoubt() {
        return plainlyBehindEveryFailure().isEmpty()
                ? List.of()
                : theories.worstFirst(~best).stream()
                        .filter(rule -> tally.ownCases(rule, 0).failed() == 0
                                && tally.cases(0, bit(rule)).failed() > 0)
                        .toList();
    }

    /**
     * Returns a second rule that applies on every failure with this one. If a rule passes its own cases, its fault
     * mostly needs two rules at once.
     */
    Optional<Integer> partnerOf(int rule) {
        Count with = tally.cases(bit(rule), 0);
        return IntStream.range(0, tally.rules())
                .boxed()
                .filter(other -> !failsItsOwnCases(rule)
                        && tally.cases(bit(rule), bit(other)).failed() == 0)
                .filter(other -> 3 * tally.cases(bit(rule), bit(other)).passed()
                        >= Math.max(with.passed(), 3 * ENOUGH_PASSES_WITHOUT))
                .min(Comparator.comparingLong(
                        other -> tally.cases(bit(other), 0).cases()));
    }

    private boolean failsItsOwnCases(int rule) {
        return tally.ownCases(rule, 0).failed() >= ENOUGH_OWN_FAILURES;
    }

    /**
     * A fault may lie in a corner of a rule that its own cases miss. But the variations of one failing input share rules by
     * chance, so the rule must be in every failure that is left, and some of those must be independent.
     */
    private boolean isTheOnlyReasonLeft(int rule, long ofTheCounterexample) {
        Count with = tally.cases(bit(rule), plain);
        return (ofTheCounterexample & (plain | bit(rule))) == bit(rule)
                && 25 * tally.cases(0, plain | bit(rule)).failed() <= with.failed()
                && tally.independentCases(bit(rule), plain).failed() >= ENOUGH_INDEPENDENT_FAILURES;
    }

    /**
     * Some rules only let other faults reach the output, so those faults' failures need them too. Such a rule is blamed
     * only if nearly all of its cases fail.
     */
    private boolean isMoreThanAWitness(int rule) {
        return !tally.revealsOthers(rule) || tally.cases(bit(rule), 0).shareFailed() >= NEARLY_ALL;
    }

    /**
     * If another rule of the theory applies on nearly all of this rule's failures, this rule may only be where the
     * other rule's fault shows most.
     */
    private boolean standsAlone(int rule) {
        long failures = tally.cases(bit(rule), 0).failed();
        return theories.worstFirst(best & ~bit(rule)).stream()
                .allMatch(other -> tally.cases(bit(rule) | bit(other), 0).failed() < ALL_BUT_A_FEW * failures);
    }

    /**
     * A theory of many rules may only be covering one fault that fails many kinds of input. So a rule of such a theory
     * is blamed only if almost all of its cases fail.
     */
    private boolean isMoreThanAPatch(int rule) {
        return Long.bitCount(best) <= LONGEST_TRUSTED_THEORY
                || tally.cases(bit(rule), 0).shareFailed() >= ALL_BUT_A_FEW;
    }

    /**
     * A rival is a rule outside the theory that applies on about as many failures, some of them without this rule, and
     * that fails as often. It may fail a little less often if it applies on every failure while the theory leaves some
     * out.
     */
    private boolean hasARival(int rule) {
        Count with = tally.cases(bit(rule), 0);
        boolean leavesFailuresOut = tally.cases(0, best).failed() >= Evidence.SEVERAL;
        return theories.worstFirst(~best).stream()
                .filter(other -> tally.cases(bit(other), bit(rule)).failed() >= Evidence.SEVERAL)
                .anyMatch(other -> {
                    Count rival = tally.cases(bit(other), 0);
                    boolean closesTheGap =
                            leavesFailuresOut && tally.cases(0, bit(other)).failed() == 0;
                    return rival.failed() >= NEARLY_ALL * with.failed()
                            && rival.shareFailed() >= (closesTheGap ? NEARLY_AS_OFTEN : 1) * with.shareFailed();
                });
    }

    /** The counts that the learner sees leave no other rule's cases out, and they too must point to the rule. */
    private boolean showsInThePlainCounts(int rule) {
        Count with = tally.cases(bit(rule), 0);
        return with.passed() == 0
                || with.shareFailed() >= 1.5 * tally.cases(0, bit(rule)).shareFailed();
    }

    /**
     * Cases with the rule must fail far more often than cases without it. Cases with another plainly failing rule are
     * left out, unless this rule is very common, since a rule that nearly always applies would cover any fault.
     */
    private boolean makesADifference(int rule) {
        boolean isCommon = tally.cases(bit(rule), 0).cases()
                > 3 * tally.cases(0, bit(rule)).cases();
        long others = isCommon ? 0 : plain & ~bit(rule);
        Count without = tally.cases(0, others | bit(rule));
        return without.passed() >= ENOUGH_PASSES_WITHOUT
                && tally.cases(bit(rule), others).shareFailed() >= 2.5 * without.shareFailed();
    }
}
