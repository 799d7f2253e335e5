package gichul.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import gichul.text.Message;
import gichul.text.UserError;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;

/** The one reader of every problem's input. Each call says what it expects, so that each error can say it too. */
public final class Tokens {
    private final Characters characters;
    private final Words words;
    private final LineShapes shapes = new LineShapes();
    private Word next;
    private Word last;
    private boolean started;
    /** 0 until the first value is asked for. Only then is it known what data looks like, and so what is a title. */
    private int firstDataLine;

    private Optional<Word> doubtfulTitle = Optional.empty();

    private Tokens(InputStream in) {
        characters = new Characters(in);
        words = new Words(characters);
        next = words.next();
        last = next;
    }

    /**
     * Reads a whole input with a problem's {@code format}. {@code notes} hears of what may have been read otherwise than
     * it was meant.
     *
     * @throws InputError if it is malformed, or if anything is left over
     */
    public static <T> T read(InputStream in, Function<Tokens, T> format, Consumer<Message> notes) {
        Tokens tokens = new Tokens(in);
        try {
            T instance = format.apply(tokens);
            if (!tokens.next.isEnd()) {
                throw InputError.at(tokens.next, InputError.TEXTS.message("end"));
            }
            tokens.shapes.notes().forEach(notes);
            return instance;
        } catch (InputError error) {
            // A line that was skipped as a title may have been mistyped data, so the error is reported at that line.
            throw tokens.doubtfulTitle.isEmpty()
                    ? tokens.shapes.cause(error)
                    : InputError.at(tokens.doubtfulTitle.get(), InputError.TEXTS.message("number"));
        }
    }

    public static <T> T read(String text, Function<Tokens, T> format, Consumer<Message> notes) {
        return read(new ByteArrayInputStream(text.getBytes(UTF_8)), format, notes);
    }

    /** Reads a text that gichul wrote itself. */
    public static <T> T read(String text, Function<Tokens, T> format) {
        return read(text, format, note -> {});
    }

    /** Says that the next values belong on one line. They are read wherever they stand. */
    public void expectLineOf(int values) {
        expectLineOf(values, 0);
    }

    /** Says that the next values belong on the same line as the last {@code read} values. */
    public void expectLineOf(int values, int read) {
        shapes.expectLineOf(values + read, read);
    }

    public long nextLong(Expected expected) {
        skipTitles(Word::isNumber);
        return take().number(expected);
    }

    /** Reads one of the words, and returns its index. */
    public int nextOneOf(Message what, List<String> choices) {
        skipTitles(word -> choices.contains(word.text()));
        Word word = take();
        int index = choices.indexOf(
                word.isNumber() && word.text().startsWith("+") ? word.text().substring(1) : word.text());
        if (index < 0) {
            throw InputError.at(word, InputError.TEXTS.message("one-of", what, String.join(" ", choices)));
        }
        return index;
    }

    /** Reads a word that is made of these letters. */
    public String nextWord(Message what, String letters) {
        Word word = take();
        if (word.isEnd() || word.text().chars().anyMatch(letter -> letters.indexOf(letter) < 0)) {
            throw InputError.at(word, InputError.TEXTS.message("word-of", what, letters));
        }
        return word.text();
    }

    /** Reads a grid of numbers, row by row. A row of one-digit codes may be typed without spaces. */
    public long[] nextGrid(int rows, int columns, Expected cell) {
        skipTitles(Word::isNumber);
        return new GridReader(this, cell).read(rows, columns);
    }

    /** Reads a grid of characters, with or without spaces between them, and returns the index of each in the alphabet. */
    public long[] nextCharacters(int rows, int columns, Message what, String alphabet) {
        skipTitles(word -> alphabet.indexOf(word.text().charAt(0)) >= 0);
        long[] cells = new long[rows * columns];
        for (int row = 0; row < rows; row++) {
            int line = next.line();
            int found = 0;
            while (found < columns && !next.isEnd() && next.line() == line) {
                Word word = take();
                for (int at = 0; at < word.text().length(); at++, found++) {
                    int index = alphabet.indexOf(word.text().charAt(at));
                    if (index < 0) {
                        Word character = new Word(word.text().substring(at, at + 1), line, word.column() + at);
                        throw InputError.at(character, InputError.TEXTS.message("one-of", what, alphabet));
                    }
                    cells[row * columns + Math.min(found, columns - 1)] = index;
                }
            }
            if (found != columns) {
                throw GridReader.wrongWidth(last, row + 1, columns, found);
            }
        }
        return cells;
    }

    /**
     * Takes all the lines that are left as they stand, for an input whose shape is not known.
     *
     * @throws UserError if they were taken before, as nothing then tells where one case ends and the next begins
     */
    public String remainingLines() {
        String all = characters.all().orElseThrow(() -> new UserError(InputError.TEXTS.message("no-shape")));
        next = words.next();
        String lines = TextReader.withPlainLineEnds(all);
        return started ? lines.substring(lines.indexOf('\n', lines.indexOf(last.text())) + 1) : lines;
    }

    /** Returns an error about the value just read, for a rule that a range cannot express. */
    public InputError rejectLast(Message expected) {
        return InputError.at(last, expected);
    }

    Word peek() {
        return next;
    }

    Word take() {
        advance();
        shapes.see(last, next);
        return last;
    }

    private Word advance() {
        // remainingLines can follow only one word, the exam's count of cases. After a second word it needs no copy.
        if (started) {
            characters.forgetTheStart();
        }
        started = true;
        last = next;
        next = next.isEnd() ? next : words.next();
        return last;
    }

    /** Reads the single digits after the word that {@link #peek} shows, without making a {@link Word} of each. */
    int takeDigitsAfterNext(int[] digits, int most, int min, int max) {
        return words.nextSpacedDigits(digits, most, min, max);
    }

    boolean isOnFirstDataLine() {
        return next.line() == firstDataLine;
    }

    /** Skips the lines of words above the data, and notes the start of the first that may be a typo instead. */
    private void skipTitles(Predicate<Word> isData) {
        while (firstDataLine == 0 && !next.isEnd() && !isData.test(next)) {
            Word first = next;
            Title title = new Title();
            while (!next.isEnd() && next.line() == first.line()) {
                title.add(advance().text());
            }
            if (!title.hasWords()) {
                throw InputError.at(first, InputError.TEXTS.message("number"));
            }
            if (doubtfulTitle.isEmpty() && !title.namesAnInput()) {
                doubtfulTitle = Optional.of(first);
            }
        }
        firstDataLine = firstDataLine == 0 ? next.line() : firstDataLine;
    }
}
