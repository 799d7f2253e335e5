package gichul.problems.operators;

/**
 * The answer.
 *
 * @param largest an expression that no other exceeds
 * @param smallest an expression that exceeds no other
 */
public record Extremes(Expression largest, Expression smallest) {}
