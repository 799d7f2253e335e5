package gichul.judge;

import gichul.problem.Behaviour;
import gichul.problem.Mistake;
import gichul.problem.Problem;
import gichul.text.Printable;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * A mistake that the evidence has not ruled out.
 *
 * @param forms those from the first that does what the program did on every case
 * @param explained how many failures that form predicts
 */
record Suspect<I>(Mistake<I> mistake, List<? extends Mistake.Form<I>> forms, int explained) {
    /** On fewer cases than this, different mistakes still look alike. */
    private static final int ENOUGH_CASES = 100;

    private static final int CONTRADICTED = -1;

    static <I> List<Suspect<I>> all(Problem<I> problem) {
        return problem.mistakes().stream()
                .map(mistake -> new Suspect<>(mistake, mistake.forms(), 0))
                .toList();
    }

    static <I> List<Suspect<I>> narrowed(List<Suspect<I>> suspects, List<Evidence<I>> evidence) {
        return suspects.stream()
                .flatMap(suspect -> suspect.facing(new ArrayList<>(evidence)).stream())
                .toList();
    }

    /** Returns the one suspect that explains several failures. Two that both do name nothing. */
    static <I> Optional<Suspect<I>> culprit(List<Suspect<I>> suspects, List<Evidence<I>> evidence) {
        List<Suspect<I>> fitting = suspects.stream()
                .filter(suspect -> suspect.explained >= Evidence.SEVERAL)
                .toList();
        return evidence.size() >= ENOUGH_CASES && fitting.size() == 1 ? Optional.of(fitting.get(0)) : Optional.empty();
    }

    Mistake.Form<I> form() {
        return forms.get(0);
    }

    /** Names the mistake, and the initial value if that is what it prints on this failure. */
    Diagnosis diagnosis(Evidence<I> failure) {
        boolean printsConstant = form().run(failure.tried().instance()).equals(Behaviour.PRINTS_INITIAL_VALUE);
        String constant = Printable.line(Printable.shortened(failure.printed().strip(), 40));
        return new Diagnosis(
                mistake.id(),
                printsConstant ? Judge.TEXTS.message("with-constant", mistake.advice(), constant) : mistake.advice());
    }

    private Optional<Suspect<I>> facing(List<Evidence<I>> evidence) {
        for (int first = 0; first < forms.size(); first++) {
            int count = explained(forms.get(first), evidence);
            if (count != CONTRADICTED) {
                return Optional.of(new Suspect<>(mistake, forms.subList(first, forms.size()), count));
            }
        }
        return Optional.empty();
    }

    private static <I> int explained(Mistake.Form<I> form, List<Evidence<I>> evidence) {
        Set<List<String>> initialValues = new HashSet<>();
        int explained = 0;
        boolean blamesSlowness = false;
        boolean slowElsewhere = false;
        for (int index = 0; index < evidence.size(); index++) {
            Evidence<I> one = evidence.get(index);
            Trial trial = one.trial();
            Behaviour predicted = form.run(one.tried().instance());
            boolean mayNotEnd = predicted.equals(Behaviour.CRASHES) || predicted.equals(Behaviour.TOO_SLOW);
            if (predicted.equals(Behaviour.UNDEFINED) || (trial.wasCutShort() && !mayNotEnd)) {
                slowElsewhere |= trial.wasCutShort();
                continue;
            }
            boolean fits = switch (predicted.kind()) {
                case PRINTS -> trial.answered() && one.actual().equals(Trial.tokens(predicted.output()));
                case CRASHES -> !trial.answered();
                case OVERRUNS -> true;
                case TOO_SLOW -> trial.verdict() == Verdict.TLE || trial.verdict() == Verdict.MLE;
                default -> {
                    initialValues.add(one.actual());
                    yield trial.answered()
                            && initialValues.size() == 1
                            && one.actual().size() == one.expected().size();
                }
            };
            if (!fits) {
                // The case that rules out one form mostly rules out the next, so it moves to the front.
                evidence.add(0, evidence.remove(index));
                return CONTRADICTED;
            }
            explained += trial.failed() ? 1 : 0;
            blamesSlowness |= predicted.equals(Behaviour.TOO_SLOW);
        }
        // A program that is also slow where the mistake is not is slow for another reason.
        return (blamesSlowness && slowElsewhere) ? CONTRADICTED : explained;
    }
}
