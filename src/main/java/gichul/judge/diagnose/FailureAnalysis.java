package gichul.judge.diagnose;

import gichul.contract.Behaviour;
import gichul.contract.Case;
import gichul.contract.Checker;
import gichul.contract.Progress;
import gichul.judge.rules.RuleBook;
import gichul.judge.rules.RuleCheck;
import gichul.judge.rules.RuleFindings;
import gichul.judge.run.CaseRunner;
import gichul.judge.run.Evidence;
import gichul.judge.run.FailingInput;
import gichul.judge.run.Setup;
import gichul.judge.run.Suite;
import gichul.judge.run.Verdict;
import gichul.judge.run.WorkerPool;
import gichul.judge.shrink.FailureShrinking;
import gichul.runner.c.SanitizerReport;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;

/** Turns the first failure into the smallest one of its kind, and looks for the mistake behind that. */
public final class FailureAnalysis<I> {
    private static final Duration CPU_GUARD_OF_RULES = Duration.ofSeconds(6);

    private final Setup<I> setup;
    private final Suite<I> suite;
    private final CaseRunner<I> runner;
    private final WorkerPool workers;

    public FailureAnalysis(Setup<I> setup) {
        this.setup = setup;
        suite = setup.suite();
        runner = setup.runner();
        workers = setup.workers();
    }

    /** {@code known} holds the cases up to and including the first failure, which may have been shrunk already. */
    public Analysis<I> of(FailingInput<I> first, boolean wasShrunk, List<Evidence<I>> known) {
        if (suite.isOneInput() || first.result().wasAsleep() || first.tookLong(runner.limits())) {
            return Analysis.of(
                    suite.problem(), Explanation.of(first, wasShrunk, new Symptoms(runner).of(first.result())), known);
        }
        Optional<Diagnosis> otherFormat = OtherFormat.hint(suite, setup.source(), runner);
        if (otherFormat.isPresent()) {
            return Analysis.of(suite.problem(), new Explanation<>(first, false, otherFormat, Optional.empty()), known);
        }
        return first.otherwise().isPresent()
                ? Analysis.of(suite.problem(), Explanation.of(first, false, Optional.empty()), known)
                : inDepth(first, wasShrunk, known);
    }

    private Analysis<I> inDepth(FailingInput<I> first, boolean wasShrunk, List<Evidence<I>> known) {
        Progress progress = setup.progress();
        Map<String, Evidence<I>> evidence = new LinkedHashMap<>();
        List<Evidence<I>> ofTheSuite = new EvidenceGathering<>(suite, runner, progress).after(known, workers);
        ofTheSuite.forEach(one -> evidence.put(one.tried().input(), one));
        boolean isAlwaysTheSame = Symptoms.isAlwaysTheSame(ofTheSuite);
        Optional<RuleCheck<I>> check = isAlwaysTheSame ? Optional.empty() : ruleCheck(first);
        List<Evidence<I>> ofTheRules =
                check.map(made -> made.runOwnCases(ofTheSuite)).orElse(List.of());
        ofTheRules.forEach(one -> evidence.putIfAbsent(one.tried().input(), one));

        MistakeMatcher<I> matcher = new MistakeMatcher<>(suite.problem(), workers);
        FailingInput<I> shown = first;
        boolean shrinks =
                first.result().canBeShrunk() && suite.problem().shrinking().hasMoves();
        if (shrinks) {
            Verdict kind = first.result().verdict();
            Predicate<Case<I>> mayFail =
                    isAlwaysTheSame ? one -> true : mayFail(matcher, check, List.copyOf(evidence.values()), first);
            FailureShrinking<I> shrinking = new FailureShrinking<>(suite, runner, workers, progress, kind, mayFail);
            shown = confirmed(shrinking.smallest(ofTheSuite, ofTheRules), first);
            // Shrinking tried more cases, and the mistake must fit those too.
            shrinking.evidence().forEach(one -> evidence.putIfAbsent(one.tried().input(), one));
            evidence.put(shown.last().input(), asEvidence(shown));
        }
        List<Evidence<I>> all = List.copyOf(evidence.values());
        boolean shrunk = shrinks || wasShrunk;
        Function<FailingInput<I>, Analysis<I>> analysed = failure -> Analysis.reconciled(
                suite, diagnosed(failure, shrunk, matcher, all), findings(check, all, failure), all);
        Analysis<I> smallest = analysed.apply(shown);
        return check.flatMap(made -> clearerFailure(made, smallest))
                .map(analysed)
                .orElse(smallest);
    }

    /**
     * Predicts which inputs may fail and so are worth a run. It goes by the mistake that fits so far, or else by the
     * rules that every failure needs.
     */
    private Predicate<Case<I>> mayFail(
            MistakeMatcher<I> matcher, Optional<RuleCheck<I>> check, List<Evidence<I>> soFar, FailingInput<I> first) {
        return onlyMatch(matcher, soFar, first)
                .<Predicate<Case<I>>>map(
                        match -> one -> !match.form().predict(one.instance()).equals(Behaviour.prints(one.answer())))
                .or(() -> check.filter(any -> canTrace(first.last())).map(RuleCheck::mayFail))
                .orElse(one -> true);
    }

