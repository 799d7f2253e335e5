package gichul.judge.shrink;

import static java.nio.charset.StandardCharsets.UTF_8;

import gichul.contract.Shrinking;
import gichul.judge.run.WorkerPool;
import gichul.kit.lists.Lists;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.UUID;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Reduces a failing input. Simple steps lead to an input that no single step improves. That may be a poor local
 * minimum, so the search then starts again: from the tiniest inputs, from other failures, and from rearrangements.
 *
 * <p>Each stage has a budget of expected work, so the result depends on neither the clock nor the number of cores.
 */
public final class Shrinker<T> {
    private static final long DESCENT_MICROS = 9_000_000;
    private static final long RESTART_MICROS = 3_500_000;
    private static final int MAX_TINY = 4000;
    /** Candidates are tested side by side in rounds. A round ends at this many, or at this much expected work. */
    private static final int ROUND = 64;

    /**
     * One of the first candidates mostly fails, and making the rest would be wasted. So rounds start at this size, and
     * double.
     */
    private static final int FIRST_ROUND = 4;

    private static final long ROUND_MICROS = 1_000_000;
    /** Ruling a candidate out without running the program costs about this part of a run. */
    private static final int SKIPS_PER_RUN = 16;
    /**
     * A candidate is also charged for its length, since making, writing and reading a long input can take longer than
     * solving it.
     */
    private static final int CHARACTERS_PER_MICRO = 6;

    /** What came of a candidate. */
    public enum Outcome {
        FAILS,
        PASSES,
        /** The program was not run, since the input is illegal or cannot fail. */
        SKIPPED,
        /** The program is so slow that the search must end. */
        GIVE_UP
    }

    /** The failing program, as the search sees it. Its methods are called from several threads. */
    public interface Subject<T> {
        String write(T candidate);

        /** Returns what a run is expected to take. It depends on the candidate alone. */
        long micros(T candidate);

        Outcome test(T candidate);
    }

    /**
     * An input is smaller if it has fewer numbers. A tie goes to the one with less to look at, and then to smaller
     * values.
     */
    private record Size(long numbers, long clutter, long sum) {
        static final Comparator<Size> ORDER = Comparator.comparingLong(Size::numbers)
                .thenComparingLong(Size::clutter)
                .thenComparingLong(Size::sum);
    }

    private record Candidate<T>(T value, String text, long micros) {}

    private record Tested(UUID fingerprint, Outcome outcome, long micros) {}

    private final Shrinking<T> moves;
    private final Subject<T> subject;
    private final WorkerPool workers;
    /** Candidates may be large, so only a fingerprint of each is kept. */
    private final Map<UUID, Outcome> known = new HashMap<>();

    private long microsLeft = DESCENT_MICROS;
    private boolean gaveUp;

    public Shrinker(Shrinking<T> moves, Subject<T> subject, WorkerPool workers) {
        this.moves = moves;
        this.subject = subject;
        this.workers = workers;
    }

    /** Takes inputs that are known to fail, and returns the smallest that it finds. */
    public T shrink(List<T> failing) {
        List<T> starts = failing.stream()
                .sorted(Comparator.comparing(this::size, Size.ORDER))
                .toList();
        T descended = descend(starts.get(0));
        long spare = Math.max(0, microsLeft);
        microsLeft = RESTART_MICROS;
        // Making the tiny inputs takes as long as hundreds of runs, so it is done once.
        List<T> shorter =
                fewerNumbersThan(descended, moves.tiny()).limit(MAX_TINY).toList();
        if (shorter.isEmpty()) {
            // No shorter input is known, so starting again could only lower a value or two.
            return descended;
        }
        T best = rearrange(descended);
        for (T start : starts.subList(1, starts.size())) {
            if (fewerNumbersThan(best, shorter.stream()).findAny().isPresent()) {
                best = smaller(best, descend(start));
            }
        }
        // There are thousands of tiny inputs, so they also get the budget that the first round of shrinking left over.
        microsLeft = RESTART_MICROS + spare;
        List<T> tiny = fewerNumbersThan(best, shorter.stream()).toList();
        OptionalInt found = firstFailing(tiny.size(), tiny::get, size -> true);
        // A restart that used up its budget may have stopped short of a local minimum.
        microsLeft = RESTART_MICROS;
        T last = found.isPresent() ? tiny.get(found.getAsInt()) : best;
        return last.equals(descended) ? last : rearrange(descend(last));
    }

    /** Returns whether the search took this candidate into account. Workers test a few more, by chance. */
    boolean counted(T candidate) {
        return known.containsKey(fingerprint(subject.write(candidate)));
    }

    private Stream<T> fewerNumbersThan(T best, Stream<T> shortestFirst) {
        long numbers = size(best).numbers();
        return shortestFirst.takeWhile(tiny -> size(tiny).numbers() < numbers);
    }

