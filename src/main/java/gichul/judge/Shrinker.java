package gichul.judge;

import gichul.problem.Deadline;
import gichul.problem.Shrinking;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Reduces a failing input. Simple steps lead to an input that no single step improves. That may be a poor local
 * minimum, so the search then starts again: from the tiniest inputs, from other failures, and from rearrangements.
 */
final class Shrinker<T> {
    private static final int DESCENT_SECONDS = 8;
    private static final int RESTART_SECONDS = 4;
    private static final int MAX_TINY = 4000;

    private final Shrinking<T> moves;
    private final Function<T, String> writer;
    private final Predicate<T> fails;
    private final Crew crew;
    private Deadline deadline = Deadline.inSeconds(DESCENT_SECONDS);

    /** Fewer numbers, then less to look at, then smaller values. */
    private record Size(long numbers, long clutter, long sum) {
        static final Comparator<Size> ORDER = Comparator.comparingLong(Size::numbers)
                .thenComparingLong(Size::clutter)
                .thenComparingLong(Size::sum);
    }

    /** {@code fails} is false for an illegal input. */
    Shrinker(Shrinking<T> moves, Function<T, String> writer, Predicate<T> fails, Crew crew) {
        this.moves = moves;
        this.writer = writer;
        this.fails = fails;
        this.crew = crew;
    }

    /** Takes inputs that are known to fail, and returns the smallest that it finds. */
    T shrink(List<T> failing) {
        List<T> starts = failing.stream()
                .sorted(Comparator.comparing(this::size, Size.ORDER))
                .toList();
        T descended = descend(starts.get(0));
        deadline = Deadline.inSeconds(RESTART_SECONDS);
        T best = rearrange(descended);
        for (T start : starts.subList(1, starts.size())) {
            if (fewerNumbersThan(best).findAny().isPresent()) {
                best = smaller(best, descend(start));
            }
        }
        deadline = Deadline.inSeconds(RESTART_SECONDS);
        List<T> tiny = fewerNumbersThan(best).limit(MAX_TINY).toList();
        OptionalInt found = firstFailing(tiny, candidate -> true);
        // A restart that ran out of time may have stopped short of a local minimum.
        deadline = Deadline.inSeconds(RESTART_SECONDS);
        T last = found.isPresent() ? tiny.get(found.getAsInt()) : best;
        return last.equals(descended) ? last : rearrange(descend(last));
    }

    private Stream<T> fewerNumbersThan(T best) {
        long numbers = size(best).numbers();
        return moves.tiny().takeWhile(tiny -> size(tiny).numbers() < numbers);
    }

    private T descend(T start) {
        T current = start;
        int resume = 0;
        while (!deadline.passed()) {
            Size size = size(current);
            // The steps before the last good one have just failed, and mostly would again, so they are tried last.
            List<T> steps = new ArrayList<>(moves.simpler(current));
            int skipped = resume < steps.size() ? resume : 0;
            Collections.rotate(steps, -skipped);
            OptionalInt step = firstFailing(steps, candidate -> Size.ORDER.compare(size(candidate), size) < 0);
            if (step.isEmpty()) {
                break;
            }
            current = steps.get(step.getAsInt());
            resume = size(current).numbers() < size.numbers() ? 0 : (skipped + step.getAsInt()) % steps.size();
        }
        return current;
    }

    private T rearrange(T stuck) {
        Size size = size(stuck);
        List<T> others = moves.rearranged(stuck).stream()
                .distinct()
                .filter(other -> !other.equals(stuck))
                .toList();
        int from = 0;
        for (OptionalInt next = firstFailing(others, other -> true);
                next.isPresent();
                next = firstFailing(others.subList(from, others.size()), other -> true)) {
            from += next.getAsInt() + 1;
            T descended = descend(others.get(from - 1));
            if (Size.ORDER.compare(size(descended), size) < 0) {
                return rearrange(descended);
            }
        }
        return stuck;
    }

    private OptionalInt firstFailing(List<T> candidates, Predicate<T> worthTrying) {
        Deadline until = deadline;
        return crew.first(
                candidates, candidate -> !until.passed() && worthTrying.test(candidate) && fails.test(candidate));
    }

    private T smaller(T one, T other) {
        return Size.ORDER.compare(size(other), size(one)) < 0 ? other : one;
    }

    private Size size(T instance) {
        long numbers = 0;
        long sum = 0;
        long value = 0;
        for (char character : writer.apply(instance).toCharArray()) {
            if (Character.isWhitespace(character)) {
                numbers++;
                sum += value;
                value = 0;
            } else if (Character.isDigit(character)) {
                value = value * 10 + Character.digit(character, 10);
            }
        }
        return new Size(numbers, moves.clutter(instance), sum);
    }
}
