package gichul.description;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToLongFunction;

/**
 * A size or the end of a range: a number such as {@code 500} or {@code 10^9}, an earlier name, one sum, difference or product of two such, or a power of 2.
 *
 * @param operator {@code +}, {@code -}, {@code *} or {@code ^}, or {@link #NONE} when there is only a left side
 */
public record Bound(String left, char operator, String right) {
    static final char NONE = ' ';

    /** Numbers go up to ten to this power, so that the width of any range fits a long. */
    private static final int MAX_EXPONENT = 18;

    static Bound of(long constant) {
        return new Bound(Long.toString(constant), NONE, "");
    }

    static Bound parse(String text) {
        if (text.startsWith("2^")) {
            return new Bound("2", '^', text.substring(2));
        }
        // The search starts at 1, since a leading minus is a sign.
        for (int at = 1; at < text.length(); at++) {
            if ("+-*".indexOf(text.charAt(at)) >= 0) {
                return new Bound(inDigits(text.substring(0, at)), text.charAt(at), inDigits(text.substring(at + 1)));
            }
        }
        return new Bound(inDigits(text), NONE, "");
    }

    /** Writes out a power of ten, and leaves any other operand as it is. */
    static String inDigits(String operand) {
        String sign = operand.startsWith("-") ? "-" : "";
        String exponent = operand.startsWith("10^", sign.length()) ? operand.substring(sign.length() + 3) : "";
        return isExponent(exponent) ? sign + "1" + "0".repeat(Integer.parseInt(exponent)) : operand;
    }

    private static boolean isExponent(String text) {
        return isNumber(text) && text.length() <= 2 && !text.startsWith("-") && Integer.parseInt(text) <= MAX_EXPONENT;
    }

    /** {@code names} gives the value of each name that it uses. */
    public long value(ToLongFunction<String> names) {
        long first = operand(left, names);
        return switch (operator) {
            case '+' -> first + operand(right, names);
            case '-' -> first - operand(right, names);
            case '*' -> first * operand(right, names);
            case '^' -> 1L << operand(right, names);
            default -> first;
        };
    }

    /** Returns whether it is exactly this name or number. */
    public boolean is(String name) {
        return operator == NONE && left.equals(name);
    }

    public boolean isName() {
        return operator == NONE && !isNumber(left);
    }

    /** Returns the names that it uses. */
    public List<String> names() {
        List<String> names = new ArrayList<>();
        for (String operand : operator == NONE ? List.of(left) : List.of(left, right)) {
            if (!isNumber(operand)) {
                names.add(operand);
            }
        }
        return names;
    }

    static boolean isNumber(String text) {
        int first = text.startsWith("-") ? 1 : 0;
        boolean digits = text.length() > first && text.length() - first <= MAX_EXPONENT;
        for (int at = first; digits && at < text.length(); at++) {
            digits = '0' <= text.charAt(at) && text.charAt(at) <= '9';
        }
        return digits || text.substring(first).equals("1000000000000000000");
    }

    private static long operand(String text, ToLongFunction<String> names) {
        return isNumber(text) ? Long.parseLong(text) : names.applyAsLong(text);
    }

    /** Returns it as a program would write it. */
    @Override
    public String toString() {
        return switch (operator) {
            case NONE -> left;
            case '^' -> "(1 << " + right + ")";
            default -> left + " " + operator + " " + right;
        };
    }
}
