package gichul.cli.judge;

import gichul.contract.Problem;
import gichul.contract.TaskRule;
import gichul.judge.Retrial;
import gichul.judge.report.Judgement;
import gichul.judge.rules.RuleStatus;
import gichul.judge.run.Verdict;
import gichul.store.Attempts;
import gichul.store.Store;
import gichul.text.MachineFault;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** What a watch remembers from one judging to the next: the counterexamples, and how each rule stood. */
final class EarlierFindings {
    /** Few are kept, since each is run in a fresh process while the learner waits. */
    private static final int MAX_COUNTEREXAMPLES = 10;

    private final Problem<?> problem;
    private final List<Retrial.Input> newestFirst = new ArrayList<>();
    private final Set<Retrial.Input> passing = new HashSet<>();
    private final Map<String, RuleStatus> rules = new LinkedHashMap<>();
    private boolean hasJudgedRules;

    EarlierFindings(Problem<?> problem) {
        this.problem = problem;
    }

    void addStored() {
        try {
            newestFirst.addAll(
                    Store.usual().findings().latestCounterexamples(Attempts.nameOf(problem), MAX_COUNTEREXAMPLES));
        } catch (MachineFault unusable) {
            // The learner hears of it when the first attempt cannot be recorded.
        }
    }

    Retrial retrial(Consumer<Retrial.Outcome> listener) {
        List<RuleStatus> held = rules.values().stream()
                .filter(rule -> rule.status() == RuleStatus.Status.HOLDS)
                .toList();
        return new Retrial(List.copyOf(newestFirst), held, listener);
    }

    Optional<TaskRule> ruleOf(Retrial.Input input) {
        return problem.rules().stream()
                .filter(rule -> input.rule().equals(Optional.of(rule.id())))
                .findFirst();
    }

    /** Notes how the earlier counterexamples did. Returns all of them but those that passed both now and last time. */
    List<Retrial.Retried> add(Retrial.Outcome outcome) {
        List<Retrial.Retried> news = outcome.retried().stream()
                .filter(one -> !one.passes() || !passing.contains(one.input()))
                .toList();
        passing.clear();
        outcome.retried().stream().filter(Retrial.Retried::passes).forEach(one -> passing.add(one.input()));
        return news;
    }

    /** Returns the rules that failed and now hold, and those that fail now and did not. */
    List<RuleStatus> add(Judgement judgement) {
        judgement.counterexample().ifPresent(found -> {
            newestFirst.removeIf(input -> input.text().equals(found.input()));
            newestFirst.add(
                    0,
                    new Retrial.Input(
                            found.input(),
                            judgement.format().isExam(),
                            judgement
                                    .rules()
                                    .broken()
                                    .map(broken -> broken.rule().id())));
            newestFirst
                    .subList(Math.min(MAX_COUNTEREXAMPLES, newestFirst.size()), newestFirst.size())
                    .clear();
        });
        List<RuleStatus> known = knownIn(judgement);
        List<RuleStatus> changed = known.stream()
                .filter(now -> hasJudgedRules
                        && fails(now)
                                != before(now.rule())
                                        .filter(EarlierFindings::fails)
                                        .isPresent())
                .toList();
        known.forEach(now -> rules.put(now.rule().id(), now));
        hasJudgedRules |= !known.isEmpty();
        return changed;
    }

    /** A right program keeps every rule. A rule that is unknown has not changed, so its last known status stays. */
    private List<RuleStatus> knownIn(Judgement judgement) {
        if (judgement.verdict() == Verdict.AC) {
            return problem.rules().stream()
                    .map(rule -> new RuleStatus(
                            rule, RuleStatus.Status.HOLDS, before(rule).flatMap(RuleStatus::smallest)))
                    .toList();
        }
        return judgement.rules().statuses().stream()
                .filter(rule -> rule.status() != RuleStatus.Status.UNKNOWN)
                .toList();
    }

    private Optional<RuleStatus> before(TaskRule rule) {
        return Optional.ofNullable(rules.get(rule.id()));
    }

    private static boolean fails(RuleStatus rule) {
        return rule.status() == RuleStatus.Status.FAILS;
    }
}
