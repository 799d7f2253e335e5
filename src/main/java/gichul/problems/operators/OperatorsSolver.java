package gichul.problems.operators;

import gichul.contract.Deadline;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the arrangements of the operators that give the largest and the smallest value. */
public final class OperatorsSolver {
    private final Puzzle puzzle;
    private final int[] counts;

    /** 1 to look for the largest value, and -1 for the smallest. */
    private final int sign;

    /** For each count of used operators, the best beginning of an expression. {@link #index} gives the position. */
    private final @Nullable Start[] known;

    /** The beginning of an expression: its value, its last operator, and what came before that. */
    private record Start(
            BigInteger value,
            @Nullable Operator last,
            @Nullable Start before) {}

    private OperatorsSolver(Puzzle puzzle, int sign) {
        this.puzzle = puzzle;
        this.sign = sign;
        counts = puzzle.counts();
        known = new Start[index(counts) + 1];
    }

    /**
     * Returns both extremes, exactly. The numbers are positive, so no operator turns a larger running value into a
     * smaller result. Of all the orders of the same first operators, only the best therefore matters, and the cost is
     * the product of (count + 1) over the four operators, not the number of arrangements.
     *
     * @throws java.util.concurrent.CancellationException if the thread is interrupted
     */
    public static Extremes solve(Puzzle puzzle) {
        return new Extremes(new OperatorsSolver(puzzle, 1).expression(), new OperatorsSolver(puzzle, -1).expression());
    }

    /** Returns the running value that is farthest from 0, over every step of every arrangement. */
    static BigInteger farthestRunningValue(Puzzle puzzle) {
        BigInteger farthest = BigInteger.ZERO;
        for (int sign : List.of(1, -1)) {
            OperatorsSolver solver = new OperatorsSolver(puzzle, sign);
            solver.expression();
            for (Start start : solver.known) {
                if (start != null && start.value().abs().compareTo(farthest.abs()) > 0) {
                    farthest = start.value();
                }
            }
        }
        return farthest;
    }

    private Expression expression() {
        Start whole = best(counts.clone(), puzzle.operators().size());
        List<Operator> operators = new ArrayList<>();
        for (Start start = whole; start != null && start.last() != null; start = start.before()) {
            operators.add(0, start.last());
        }
        return new Expression(operators, whole.value());
    }

    /** Returns the best way to fill the first {@code gaps} gaps with exactly these operators. */
    private Start best(int[] used, int gaps) {
        Start best = known[index(used)];
        if (best != null) {
            return best;
        }
        Deadline.stopIfInterrupted();
        int number = puzzle.numbers().get(gaps);
        best = new Start(BigInteger.valueOf(number), null, null);
        for (int kind = 0; kind < used.length; kind++) {
            if (used[kind] > 0) {
                used[kind]--;
                Start before = best(used, gaps - 1);
                used[kind]++;
                BigInteger value = Operator.ALL.get(kind).apply(before.value(), number);
                if (best.last() == null || sign * value.compareTo(best.value()) > 0) {
                    best = new Start(value, Operator.ALL.get(kind), before);
                }
            }
        }
        known[index(used)] = best;
        return best;
    }

    private int index(int[] used) {
        int index = 0;
        for (int kind = 0; kind < used.length; kind++) {
            index = index * (counts[kind] + 1) + used[kind];
        }
        return index;
    }
}
