package gichul.judge.rules;

import gichul.contract.Case;
import gichul.contract.Format;
import gichul.contract.TaskRule;
import gichul.judge.run.Evidence;
import gichul.judge.run.Verdict;
import gichul.judge.run.WorkerPool;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** The checks of one wrong program against a problem's rules. They need only its verdicts, so they serve every language. */
public final class RuleCheck<I> {
    private final RuleBook<I> book;
    private final List<TaskRule> rules;
    private final Format format;
    private final Experiments<I> experiments;

    /** {@code program} is called from several threads. A guard is made for each list of cases, and says when the program has spent too long on it. */
    public RuleCheck(
            RuleBook<I> book,
            Format format,
            Function<Case<I>, Evidence<I>> program,
            Supplier<BooleanSupplier> guards,
            WorkerPool workers) {
        this.book = book;
        this.format = format;
        rules = book.rules();
        experiments = new Experiments<>(book, program, guards, workers);
    }

    /**
     * Runs the rules' own cases. Call it after the suite and before shrinking, since a failure among these cases is
     * already small.
     */
    public List<Evidence<I>> runOwnCases(List<Evidence<I>> ofTheSuite) {
        experiments.observe(ofTheSuite);
        return experiments.runOwnCases();
    }

    /**
     * Returns a test of whether an input may fail. If some plainly failing rules explain every failure so far, it
     * accepts only inputs with one of those rules. Otherwise it accepts all.
     */
    public Predicate<Case<I>> mayFail() {
        List<String> needed = experiments.suspicion().plainlyBehindEveryFailure().stream()
                .map(rule -> rules.get(rule).id())
                .toList();
        return one -> needed.isEmpty()
                || !Collections.disjoint(needed, book.events(one.instance()).keySet());
    }

    /** Takes every case that has been tried, and the one of them that is shown as the counterexample. */
    public RuleFindings conclude(List<Evidence<I>> evidence, Evidence<I> counterexample) {
        experiments.observe(evidence);
        Observation<I> shown = experiments.observeShown(counterexample);
        List<Observation<I>> neighbours = experiments.challenge(shown);
        List<Observation<I>> all = experiments.observations();
        Suspicion suspicion = experiments.suspicion();

        List<Integer> failing = suspicion.certain(shown.suspects());
        OptionalInt first =
                failing.stream().mapToInt(rule -> rule).filter(shown::isSuspect).findFirst();
        Optional<BrokenRule> broken = first.stream()
                .mapToObj(rule -> BrokenRule.among(
                        all, rules.get(rule), rule, suspicion.partnerOf(rule).map(rules::get)))
                .findFirst();
        return new RuleFindings(
                broken,
                first.stream().boxed().findFirst().flatMap(rule -> second(all, failing, rule)),
                IntStream.range(0, rules.size())
                        .mapToObj(rule -> new RuleStatus(
                                rules.get(rule), status(rule, suspicion, failing, all), smallest(rule, all)))
                        .toList(),
                NearMiss.among(neighbours, shown.tried(), first, format));
    }

    /** Returns the shortest case with this verdict on which a rule that was found to fail applies. */
    public Optional<Case<I>> shortestOnAFailingRule(RuleFindings found, Verdict kind) {
        return experiments.observations().stream()
                .filter(one -> one.evidence().result().verdict() == kind)
                .filter(one -> IntStream.range(0, rules.size())
                        .filter(one::isSuspect)
                        .anyMatch(rule -> found.statuses().get(rule).status() == RuleStatus.Status.FAILS))
                .min(Comparator.<Observation<I>>comparingLong(one -> one.tried().numbers())
                        .thenComparingInt(one -> Long.bitCount(one.applied())))
                .map(Observation::tried);
    }

    private Optional<BrokenRule> second(List<Observation<I>> all, List<Integer> failing, int first) {
        List<Observation<I>> withoutFirst =
                all.stream().filter(one -> !one.has(first)).toList();
        return failing.stream()
                .filter(rule -> rule != first)
                .map(rule -> BrokenRule.among(withoutFirst, rules.get(rule), rule, Optional.empty()))
                .filter(broken -> broken.with().failed() > 0)
                .findFirst();
    }

    private Optional<Sample> smallest(int rule, List<Observation<I>> all) {
        return all.stream()
                .filter(one -> one.owner().equals(rules.get(rule).id()))
                .min(Comparator.comparing(one -> !one.failed()))
                .map(one -> Sample.of(one.tried(), format));
    }

    /** A rule holds if its own cases pass, unless it is in the best theory or applies on every unexplained failure. */
    private RuleStatus.Status status(int rule, Suspicion suspicion, List<Integer> failing, List<Observation<I>> all) {
        if (failing.contains(rule)) {
            return RuleStatus.Status.FAILS;
        }
        List<Observation<I>> open = all.stream()
                .filter(one -> !one.failed() || failing.stream().noneMatch(one::isSuspect))
                .toList();
        List<Observation<I>> own = open.stream()
                .filter(one -> one.owner().equals(rules.get(rule).id()))
                .toList();
        List<Observation<I>> unexplained =
                open.stream().filter(Observation::failed).toList();
        boolean isSuspected = suspicion.suspects(rule)
                || (!unexplained.isEmpty() && unexplained.stream().allMatch(one -> one.isSuspect(rule)));
        // Another rule may be blamed for a few of its own cases, but not for half of them.
        long blamedOnOthers = all.stream()
                        .filter(one -> one.owner().equals(rules.get(rule).id()))
                        .count()
                - own.size();
        return !isSuspected
                        && own.size() >= Evidence.SEVERAL
                        && own.size() > blamedOnOthers
                        && own.stream().noneMatch(Observation::failed)
                ? RuleStatus.Status.HOLDS
                : RuleStatus.Status.UNKNOWN;
    }
}
