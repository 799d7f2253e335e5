package gichul.problems.operators;

import java.math.BigInteger;
import java.util.List;

/** The four operators, in the order of the input's counts. */
public enum Operator {
    PLUS("+"),
    MINUS("-"),
    TIMES("*"),
    /** Drops the fraction, so it rounds toward zero: -7 / 2 is -3. */
    DIVIDE("/");

    static final List<Operator> ALL = List.of(values());

    private final String symbol;

    Operator(String symbol) {
        this.symbol = symbol;
    }

    /** Returns the operator as a program writes it. */
    public String symbol() {
        return symbol;
    }

    BigInteger apply(BigInteger value, int number) {
        BigInteger operand = BigInteger.valueOf(number);
        return switch (this) {
            case PLUS -> value.add(operand);
            case MINUS -> value.subtract(operand);
            case TIMES -> value.multiply(operand);
            case DIVIDE -> value.divide(operand);
        };
    }
}
