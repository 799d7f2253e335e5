package gichul.judge;

import gichul.problem.Behaviour;
import gichul.problem.Mistake;
import gichul.text.Message;
import gichul.text.Printable;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The problem's mistakes that the evidence has not ruled out. */
record Suspects<I>(List<Mistake<I>> mistakes) {
    /** On fewer cases than this, different mistakes still look alike. */
    private static final int ENOUGH_CASES = 100;

    /** Keeps each mistake from its first form that does what the program did on every case. */
    Suspects<I> narrowedBy(List<Evidence<I>> evidence) {
        return new Suspects<>(mistakes.stream()
                .map(mistake -> new Mistake<>(
                        mistake.id(),
                        mistake.advice(),
                        mistake.forms().stream()
                                .dropWhile(form -> explained(form, evidence) < 0)
                                .toList()))
                .filter(mistake -> !mistake.forms().isEmpty())
                .toList());
    }

    /** Returns the one mistake that is left, if it explains several failures. Two that both fit name nothing. */
    Optional<Mistake<I>> culprit(List<Evidence<I>> evidence) {
        long failures = evidence.stream()
                .filter(one -> one.trial().failed() && !one.trial().wasCutShort())
                .count();
        List<Mistake<I>> fitting = mistakes.stream()
                .filter(mistake ->
                        explained(mistake.forms().get(0), evidence) >= Math.max(Evidence.SEVERAL, failures / 8))
                .toList();
        return evidence.size() >= ENOUGH_CASES && fitting.size() == 1 ? Optional.of(fitting.get(0)) : Optional.empty();
    }

    /** Names the mistake, and the initial value if that is what it prints. */
    static <I> Diagnosis diagnosis(Mistake<I> mistake, List<Evidence<I>> evidence) {
        Message advice = evidence.stream()
                .filter(one -> one.trial().verdict() == Verdict.WA)
                .findFirst()
                .filter(one ->
                        mistake.forms().get(0).run(one.tried().instance()).equals(Behaviour.PRINTS_INITIAL_VALUE))
                .map(one -> Judge.TEXTS.message(
                        "with-constant",
                        mistake.advice(),
                        Printable.line(one.printed().strip())))
                .orElse(mistake.advice());
        return new Diagnosis(mistake.id(), advice);
    }

    /** Returns how many failures the form predicts, or -1 if any case contradicts it. */
    private static <I> int explained(Mistake.Form<I> form, List<Evidence<I>> evidence) {
        Set<List<String>> initialValues = new HashSet<>();
        int explained = 0;
        for (Evidence<I> one : evidence) {
            Trial trial = one.trial();
            Behaviour predicted = form.run(one.tried().instance());
            boolean saysNothing = predicted.equals(Behaviour.UNDEFINED)
                    || (trial.wasCutShort() && !predicted.equals(Behaviour.CRASHES));
            if (saysNothing) {
                continue;
            }
            boolean fits = switch (predicted.kind()) {
                case PRINTS -> trial.answered() && one.actual().equals(Trial.tokens(predicted.output()));
                case CRASHES -> !trial.answered();
                default -> {
                    initialValues.add(one.actual());
                    yield trial.answered()
                            && initialValues.size() == 1
                            && one.actual().size() == one.expected().size();
                }
            };
            if (!fits) {
                return -1;
            }
            explained += trial.failed() ? 1 : 0;
        }
        return explained;
    }
}
