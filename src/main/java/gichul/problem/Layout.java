package gichul.problem;

import gichul.text.Message;
import gichul.text.Texts;
import java.util.List;
import java.util.stream.Stream;

/**
 * A problem's input and output as variables, from which a starter program is written in any language. A size is a number
 * or the name of an earlier variable. The text {@code layout.NAME} says what the variable NAME holds.
 */
public record Layout(Texts texts, List<Part> parts, List<String> answers) {
    /** How a part stands in the input. */
    public enum Kind {
        /** One line, with a number for each name. */
        NUMBERS,
        /** One line of numbers. */
        LIST,
        /** Several lines of numbers. */
        TABLE,
        /** Several lines of one word each. */
        WORDS
    }

    /** One or more lines of the input. Only {@code NUMBERS} has several names. */
    public record Part(Kind kind, List<String> names, List<String> sizes, Message meaning) {
        public String name() {
            return names.get(0);
        }
    }

    /** Starts with no input and one answer. */
    public Layout(Texts texts) {
        this(texts, List.of(), List.of("answer"));
    }

    public Layout numbers(String... names) {
        return then(Kind.NUMBERS, List.of(names));
    }

    public Layout list(String name, String length) {
        return then(Kind.LIST, List.of(name), length);
    }

    public Layout table(String name, String rows, String columns) {
        return then(Kind.TABLE, List.of(name), rows, columns);
    }

    public Layout words(String name, String count) {
        return then(Kind.WORDS, List.of(name), count);
    }

    /** Names the values of an answer that has several, in the order of their lines. */
    public Layout answers(String... names) {
        return new Layout(texts, parts, List.of(names));
    }

    private Layout then(Kind kind, List<String> names, String... sizes) {
        Part part = new Part(kind, names, List.of(sizes), texts.message("layout." + names.get(0)));
        return new Layout(texts, Stream.concat(parts.stream(), Stream.of(part)).toList(), answers);
    }
}
