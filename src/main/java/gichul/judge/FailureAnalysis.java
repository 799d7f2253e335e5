package gichul.judge;

import gichul.contract.Behaviour;
import gichul.contract.Case;
import gichul.contract.Checker;
import gichul.contract.Mistake;
import gichul.contract.Progress;
import gichul.runner.SanitizerReport;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Turns the first failure into the smallest one of its kind, and looks for the mistake behind that. */
record FailureAnalysis<I>(
        Suite<I> suite, CaseRunner<I> runner, Inspection inspection, WorkerPool workers, Progress progress) {
    /** {@code known} holds the cases up to and including the first failure. {@code evidence} gets all that are tried. */
    Explanation<I> of(FailingInput<I> first, List<Evidence<I>> known, Map<String, Evidence<I>> evidence) {
        new EvidenceGathering<>(suite, runner, progress)
                .after(known, workers)
                .forEach(one -> evidence.put(one.tried().input(), one));
        MistakeMatcher<I> matcher = new MistakeMatcher<>(suite.problem(), workers);
        FailingInput<I> shown = first;
        boolean shrinks =
                first.result().canBeShrunk() && suite.problem().shrinking().hasMoves();
        if (shrinks) {
            List<Evidence<I>> soFar = List.copyOf(evidence.values());
            Verdict kind = first.result().verdict();
            Optional<Mistake.Form<I>> model = Symptoms.isAlwaysTheSame(soFar)
                    ? Optional.empty()
                    : onlyMatch(matcher, soFar, first).map(MistakeMatcher.Match::form);
            FailureShrinking<I> shrinking = new FailureShrinking<>(suite, runner, workers, progress, kind, model);
            shown = confirmed(shrinking.smallest(soFar), first);
            // Shrinking tried more cases, and the mistake must fit those too.
            shrinking.evidence().forEach(one -> evidence.putIfAbsent(one.tried().input(), one));
            evidence.put(shown.last().input(), asEvidence(shown));
        }
        return diagnosed(shown, shrinks, matcher, List.copyOf(evidence.values()));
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
        Optional<Diagnosis> pattern =
                shown.result().answered() ? patternOf(evidence) : symptoms.afterTheAnswer(evidence, shown.result());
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
        return !MistakeMatcher.predict(match.form(), shown.last().instance()).equals(Behaviour.OVERRUNS)
                || !shown.result().answered()
                || inspection
                        .of(shown.result())
                        .filter(SanitizerReport::isOutOfBounds)
                        .isPresent();
    }

    private Evidence<I> asEvidence(FailingInput<I> failure) {
        return Evidence.of(failure.last(), failure.result(), suite.format());
    }
}
