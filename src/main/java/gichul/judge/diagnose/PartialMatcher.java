package gichul.judge.diagnose;

import gichul.contract.Behaviour;
import gichul.contract.Deadline;
import gichul.contract.Mistake;
import gichul.contract.Problem;
import gichul.judge.run.Evidence;
import gichul.judge.run.RunResult;
import gichul.judge.run.Verdict;
import gichul.judge.run.WorkerPool;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Names mistakes in a program that no single mistake fits, because it has two. Two mistakes cannot be run as one
 * program. So each is recognised on the cases where only it goes wrong, since the program prints exactly its wrong
 * output there.
 */
final class PartialMatcher<I> {
    private static final int ENOUGH_CASES = 100;
    private static final int ENOUGH_FORETOLD = 8;
    /**
     * Many faults print 0, -1 or an answer that is one off, so a match on those may be chance. This many different
     * outputs rule that out.
     */
    private static final int ENOUGH_OUTPUTS = 4;

    private static final long STEPS_PER_MISTAKE = 30_000_000;
    /** The cheapest cases are compared, up to this much work for one form. */
    private static final long STEPS_PER_FORM = 10_000_000;

    private static final long STEPS_TO_START_A_FORM = 100;
    private static final int PROBES_FOR_THE_SECOND = 6;

    private final Problem<I> problem;
    private final List<Mistake<I>> mistakes;
    private final WorkerPool workers;
    private final List<Evidence<I>> evidence;

    /** The cases on which a form goes wrong, and those of them on which the program does just the same. */
    private record Trail<I>(Mistake<I> mistake, Mistake.Form<I> form, BitSet wrong, BitSet foretold) {}

    /** {@code form} is that of the mistake which explains the failure shown. */
    record Named<I>(Diagnosis diagnosis, Mistake.Form<I> form) {}

    PartialMatcher(Problem<I> problem, List<Mistake<I>> mistakes, WorkerPool workers, List<Evidence<I>> all) {
        this.problem = problem;
        this.mistakes = mistakes;
        this.workers = workers;
        evidence = new ArrayList<>();
        long steps = 0;
        for (Evidence<I> one :
                all.stream().sorted(Comparator.comparingLong(this::stepsOf)).toList()) {
            steps += stepsOf(one);
            if (steps <= STEPS_PER_FORM && !one.result().wasCutShort()) {
                evidence.add(one);
            }
        }
    }

    private long stepsOf(Evidence<I> one) {
        return STEPS_TO_START_A_FORM + problem.steps(one.tried().instance());
    }

    Optional<Named<I>> explain(Evidence<I> shown) {
        if (evidence.size() < ENOUGH_CASES || !shown.result().answered()) {
            return Optional.empty();
        }
        return onlyOne(trailsThrough(List.of(shown))).flatMap(first -> {
            List<Evidence<I>> unexplained = IntStream.range(0, evidence.size())
                    .filter(index -> evidence.get(index).result().failed()
                            && !first.wrong().get(index))
                    .mapToObj(evidence::get)
                    .toList();
            // If the program fails only where this mistake does, but with other outputs, it has a single fault that
            // merely resembles the mistake.
            if (unexplained.size() < Evidence.SEVERAL) {
                return Optional.empty();
            }
            List<Trail<I>> seconds = trailsThrough(
                            unexplained.stream().limit(PROBES_FOR_THE_SECOND).toList())
                    .stream()
                    .filter(second ->
                            !second.mistake().id().equals(first.mistake().id()) && fitTogether(first, second))
                    .toList();
            return onlyOne(seconds)
                    .map(second -> Diagnosis.ofPair(first.mistake(), second.mistake()))
                    .or(() -> Optional.of(Diagnosis.ofPart(first.mistake())).filter(part -> isStrongAlone(first)))
                    .map(diagnosis -> new Named<>(diagnosis, first.form()));
        });
    }

    private Optional<Trail<I>> onlyOne(List<Trail<I>> trails) {
        return trails.size() == 1 ? Optional.of(trails.get(0)) : Optional.empty();
    }

    /**
     * For each mistake that predicts the output of one of these failures, returns its form that predicts the most
     * cases.
     */
    private List<Trail<I>> trailsThrough(List<Evidence<I>> failures) {
        return workers.map(mistakes, mistake -> bestTrail(mistake, failures)).stream()
                .flatMap(Optional::stream)
                .toList();
    }