    /**
     * In a program with two faults, the smallest failure may come from a fault that no rule or mistake explains. This
     * returns a failure on a broken rule to show in its place.
     */
    private Optional<FailingInput<I>> clearerFailure(RuleCheck<I> check, Analysis<I> smallest) {
        FailingInput<I> shown = smallest.explanation().failure();
        if (smallest.rules().broken().isPresent()
                || smallest.explanation().diagnosis().isPresent()) {
            return Optional.empty();
        }
        return check.shortestOnAFailingRule(smallest.rules(), shown.result().verdict())
                .map(other -> confirmed(other, shown))
                .filter(other -> !other.equals(shown));
    }

    private Optional<RuleCheck<I>> ruleCheck(FailingInput<I> failure) {
        if (!failure.result().canBeShrunk()
                || runner.mostlyPauses()
                || suite.problem().rules().isEmpty()) {
            return Optional.empty();
        }
        setup.announce("rules");
        return Optional.of(new RuleCheck<>(
                new RuleBook<>(suite.problem(), workers),
                suite.format(),
                one -> Evidence.of(one, runner.probe(one), suite.format()),
                () -> runner.guard(CPU_GUARD_OF_RULES),
                workers));
    }

    private RuleFindings findings(Optional<RuleCheck<I>> check, List<Evidence<I>> evidence, FailingInput<I> shown) {
        // Nobody knows which rules apply on an input that is too long to trace.
        List<Evidence<I>> traceable =
                evidence.stream().filter(one -> canTrace(one.tried())).toList();
        return check.filter(any -> shown.otherwise().isEmpty() && canTrace(shown.last()))
                .map(made -> made.conclude(traceable, asEvidence(shown)))
                .orElseGet(() -> RuleFindings.unchecked(suite.problem().rules()));
    }

    private boolean canTrace(Case<I> one) {
        return suite.problem().canTrace(one.instance());
    }

    private FailingInput<I> confirmed(Case<I> smallest, FailingInput<I> first) {
        if (smallest.input().equals(first.last().input())) {
            return first;
        }
        List<Case<I>> one = List.of(smallest);
        return FailingInput.confirm(one, runner.fresh(one), runner, workers)
                .filter(failure -> failure.result().verdict() == first.result().verdict())
                .orElse(first);
    }

    private Explanation<I> diagnosed(
            FailingInput<I> shown, boolean shrunk, MistakeMatcher<I> matcher, List<Evidence<I>> evidence) {
        Symptoms symptoms = new Symptoms(runner);
        Optional<Diagnosis> always = symptoms.onEveryInput(evidence, shown.result());
        if (always.isPresent() || shown.otherwise().isPresent()) {
            return Explanation.of(shown, shrunk, always);
        }
        Optional<MistakeMatcher.Match<I>> match = onlyMatch(matcher, evidence, shown);
        if (match.isPresent()) {
            Diagnosis named = match.get().diagnosis(asEvidence(shown));
            return new Explanation<>(shown, shrunk, Optional.of(named), match.map(MistakeMatcher.Match::form));
        }
        // A pattern among wrong answers says nothing about a crash or a time-out.
        Optional<Diagnosis> pattern = shown.result().answered()
                ? symptoms.silentCrash(shown.result()).or(() -> patternOf(evidence))
                : symptoms.afterTheAnswer(evidence, shown.result());
        Optional<PartialMatcher.Named<I>> part = pattern.isPresent()
                ? Optional.empty()
                : new PartialMatcher<>(suite.problem(), suite.problem().mistakes(), workers, evidence)
                        .explain(asEvidence(shown));
        return new Explanation<>(
                shown,
                shrunk,
                pattern.or(() -> part.map(PartialMatcher.Named::diagnosis)),
                part.map(PartialMatcher.Named::form));
    }

    /** Where several answers are right, comparing an output with the known one shows no pattern. */
    private Optional<Diagnosis> patternOf(List<Evidence<I>> evidence) {
        return suite.problem().checker().equals(Checker.NONE) ? OutputPatterns.match(evidence) : Optional.empty();
    }

    /** When two mistakes fit equally well, naming either could be wrong, so neither is named. */
    private Optional<MistakeMatcher.Match<I>> onlyMatch(
            MistakeMatcher<I> matcher, List<Evidence<I>> evidence, FailingInput<I> shown) {
        List<MistakeMatcher.Match<I>> matches = matcher.matches(evidence).stream()
                .filter(match -> match.explains(asEvidence(shown)) && isBorneOut(match, shown))
                .toList();
        return matches.size() == 1 ? Optional.of(matches.get(0)) : Optional.empty();
    }

    /** A mistake that overruns an array predicts no output, so a wrong answer alone does not point to it. */
    private boolean isBorneOut(MistakeMatcher.Match<I> match, FailingInput<I> shown) {
        return !match.form().predict(shown.last().instance()).equals(Behaviour.OVERRUNS)
                || !shown.result().answered()
                || setup.inspection()
                        .of(shown.result())
                        .filter(SanitizerReport::isOutOfBounds)
                        .isPresent();
    }

    private Evidence<I> asEvidence(FailingInput<I> failure) {
        return Evidence.of(failure.last(), failure.result(), suite.format());
    }
}
