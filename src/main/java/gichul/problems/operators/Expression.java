package gichul.problems.operators;

import java.math.BigInteger;
import java.util.List;

/**
 * One arrangement of the operators.
 *
 * @param operators from the first gap to the last
 * @param value what it gives, evaluated from left to right
 */
public record Expression(List<Operator> operators, BigInteger value) {
    /** Copies the operators. */
    public Expression {
        operators = List.copyOf(operators);
    }
}