    private Optional<Trail<I>> bestTrail(Mistake<I> mistake, List<Evidence<I>> failures) {
        long[] stepsLeft = {STEPS_PER_MISTAKE};
        return mistake.forms().stream()
                .takeWhile(form -> stepsLeft[0] > 0)
                .filter(form -> failures.stream().anyMatch(one -> foretells(predict(form, one, stepsLeft), one)))
                .flatMap(form -> trailOf(mistake, form, stepsLeft).stream())
                .max(Comparator.comparingInt(trail -> trail.foretold().cardinality()));
    }

    /**
     * A second mistake may sometimes cancel this one. But if the program is often right where this mistake goes wrong,
     * it does not have the mistake.
     */
    private Optional<Trail<I>> trailOf(Mistake<I> mistake, Mistake.Form<I> form, long[] stepsLeft) {
        Trail<I> trail = new Trail<>(mistake, form, new BitSet(), new BitSet());
        int rightAnyway = 0;
        for (int index = 0; index < evidence.size(); index++) {
            Evidence<I> one = evidence.get(index);
            Behaviour predicted = predict(form, one, stepsLeft);
            if (!predicted.equals(Behaviour.prints(one.tried().answer()))) {
                trail.wrong().set(index);
                trail.foretold().set(index, foretells(predicted, one));
                rightAnyway += predicted.kind() == Behaviour.Kind.PRINTS
                                && !one.result().failed()
                        ? 1
                        : 0;
                if (rightAnyway > 2 + trail.wrong().cardinality() / 20) {
                    return Optional.empty();
                }
            }
        }
        long outputs = trail.foretold().stream()
                .mapToObj(index -> evidence.get(index).actual())
                .distinct()
                .count();
        boolean isConvincing = trail.foretold().cardinality() >= ENOUGH_FORETOLD
                && outputs >= ENOUGH_OUTPUTS
                && 12 * rightAnyway <= trail.wrong().cardinality();
        return Optional.of(trail).filter(any -> isConvincing);
    }

    private Behaviour predict(Mistake.Form<I> form, Evidence<I> one, long[] stepsLeft) {
        Deadline.stopIfInterrupted();
        stepsLeft[0] -= stepsOf(one);
        return form.predict(one.tried().instance());
    }

    static boolean foretells(Behaviour predicted, Evidence<?> one) {
        return predicted.kind() == Behaviour.Kind.PRINTS
                && one.result().verdict() == Verdict.WA
                && one.actual().equals(RunResult.tokens(predicted.output()));
    }

    /**
     * The program must be right wherever both mistakes are right. Where only one goes wrong, the program must mostly
     * print that one's output. The exceptions are runs in which the first mistake sets off the second.
     */
    private boolean fitTogether(Trail<I> first, Trail<I> second) {
        return IntStream.range(0, evidence.size())
                        .noneMatch(index -> evidence.get(index).result().failed()
                                && !first.wrong().get(index)
                                && !second.wrong().get(index))
                && isForetoldWhenAlone(first, second)
                && isForetoldWhenAlone(second, first);
    }

    private boolean isForetoldWhenAlone(Trail<I> trail, Trail<I> other) {
        int[] alone = trail.wrong().stream()
                .filter(index -> !other.wrong().get(index)
                        && trail.form()
                                        .predict(evidence.get(index).tried().instance())
                                        .kind()
                                == Behaviour.Kind.PRINTS)
                .toArray();
        long foretold = Arrays.stream(alone).filter(trail.foretold()::get).count();
        return foretold >= Evidence.SEVERAL && 4 * foretold >= 3L * alone.length;
    }

    /**
     * A mistake that is named without a second one must predict many failures, with errors of several sizes. On a
     * narrow kind of input, such as an office with no camera, quite different faults give the same output.
     */
    private boolean isStrongAlone(Trail<I> trail) {
        long errors = trail.foretold().stream()
                .mapToObj(index -> errorIn(evidence.get(index)))
                .distinct()
                .count();
        long failures = evidence.stream().filter(one -> one.result().failed()).count();
        int foretold = trail.foretold().cardinality();
        // A second fault hardly ever cancels the first. A fault that only resembles this mistake is right more often.
        long rightAnyway = trail.wrong().stream()
                .filter(index -> !evidence.get(index).result().failed())
                .count();
        int wrong = trail.wrong().cardinality();
        return 5 * foretold >= 3 * wrong
                && 3L * foretold >= failures
                && errors >= Evidence.SEVERAL
                && 50 * rightAnyway <= wrong;
    }

    private static String errorIn(Evidence<?> one) {
        String both = String.join(" ", one.actual()) + "/" + String.join(" ", one.expected());
        return both.matches("-?\\d{1,18}/-?\\d{1,18}")
                ? Long.toString(Long.parseLong(one.actual().get(0))
                        - Long.parseLong(one.expected().get(0)))
                : both;
    }
}
