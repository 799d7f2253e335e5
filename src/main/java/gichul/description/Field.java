package gichul.description;

import gichul.input.Range;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.ToLongFunction;

/**
 * One value of a line or a record, or every cell of a grid.
 *
 * @param key what texts and rules call it: {@code N}, {@code sharks.speed}, or the name of its list or grid
 * @param size for a row, a column or an index, the size that it lies within; otherwise empty
 * @param choices the words that stand in the input, or the meanings of the codes from {@code min} up; for a live id
 *     the name of its kin, and for a text its letters
 * @param background the value that means "nothing here", toward which shrinking goes
 * @param readable the wider range that is read without an error, where the description gives one
 */
public record Field(
        String key,
        Role role,
        Bound min,
        Bound max,
        String size,
        List<String> choices,
        OptionalLong background,
        Optional<Range> readable) {
    /** What a value means, as far as making, shrinking and misreading inputs need to know. */
    public enum Role {
        NUMBER,
        EVEN,
        ODD,
        /** How many turns a simulation runs. */
        TURNS,
        ROW,
        COLUMN,
        /** A code for one of the {@code choices}, all of which are directions. */
        DIRECTION,
        /** A code for one of the {@code choices}. */
        CODE,
        /** One of the {@code choices} itself. It is held as its index. */
        WORD,
        /** An id that no earlier command has given. This role and those below are only for the values of commands. */
        NEW,
        /** An id that was given, and has not been removed. */
        LIVE,
        /** More than the last value of the same name. */
        RISING,
        /** The number of one of the things that its size counts. */
        INDEX,
        /** A word that is not from a fixed list. Its range is that of its length. */
        TEXT
    }

    /** Returns its name within its part. */
    public String name() {
        return key.substring(key.indexOf('.') + 1);
    }

    /**
     * Returns the name that this field shares with the fields of other commands that mean the same thing. That is its
     * own name or, for a live id, the name of the {@code new} field that gives the ids.
     */
    public String kin() {
        return role == Role.LIVE ? choices.get(0) : name();
    }

    /** Returns whether the value is a live id's sign for "none", such as -1 for the parent of a root. */
    public boolean namesNothing(long value) {
        return role == Role.LIVE && background.equals(OptionalLong.of(value));
    }

    /** Returns the letters of which a text is made. */
    public String letters() {
        return choices.get(0);
    }

    public Range range(ToLongFunction<String> names) {
        return new Range(min.value(names), max.value(names));
    }

    /** Returns the background, or else the value of the range that is nearest to 0. */
    public long plainest(ToLongFunction<String> names) {
        return background.orElse(range(names).nearestTo(0));
    }

    /** Returns whether it is an amount. Only an amount still has a meaning outside its range. */
    public boolean isAmount() {
        return role == Role.NUMBER || role == Role.EVEN || role == Role.ODD || role == Role.TURNS;
    }

    public boolean hasRightParity(long value) {
        return (role != Role.EVEN || value % 2 == 0) && (role != Role.ODD || value % 2 != 0);
    }

    /** Returns the value, or its neighbour within the range if it has the wrong parity. */
    public long withRightParity(long value, Range legal) {
        return hasRightParity(value) ? value : value < legal.max() ? value + 1 : value - 1;
    }

    /** Returns whether a program reads it as text and not as a number. */
    public boolean isText() {
        return role == Role.TEXT || (role == Role.WORD && !Bound.isNumber(choices.get(0)));
    }

    /** Returns the value as it stands in the input. */
    public String text(long value) {
        return role == Role.WORD ? choices.get((int) value) : Long.toString(value);
    }
}
