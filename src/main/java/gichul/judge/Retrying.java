package gichul.judge;

import gichul.contract.Case;
import gichul.contract.Format;
import gichul.contract.TaskRule;
import gichul.input.Tokens;
import gichul.judge.rules.RuleStatus;
import gichul.judge.run.CaseRunner;
import gichul.judge.run.FailingInput;
import gichul.judge.run.RunResult;
import gichul.judge.run.Setup;
import gichul.judge.run.Suite;
import gichul.text.UserError;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** Carries out a {@link Retrial}. Its runs are no part of the judging's own measurements. */
final class Retrying<I> {
    private final Setup<I> setup;
    private final Suite<I> suite;
    private final CaseRunner<I> runner;

    Retrying(Setup<I> setup) {
        this.setup = setup;
        suite = setup.suite();
        runner = new CaseRunner<>(setup.program(), suite, setup.runner().limits());
    }

    /**
     * Reports the outcome to the retrial's listener, and returns a counterexample on which the program still answers
     * wrongly or crashes.
     */
    Optional<FailingInput<I>> carryOut(Retrial retrial) {
        Map<Retrial.Input, FailingInput<I>> runs = new ConcurrentHashMap<>();
        // An endless loop would use up the time limit on every input, so the runs stop at the first that hangs.
        boolean hangs = setup.workers()
                .first(retrial.counterexamples(), input -> {
                    Optional<FailingInput<I>> run = casesOf(input.text(), input.exam())
                            .map(cases -> new FailingInput<>(cases, runner.fresh(cases), Optional.empty()));
                    run.ifPresent(made -> runs.put(input, made));
                    return run.filter(made -> made.result().wasCutShort()).isPresent();
                })
                .isPresent();
        List<Retrial.Retried> retried = retrial.counterexamples().stream()
                .flatMap(input -> Stream.ofNullable(runs.get(input))
                        .map(run ->
                                new Retrial.Retried(input, judged(run.result()).verdict())))
                .toList();
        retrial.listener().accept(new Retrial.Outcome(retried, hangs ? List.of() : noLongerPassing(retrial.held())));
        return retrial.counterexamples().stream()
                .flatMap(input -> Stream.ofNullable(runs.get(input)))
                .filter(run -> run.result().canBeShrunk())
                .findFirst();
    }

    private RunResult judged(RunResult result) {
        return suite.mindsLayout() ? result.mindingLayout() : result;
    }

    private List<TaskRule> noLongerPassing(List<RuleStatus> held) {
        Set<RuleStatus> failing = ConcurrentHashMap.newKeySet();
        setup.workers().first(held, status -> {
            Optional<RunResult> result = status.smallest()
                    .flatMap(sample -> casesOf(sample.input(), suite.format().isExam()))
                    .map(this::confirmedProbe);
            result.filter(RunResult::canBeShrunk).ifPresent(wrong -> failing.add(status));
            return result.filter(RunResult::wasCutShort).isPresent();
        });
        return held.stream().filter(failing::contains).map(RuleStatus::rule).toList();
    }

    private RunResult confirmedProbe(List<Case<I>> cases) {
        RunResult result = runner.probe(cases, suite.format());
        return result.canBeShrunk() && result.fresh().isEmpty() ? runner.fresh(cases) : result;
    }

    /** The answer is worked out again. An input is dropped if the problem's current limits or description forbid it. */
    private Optional<List<Case<I>>> casesOf(String text, boolean exam) {
        try {
            List<I> instances = Tokens.read(text, tokens -> Format.of(exam).read(tokens, suite.problem()));
            return instances.size() > 1 && suite.format() != Format.EXAM
                    ? Optional.empty()
                    : Optional.of(Suite.ofInput(suite.problem(), instances, suite.seed(), suite.format())
                            .cases());
        } catch (UserError noLongerLegal) {
            return Optional.empty();
        }
    }
}
