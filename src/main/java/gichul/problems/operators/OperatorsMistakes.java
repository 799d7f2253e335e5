package gichul.problems.operators;

import gichul.contract.Mistake;
import gichul.kit.lists.Lists;
import gichul.text.Texts;
import java.math.BigInteger;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Typical wrong solutions. The judge itself recognises a minimum or maximum whose starting value is too near to 0. */
record OperatorsMistakes(Texts texts, List<Operator> kinds, Function<Extremes, String> text) {
    /**
     * The usual starting values of the minimum. The maximum starts from the same value with a minus sign, or from the
     * type's lowest value if the minimum starts from its highest.
     */
    private static final List<Long> STARTING_VALUES = List.of(
            1_000_000_000L, 1_000_000_001L, 2_000_000_000L, 10_000_000_000L, (long) Integer.MAX_VALUE, Long.MAX_VALUE);

    List<Mistake<Puzzle>> all() {
        boolean divides = kinds.contains(Operator.DIVIDE);
        return Stream.concat(divides ? ofDivision().stream() : Stream.empty(), others(divides).stream())
                .toList();
    }

    private List<Mistake<Puzzle>> ofDivision() {
        return List.of(
                mistake("floor-division", Stream.of(dividing(Math::floor))),
                mistake(
                        "negative-quotient-plus-one",
                        Stream.of(dividing(quotient -> Math.floor(quotient) + (quotient < 0 ? 1 : 0)))),
                mistake("fraction-kept", Stream.of(dividing(quotient -> quotient), dividing(Math::rint))),
                mistake("division-loses-sign", Stream.of(dividing(quotient -> Math.floor(Math.abs(quotient))))));
    }

    /** The variant, which has no division, prints the smallest value first. */
    private List<Mistake<Puzzle>> others(boolean largestFirst) {
        return List.of(
                mistake(
                        "precedence-applied",
                        Stream.of(
                                withPrecedence(quotient -> (double) (long) quotient),
                                withPrecedence(quotient -> quotient))),
                mistake(
                        "operators-misordered",
                        Lists.orders(kinds).stream().skip(1).map(OperatorsMistakes::misreading)),
                mistake("one-arrangement-only", Stream.of(trying(all -> all.subList(0, 1)))),
                mistake(
                        "arrangement-skipped",
                        Stream.of(
                                trying(all -> all.subList(1, all.size())),
                                trying(all -> all.subList(0, all.size() - 1)))),
                mistake("last-number-unused", Stream.of(new PlainOperators() {
                    @Override
                    double evaluate(List<Integer> numbers, List<Operator> operators) {
                        return super.evaluate(
                                numbers, operators.subList(0, Math.min(operators.size(), numbers.size() - 2)));
                    }
                })),
                mistake(
                        "else-if-update",
                        STARTING_VALUES.stream()
                                .flatMap(start -> Stream.of(elseIf(true, start), elseIf(false, start)))),
                mistake(largestFirst ? "smallest-printed-first" : "largest-printed-first", Stream.of(swapping())));
    }

    private Mistake<Puzzle> mistake(String id, Stream<PlainOperators> programs) {
        return Mistake.of(
                texts, id, programs.map(program -> program.printing(text)).toList());
    }

    private static PlainOperators swapping() {
        return new PlainOperators() {
            @Override
            Optional<Extremes> pick(List<Expression> tried) {
                return super.pick(tried)
                        .map(right -> new Extremes(/* largest= */ right.smallest(), /* smallest= */ right.largest()));
            }
        };
    }

    private static PlainOperators dividing(DoubleUnaryOperator rounding) {
        return new PlainOperators() {
            @Override
            double divide(double value, int number) {
                return rounding.applyAsDouble(value / number);
            }
        };
    }

    /** Does what Python's {@code eval} does: it works out each run of products and quotients, and adds the runs up. */
    private static PlainOperators withPrecedence(DoubleUnaryOperator rounding) {
        PlainOperators terms = dividing(rounding);
        return new PlainOperators() {
            @Override
            double evaluate(List<Integer> numbers, List<Operator> operators) {
                double sum = 0;
                double term = numbers.get(0);
                for (int gap = 0; gap < operators.size(); gap++) {
                    Operator operator = operators.get(gap);
                    if (operator == Operator.PLUS || operator == Operator.MINUS) {
                        sum += term;
                        term = 0;
                    }
                    term = terms.apply(operator, term, numbers.get(gap + 1));
                }
                return sum + term;
            }
        };
    }

    /** Reads the input's counts as if the operators were listed in this order. */
    private static PlainOperators misreading(List<Operator> order) {
        return new PlainOperators() {
            @Override
            List<List<Operator>> arrangements(Puzzle puzzle) {
                return Arrangements.of(new Puzzle(
                        puzzle.numbers(),
                        puzzle.operators().stream()
                                .map(operator -> order.get(Operator.ALL.indexOf(operator)))
                                .toList()));
            }
        };
    }

    private static PlainOperators trying(UnaryOperator<List<List<Operator>>> some) {
        return new PlainOperators() {
            @Override
            List<List<Operator>> arrangements(Puzzle puzzle) {
                return some.apply(Arrangements.of(puzzle));
            }
        };
    }

    /**
     * Updates the two extremes with {@code if} and {@code else if}, so a value that improves the first is never
     * compared with the second.
     */
    private static PlainOperators elseIf(boolean largestFirst, long start) {
        Comparator<Expression> byValue = Comparator.comparing(Expression::value);
        Comparator<Expression> order = largestFirst ? byValue : byValue.reversed();
        long lowStart = Long.bitCount(start + 1) == 1 ? -start - 1 : -start;
        return new PlainOperators() {
            @Override
            Optional<Extremes> pick(List<Expression> tried) {
                Expression first = tried.get(0);
                Expression other =
                        new Expression(first.operators(), BigInteger.valueOf(largestFirst ? start : lowStart));
                for (Expression next : tried.subList(1, tried.size())) {
                    if (order.compare(next, first) > 0) {
                        first = next;
                    } else if (order.compare(next, other) < 0) {
                        other = next;
                    }
                }
                return Optional.of(largestFirst ? new Extremes(first, other) : new Extremes(other, first));
            }
        };
    }
}
