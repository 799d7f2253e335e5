package gichul.problems.operators;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * One input of the problem.
 *
 * @param numbers 1 to 100 of them, each from 1 to 10^9
 * @param operators one for each gap between the numbers, in any order
 */
public record Puzzle(List<Integer> numbers, List<Operator> operators) {
    static final int MAX_NUMBERS = 100;
    static final int MAX_NUMBER = 1_000_000_000;

    /** Copies the numbers, sorts the operators, and rejects what is out of range. */
    public Puzzle {
        if (operators.size() != numbers.size() - 1
                || numbers.size() > MAX_NUMBERS
                || Collections.min(numbers) < 1
                || Collections.max(numbers) > MAX_NUMBER) {
            throw new IllegalArgumentException("a puzzle has 1 to 100 numbers from 1 to 10^9, and one operator fewer");
        }
        List<Operator> sorted = new ArrayList<>(operators);
        Collections.sort(sorted);
        numbers = List.copyOf(numbers);
        operators = List.copyOf(sorted);
    }

    /** Returns how many there are of each operator. */
    int[] counts() {
        int[] counts = new int[Operator.ALL.size()];
        for (int kind = 0; kind < counts.length; kind++) {
            counts[kind] = Collections.frequency(operators, Operator.ALL.get(kind));
        }
        return counts;
    }

    /** Returns the first number, and the value after each of the operators. */
    List<BigInteger> runningValues(List<Operator> arrangement) {
        List<BigInteger> values = new ArrayList<>(List.of(BigInteger.valueOf(numbers.get(0))));
        for (int gap = 0; gap < arrangement.size(); gap++) {
            values.add(arrangement.get(gap).apply(values.get(gap), numbers.get(gap + 1)));
        }
        return values;
    }
}