    private T descend(T start) {
        T current = start;
        int resume = 0;
        while (mayGoOn()) {
            Size size = size(current);
            List<T> steps = moves.simpler(current);
            // The moves before the last one that worked have just been tried in vain, and mostly would be again, so
            // they are tried last.
            int first = resume < steps.size() ? resume : 0;
            OptionalInt step = firstFailing(
                    steps.size(),
                    index -> steps.get((first + index) % steps.size()),
                    other -> Size.ORDER.compare(other, size) < 0);
            if (step.isEmpty()) {
                break;
            }
            int taken = (first + step.getAsInt()) % steps.size();
            current = steps.get(taken);
            resume = size(current).numbers() < size.numbers() ? 0 : taken;
        }
        return current;
    }

    private T rearrange(T stuck) {
        Size size = size(stuck);
        List<T> others = moves.rearranged(stuck);
        while (true) {
            OptionalInt next = firstFailing(others.size(), others::get, other -> true);
            if (next.isEmpty()) {
                return stuck;
            }
            T descended = descend(others.get(next.getAsInt()));
            if (Size.ORDER.compare(size(descended), size) < 0) {
                return rearrange(descended);
            }
            others = others.subList(next.getAsInt() + 1, others.size());
        }
    }

    /** Candidates are made only when their round comes. Those after the first that fails cost nothing. */
    private OptionalInt firstFailing(int count, IntFunction<T> candidates, Predicate<Size> worthTrying) {
        for (int from = 0; from < count && mayGoOn(); ) {
            List<Candidate<T>> round = nextRound(from, count, candidates);
            Tested[] tested = new Tested[round.size()];
            OptionalInt hit = workers.first(Lists.indices(round.size()), index -> {
                tested[index] = test(round.get(index), worthTrying);
                return tested[index].outcome() == Outcome.FAILS || tested[index].outcome() == Outcome.GIVE_UP;
            });
            Arrays.stream(tested, 0, hit.orElse(round.size() - 1) + 1).forEach(this::count);
            if (hit.isPresent() && !gaveUp) {
                return OptionalInt.of(from + hit.getAsInt());
            }
            from += round.size();
        }
        return OptionalInt.empty();
    }

    private List<Candidate<T>> nextRound(int from, int count, IntFunction<T> candidates) {
        List<Candidate<T>> round = new ArrayList<>();
        long micros = 0;
        while (from + round.size() < count
                && round.size() < Math.min(ROUND, FIRST_ROUND + from)
                && micros < Math.min(microsLeft, ROUND_MICROS)) {
            T value = candidates.apply(from + round.size());
            String text = subject.write(value);
            Candidate<T> candidate =
                    new Candidate<>(value, text, subject.micros(value) + text.length() / CHARACTERS_PER_MICRO);
            round.add(candidate);
            micros += candidate.micros();
        }
        return round;
    }

    private Tested test(Candidate<T> candidate, Predicate<Size> worthTrying) {
        UUID fingerprint = fingerprint(candidate.text());
        long withoutARun =
                Math.max(candidate.micros() / SKIPS_PER_RUN, candidate.text().length() / CHARACTERS_PER_MICRO / 3);
        if (!worthTrying.test(size(candidate.value(), candidate.text()))) {
            return new Tested(fingerprint, Outcome.SKIPPED, withoutARun);
        }
        Outcome earlier = known.get(fingerprint);
        Outcome outcome = earlier != null ? earlier : subject.test(candidate.value());
        boolean ran = earlier == null && outcome != Outcome.SKIPPED;
        return new Tested(fingerprint, outcome, ran ? candidate.micros() : withoutARun);
    }

    private void count(Tested tested) {
        microsLeft -= tested.micros();
        gaveUp |= tested.outcome() == Outcome.GIVE_UP;
        if (tested.outcome() == Outcome.FAILS || tested.outcome() == Outcome.PASSES) {
            known.put(tested.fingerprint(), tested.outcome());
        }
    }

    private boolean mayGoOn() {
        return microsLeft > 0 && !gaveUp;
    }

    private static UUID fingerprint(String text) {
        return UUID.nameUUIDFromBytes(text.getBytes(UTF_8));
    }

    private T smaller(T one, T other) {
        return Size.ORDER.compare(size(other), size(one)) < 0 ? other : one;
    }

    private Size size(T instance) {
        return size(instance, subject.write(instance));
    }

    private Size size(T instance, String text) {
        long numbers = 0;
        long sum = 0;
        long value = 0;
        for (int at = 0; at < text.length(); at++) {
            char character = text.charAt(at);
            if (character <= ' ') {
                numbers++;
                sum += value;
                value = 0;
            } else if ('0' <= character && character <= '9') {
                value = value * 10 + (character - '0');
            }
        }
        return new Size(numbers, moves.clutter(instance), sum);
    }
}
