package gichul.judge.rules;

import gichul.contract.Case;
import gichul.contract.Problem;
import gichul.contract.RuleCases;
import gichul.contract.TaskRule;
import gichul.judge.run.WorkerPool;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** What the checks know before any program runs: a problem's rules, their own cases, and which rules apply on an input. */
public final class RuleBook<I> {
    /**
     * An input is short if it takes at most this many times the steps of an average own case. Nearly every rule applies
     * in a longer run, so it tells little and is costly to trace.
     */
    private static final long MAX_STEPS_OVER_OWN_CASES = 40;

    private final Problem<I> problem;
    private final List<TaskRule> rules;
    /** The rules' own cases, by their input. Each case has its rule's id as its family. */
    private final Map<String, Case<I>> ownCases = new LinkedHashMap<>();

    private final Map<I, Map<String, Long>> eventsOfShortRuns = new ConcurrentHashMap<>();
    private final long maxSteps;

    /** The problem must have rules. */
    public RuleBook(Problem<I> problem, WorkerPool workers) {
        this.problem = problem;
        rules = problem.rules();
        // A variant with smaller inputs shares its problem's cases, some of which are too large for it.
        RuleCases.of(problem)
                .forEach((owner, instances) -> workers.map(
                                instances.stream().filter(problem::isFair).toList(),
                                instance -> Case.of(problem, instance))
                        .forEach(one -> ownCases.putIfAbsent(
                                one.input(), new Case<>(owner, false, one.instance(), one.input(), one.answer()))));
        maxSteps = MAX_STEPS_OVER_OWN_CASES
                * (long) ownCases.values().stream()
                        .mapToLong(one -> problem.steps(one.instance()))
                        .average()
                        .orElse(0);
    }

    public Problem<I> problem() {
        return problem;
    }

    List<TaskRule> rules() {
        return rules;
    }

    List<Case<I>> ownCases() {
        return List.copyOf(ownCases.values());
    }

    /** Returns the id of the rule whose own case it is. */
    Optional<String> ownerOf(Case<I> one) {
        return Optional.ofNullable(ownCases.get(one.input())).map(Case::family);
    }

    boolean isShort(I instance) {
        return problem.steps(instance) <= maxSteps;
    }

    /** Most inputs are asked about twice: whether they are worth a run, and again once they have been run. */
    Map<String, Long> events(I instance) {
        Map<String, Long> events = eventsOfShortRuns.get(instance);
        if (events == null) {
            events = problem.events(instance);
            if (isShort(instance)) {
                eventsOfShortRuns.put(instance, events);
            }
        }
        return events;
    }
}
