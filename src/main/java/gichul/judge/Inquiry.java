package gichul.judge;

import gichul.problem.Behaviour;
import gichul.problem.Case;
import gichul.problem.Deadline;
import gichul.problem.Problem;
import gichul.problem.Progress;
import gichul.runner.SanitizerReport;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;

/** Turns the first failure into the smallest one, and looks for the mistake behind it. */
final class Inquiry<I> {
    private static final int EVIDENCE_SECONDS = 10;
    private static final int SECONDS_AFTER_A_HANG = 3;
    private static final int MAX_STARTS = 6;

    private final Suite<I> suite;
    private final Problem<I> problem;
    private final Trials<I> trials;
    private final Inspection inspection;
    private final Crew crew;
    private final Progress progress;

    Inquiry(Suite<I> suite, Trials<I> trials, Inspection inspection, Crew crew, Progress progress) {
        this.suite = suite;
        problem = suite.problem();
        this.trials = trials;
        this.inspection = inspection;
        this.crew = crew;
        this.progress = progress;
    }

    Finding<I> into(Failure<I> first) {
        if (first.otherwise().isPresent()) {
            return Finding.of(first, Optional.empty());
        }
        gatherEvidence(
                Deadline.inSeconds(first.trial().verdict() == Verdict.TLE ? SECONDS_AFTER_A_HANG : EVIDENCE_SECONDS));
        List<Suspect<I>> suspects = Suspect.narrowed(Suspect.all(problem), trials.evidence());
        Failure<I> smallest = first.trial().canBeShrunk() ? shrink(first, culprit(suspects, trials.evidence())) : first;
        // Shrinking tried more cases, and the mistake must fit those too.
        List<Evidence<I>> evidence = trials.evidence();
        return culprit(Suspect.narrowed(suspects, evidence), evidence)
                .filter(culprit -> smallest.otherwise().isEmpty())
                .map(culprit -> new Finding<>(
                        smallest, Optional.of(culprit.diagnosis(evidence.get(0))), Optional.of(culprit.form())))
                .orElseGet(() -> Finding.of(smallest, OutputPatterns.match(evidence)));
    }

    /** A mistake that overruns an array predicts no output, so a wrong answer alone does not point to it. */
    private Optional<Suspect<I>> culprit(List<Suspect<I>> suspects, List<Evidence<I>> evidence) {
        Evidence<I> failure = evidence.get(0);
        return Suspect.culprit(suspects, evidence)
                .filter(culprit ->
                        !culprit.form().run(failure.tried().instance()).equals(Behaviour.OVERRUNS)
                                || !failure.trial().answered()
                                || inspection
                                        .of(failure.trial())
                                        .filter(SanitizerReport::isOutOfBounds)
                                        .isPresent());
    }

    /** Tries the rest of the quick cases, since a mistake is known by what it does on all of them. */
    private void gatherEvidence(Deadline deadline) {
        List<Case<I>> quick = suite.cases().stream().filter(one -> !one.slow()).toList();
        AtomicInteger done = new AtomicInteger();
        AtomicInteger pastLimits = new AtomicInteger();
        crew.first(quick, one -> {
            progress.report(Judge.TEXTS.message("stage.evidence"), done.getAndIncrement(), quick.size());
            // Such runs are slow, and give no output to compare.
            boolean mostArePastLimits = pastLimits.get() > Evidence.SEVERAL && pastLimits.get() > done.get() / 2;
            if (mostArePastLimits || deadline.passed()) {
                return true;
            }
            Trial trial = trials.probe(one);
            pastLimits.addAndGet(trial.wasCutShort() || trial.verdict() == Verdict.MLE ? 1 : 0);
            return false;
        });
    }

    private Failure<I> shrink(Failure<I> first, Optional<Suspect<I>> culprit) {
        // Each family fails for a reason of its own, and so may lead to a minimum of its own.
        Map<String, I> starts = new LinkedHashMap<>();
        trials.evidence().stream()
                .filter(one -> one.trial().canBeShrunk())
                .forEach(one ->
                        starts.putIfAbsent(one.tried().family(), one.tried().instance()));
        List<I> failing = starts.values().stream().limit(MAX_STARTS).toList();

        AtomicInteger steps = new AtomicInteger();
        Predicate<I> watched = instance -> {
            progress.report(Judge.TEXTS.message("stage.shrinking"), steps.getAndIncrement(), Progress.UNKNOWN);
            return fails(instance, culprit);
        };
        Case<I> smallest =
                Case.of(problem, new Shrinker<>(problem.shrinking(), problem::write, watched, crew).shrink(failing));
        return smallest.input().equals(first.last().input())
                ? first
                : Failure.confirm(List.of(smallest), trials.probe(smallest), trials, crew)
                        .orElse(first);
    }

    private boolean fails(I instance, Optional<Suspect<I>> culprit) {
        if (!problem.brokenLimits(instance).isEmpty()) {
            return false;
        }
        Case<I> one = Case.of(problem, instance);
        // The mistake's model runs far faster than the program, so it rules out most inputs first.
        boolean modelPasses = culprit.filter(
                        suspect -> suspect.form().run(instance).equals(Behaviour.prints(one.answer())))
                .isPresent();
        return !modelPasses && trials.probe(one).canBeShrunk();
    }
}
