package gichul.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import gichul.grid.Grid;
import gichul.text.Message;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** The one reader of every problem's input. Each call says what it expects, so that each error can say it too. */
public final class Tokens {
    private final Words words;
    private Word next;
    private Word last;
    private int firstDataLine;

    private Tokens(InputStream in) {
        words = new Words(in);
        next = words.next();
        last = next;
    }

    /**
     * Reads a whole input with a problem's {@code format}.
     *
     * @throws InputError if it is malformed, or if anything is left over
     */
    public static <T> T read(InputStream in, Function<Tokens, T> format) {
        Tokens tokens = new Tokens(in);
        Optional<Word> doubtfulTitle = tokens.skipTitles();
        tokens.firstDataLine = tokens.next.line();
        try {
            T instance = format.apply(tokens);
            if (!tokens.next.isEnd()) {
                throw InputError.at(tokens.next, InputError.TEXTS.message("end"));
            }
            return instance;
        } catch (InputError error) {
            // Taking that line for a title did not make sense of the input, so it is the first thing wrong with it.
            throw doubtfulTitle.isEmpty()
                    ? error
                    : InputError.at(doubtfulTitle.get(), InputError.TEXTS.message("number"));
        }
    }

    public static <T> T read(String text, Function<Tokens, T> format) {
        return read(new ByteArrayInputStream(text.getBytes(UTF_8)), format);
    }

    public long nextLong(Message what, long min, long max) {
        return take().number(what, min, max);
    }

    public int nextInt(Message what, int min, int max) {
        return (int) nextLong(what, min, max);
    }

    /** Reads one of a few numbers that are no range. {@code what} lists them. */
    public int nextOneOf(Message what, int... allowed) {
        Word word = take();
        for (int value : allowed) {
            if (word.text().equals(Integer.toString(value))
                    || word.text().equals("+".concat(Integer.toString(value)))) {
                return value;
            }
        }
        throw InputError.at(word, what);
    }

    /** Reads a code that counts from 0, and returns its meaning. */
    public <T> T nextCode(Message what, List<T> meanings) {
        return meanings.get(nextInt(what, 0, meanings.size() - 1));
    }

    /** Reads a grid of one-digit codes that count from 0. A row may be typed without spaces. */
    public <T> Grid<T> nextGrid(int rows, int columns, Message what, List<T> meanings) {
        return new GridReader<>(this, what, 0, meanings.size() - 1, meanings::get).read(rows, columns);
    }

    /** Reads a grid of numbers. */
    public Grid<Integer> nextGrid(int rows, int columns, Message what, int min, int max) {
        return new GridReader<>(this, what, min, max, Integer::valueOf).read(rows, columns);
    }

    /** Returns an error about the value just read, for a rule that a range cannot express. */
    public InputError rejectLast(Message expected) {
        return InputError.at(last, expected);
    }

    Word peek() {
        return next;
    }

    Word take() {
        last = next;
        next = next.isEnd() ? next : words.next();
        return last;
    }

    /** Reads the plain digits that follow the word that {@link #peek} shows, so that they are never words. */
    int takeDigitsAfterNext(int[] digits, int most, int min, int max) {
        return words.nextSpacedDigits(digits, most, min, max);
    }

    boolean isOnFirstDataLine() {
        return next.line() == firstDataLine;
    }

    /** Skips the lines of words above the data, and returns the start of the first that may be a typo instead. */
    private Optional<Word> skipTitles() {
        Optional<Word> doubtful = Optional.empty();
        while (!next.isEnd() && !next.isNumber()) {
            Word first = next;
            Title title = new Title();
            while (!next.isEnd() && next.line() == first.line()) {
                title.add(take().text());
            }
            if (!title.hasWords()) {
                throw InputError.at(doubtful.orElse(first), InputError.TEXTS.message("number"));
            }
            if (doubtful.isEmpty() && !title.namesAnInput()) {
                doubtful = Optional.of(first);
            }
        }
        return doubtful;
    }
}
