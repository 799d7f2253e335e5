package gichul.description;

import gichul.input.Range;
import gichul.text.Printable;
import gichul.text.UserError;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.StringTokenizer;

/** The words of one line of a description, taken in turn. Every error names the line and what was expected. */
final class DescriptionLine {
    private final int number;
    private final Deque<String> words = new ArrayDeque<>();

    DescriptionLine(int number, String text) {
        this.number = number;
        // A plain solve comes through here, so there is no regular expression to compile.
        StringTokenizer split = new StringTokenizer(text, " \t\r,:()", true);
        while (split.hasMoreTokens()) {
            String word = split.nextToken();
            if (word.startsWith("//")) {
                break;
            }
            if (!word.isBlank()) {
                words.add(word);
            }
        }
    }

    int lineNumber() {
        return number;
    }

    boolean isDone() {
        return words.isEmpty();
    }

    /** Returns the next word without taking it, or an empty one at the end. */
    String peek() {
        return words.isEmpty() ? "" : words.element();
    }

    /** Takes the next word if it is this one. */
    boolean skip(String word) {
        return peek().equals(word) && words.remove(word);
    }

    void expect(String word) {
        if (!skip(word)) {
            throw error("word", word);
        }
    }

    void expectEnd() {
        if (!isDone()) {
            throw error("end");
        }
    }

    /** {@code expected} is the key of a text that says what should stand here. */
    String take(String expected) {
        if (isDone() || ",:()".contains(peek())) {
            throw error(expected);
        }
        return words.remove();
    }

    String name() {
        boolean plain = !isDone() && Character.isLetter(peek().charAt(0));
        for (char character : peek().toCharArray()) {
            plain &= character < 128 && (Character.isLetterOrDigit(character) || character == '_');
        }
        if (!plain) {
            throw error("name");
        }
        return words.remove();
    }

    long number() {
        String digits = Bound.inDigits(peek());
        if (!Bound.isNumber(digits)) {
            throw error("number");
        }
        words.remove();
        return Long.parseLong(digits);
    }

    Bound bound(Set<String> earlierNames) {
        Bound bound = Bound.parse(peek());
        if (!earlierNames.containsAll(bound.names())) {
            throw error("bound");
        }
        words.remove();
        return bound;
    }

    /** Takes {@code LOW..HIGH}, or one value that stands for both. */
    List<Bound> range(Set<String> earlierNames) {
        int dots = peek().indexOf("..");
        Bound low = Bound.parse(dots < 0 ? peek() : peek().substring(0, dots));
        Bound high = dots < 0 ? low : Bound.parse(peek().substring(dots + 2));
        if (!earlierNames.containsAll(low.names()) || !earlierNames.containsAll(high.names())) {
            throw error("range");
        }
        if (low.names().isEmpty() && high.names().isEmpty() && low.value(name -> 0) > high.value(name -> 0)) {
            throw error("rising");
        }
        words.remove();
        return List.of(low, high);
    }

    Range constantRange() {
        List<Bound> range = range(Set.of());
        return new Range(range.get(0).value(name -> 0), range.get(1).value(name -> 0));
    }

    UserError error(String expected, Object... details) {
        return errorAt(peek(), expected, details);
    }

    UserError errorAt(String found, String expected, Object... details) {
        return new UserError(Description.TEXTS.message(
                "syntax",
                number,
                Description.TEXTS.message("expected.".concat(expected), details),
                found.isEmpty()
                        ? Description.TEXTS.message("expected.end")
                        : Description.TEXTS.message("expected.word", Printable.line(Printable.shortened(found, 40)))));
    }
}
