package gichul.judge.diagnose;

import gichul.contract.Format;
import gichul.contract.Problem;
import gichul.contract.TaskRule;
import gichul.judge.rules.BrokenRule;
import gichul.judge.rules.Moment;
import gichul.judge.rules.RuleFindings;
import gichul.judge.run.Evidence;
import gichul.judge.run.FailingInput;
import gichul.judge.run.Suite;
import java.util.List;
import java.util.Optional;

/** A failure with its explanation, what the rule checks found, and every case that was tried on the way to those. */
public record Analysis<I>(Explanation<I> explanation, RuleFindings rules, List<Evidence<I>> evidence) {
    /** Returns an analysis in which the rules were not checked. */
    public static <I> Analysis<I> of(Problem<I> problem, Explanation<I> explanation, List<Evidence<I>> evidence) {
        return new Analysis<>(explanation, RuleFindings.unchecked(problem.rules()), evidence);
    }

    /**
     * Makes the mistake and the broken rule agree. If a mistake fits every case and does not concern the rule, the rule
     * is dropped. If no mistake is named, one that concerns the rule is looked for.
     */
    static <I> Analysis<I> reconciled(
            Suite<I> suite, Explanation<I> explanation, RuleFindings rules, List<Evidence<I>> evidence) {
        Optional<TaskRule> broken = rules.broken().map(BrokenRule::rule);
        if (broken.isEmpty()) {
            return new Analysis<>(explanation, rules, evidence);
        }
        if (explanation.diagnosis().isPresent()) {
            Diagnosis named = explanation.diagnosis().get();
            // Many rules apply on inputs with large answers, so a capped answer can make an innocent rule look broken.
            boolean disagrees = (explanation.form().isPresent() || named.id().equals("capped"))
                    && !named.partial()
                    && named.second().isEmpty()
                    && !broken.get().mistakes().contains(named.id());
            return new Analysis<>(explanation, disagrees ? rules.blamingNoRule() : rules, evidence);
        }
        FailingInput<I> failure = explanation.failure();
        Optional<PartialMatcher.Named<I>> alike = new Likeness<>(suite.problem(), evidence)
                .on(Evidence.of(failure.last(), failure.result(), suite.format()), broken.get());
        return new Analysis<>(
                new Explanation<>(
                        failure,
                        explanation.shrunk(),
                        alike.map(PartialMatcher.Named::diagnosis),
                        alike.map(PartialMatcher.Named::form)),
                rules,
                evidence);
    }

    /** Takes a better explanation of the same failure, whose cause lies in no rule. */
    public Analysis<I> explainedBy(Explanation<I> better) {
        return better.equals(explanation) ? this : new Analysis<>(better, rules.blamingNoRule(), evidence);
    }

    /** Returns the part of the right run to look at, unless a mistake's own picture says more. */
    public Optional<Moment> moment(Problem<I> problem, Format format) {
        FailingInput<I> failure = explanation.failure();
        if (rules.broken().isPresent()) {
            return Optional.of(Moment.of(
                    problem, failure.last().instance(), rules.broken().get().rule()));
        }
        boolean isAboutOneRun = failure.result().canBeShrunk()
                && failure.cases().size() == 1
                && problem.canTrace(failure.last().instance())
                && failure.result().layout().isEmpty();
        return isAboutOneRun
                        && problem.policies().hasSteps()
                        && explanation.form().isEmpty()
                ? Optional.of(Moment.ofFirstWrongValue(problem, Evidence.of(failure.last(), failure.result(), format)))
                : Optional.empty();
    }
}
