package gichul.problems;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gichul.contract.Case;
import gichul.contract.Problem;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.regex.Pattern;

/** What the solvers' tests share. */
public final class Solving {
    private Solving() {}

    /** Returns the judge's cases that a naive solver can afford. */
    public static <I> List<Case<I>> quickCases(Problem<I> problem) {
        return Cases.all(problem, 7).stream().filter(one -> !one.slow()).toList();
    }

    public static List<Long> numbers(String text) {
        return Pattern.compile("\\s+").splitAsStream(text).map(Long::valueOf).toList();
    }

    /** The judge names a starting value only if several quick cases, with different answers, lie beyond it. */
    public static <I> void assertAnswersPass(Problem<I> problem, int line, long... constants) {
        List<Long> answers = quickCases(problem).stream()
                .map(one -> numbers(one.answer()).get(line))
                .distinct()
                .toList();
        for (long constant : constants) {
            assertThat(answers)
                    .filteredOn(answer -> constant > 0 ? answer > constant : answer < constant)
                    .as("answers beyond %d", constant)
                    .hasSizeGreaterThanOrEqualTo(3);
        }
    }

    public static void assertStopsWhenInterrupted(Runnable solving) {
        Thread.currentThread().interrupt();
        try {
            assertThatThrownBy(solving::run).isInstanceOf(CancellationException.class);
        } finally {
            Thread.interrupted();
        }
    }
}
