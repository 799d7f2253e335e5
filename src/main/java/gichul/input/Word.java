package gichul.input;

import gichul.text.Message;
import java.math.BigInteger;

/** A run of characters between separators, and where it starts. The empty word is the end of the input. */
record Word(String text, int line, int column) {
    private static final int MAX_DIGITS = 18;

    boolean isEnd() {
        return text.isEmpty();
    }

    boolean isNumber() {
        int first = text.startsWith("-") || text.startsWith("+") ? 1 : 0;
        return text.length() > first && isDigitsFrom(first);
    }

    boolean isDigitsFrom(int first) {
        for (int i = first; i < text.length(); i++) {
            if (text.charAt(i) < '0' || text.charAt(i) > '9') {
                return false;
            }
        }
        return true;
    }

    /** Returns the word's value, or refuses it unless it is a whole number in the range. */
    long number(Message what, long min, long max) {
        if (isNumber() && (text.length() <= MAX_DIGITS || new BigInteger(text).bitLength() < Long.SIZE)) {
            long value = Long.parseLong(text);
            if (min <= value && value <= max) {
                return value;
            }
        }
        throw InputError.at(this, InputError.TEXTS.message("in-range", what, min, max));
    }
}
