package gichul.problems.operators;

import gichul.contract.Behaviour;
import gichul.contract.Mistake;
import gichul.picture.Scene;
import java.math.BigInteger;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * A learner's program. It is right as it stands, and each mistake overrides one step. Doubles hold every legal value
 * exactly.
 */
class PlainOperators {
    List<List<Operator>> arrangements(Puzzle puzzle) {
        return Arrangements.of(puzzle);
    }

    double divide(double value, int number) {
        return (double) (long) (value / number);
    }

    double evaluate(List<Integer> numbers, List<Operator> operators) {
        double value = numbers.get(0);
        for (int gap = 0; gap < operators.size(); gap++) {
            value = apply(operators.get(gap), value, numbers.get(gap + 1));
        }
        return value;
    }

    final double apply(Operator operator, double value, int number) {
        return switch (operator) {
            case PLUS -> value + number;
            case MINUS -> value - number;
            case TIMES -> value * number;
            case DIVIDE -> divide(value, number);
        };
    }

    /** Returns the largest and the smallest expression, or nothing if none was tried. */
    Optional<Extremes> pick(List<Expression> tried) {
        Comparator<Expression> byValue = Comparator.comparing(Expression::value);
        return tried.stream().max(byValue).map(largest -> new Extremes(largest, Collections.min(tried, byValue)));
    }

    /** Returns the program that prints its two values in this way. */
    final Mistake.Form<Puzzle> printing(Function<Extremes, String> text) {
        return new Mistake.Form<>() {
            @Override
            public Behaviour run(Puzzle puzzle) {
                return printed(puzzle).map(text).map(Behaviour::prints).orElse(Behaviour.UNDEFINED);
            }

            @Override
            public Optional<Scene> picture(Puzzle puzzle) {
                return OperatorsContrast.of(PlainOperators.this, puzzle, text);
            }
        };
    }

    final Optional<Extremes> printed(Puzzle puzzle) {
        return pick(arrangements(puzzle).stream()
                .map(operators -> new Expression(operators, value(puzzle, operators)))
                .toList());
    }

    final BigInteger value(Puzzle puzzle, List<Operator> operators) {
        return BigInteger.valueOf((long) evaluate(puzzle.numbers(), operators));
    }
}
