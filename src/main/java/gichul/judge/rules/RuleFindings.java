package gichul.judge.rules;

import gichul.contract.TaskRule;
import gichul.text.Message;
import gichul.text.Texts;
import java.util.List;
import java.util.Optional;

/**
 * What the rule checks found.
 *
 * @param broken the rule on which the counterexample fails
 * @param second another, counted among the cases without the first
 * @param statuses one for each rule of the problem
 * @param nearMiss an input that is nearly the counterexample, and that the program passes
 */
public record RuleFindings(
        Optional<BrokenRule> broken,
        Optional<BrokenRule> second,
        List<RuleStatus> statuses,
        Optional<NearMiss> nearMiss) {
    public static final Texts TEXTS = new Texts("judge/rules");

    /** Returns the findings on a failure that was not looked into, such as a time-out. */
    public static RuleFindings unchecked(List<TaskRule> rules) {
        return new RuleFindings(
                Optional.empty(),
                Optional.empty(),
                rules.stream()
                        .map(rule -> new RuleStatus(rule, RuleStatus.Status.UNKNOWN, Optional.empty()))
                        .toList(),
                Optional.empty());
    }

    /** Returns these findings with no rule blamed, for a program whose fault is known to lie elsewhere. */
    public RuleFindings blamingNoRule() {
        return new RuleFindings(
                Optional.empty(),
                Optional.empty(),
                statuses.stream()
                        .map(one -> one.status() == RuleStatus.Status.FAILS
                                ? new RuleStatus(one.rule(), RuleStatus.Status.UNKNOWN, one.smallest())
                                : one)
                        .toList(),
                nearMiss.map(near -> new NearMiss(near.sample(), near.changedLines(), false)));
    }

    /** Says how many rules there are of each status. */
    public Message progress() {
        return TEXTS.message(
                "progress",
                count(RuleStatus.Status.HOLDS),
                count(RuleStatus.Status.FAILS),
                count(RuleStatus.Status.UNKNOWN));
    }

    private long count(RuleStatus.Status status) {
        return statuses.stream().filter(one -> one.status() == status).count();
    }

    /** Returns whether the list of statuses says anything. */
    public boolean knowsAnyStatus() {
        return count(RuleStatus.Status.UNKNOWN) < statuses.size();
    }
}
