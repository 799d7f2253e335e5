package gichul.input;

import gichul.text.Message;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Watches how the values fall on lines. Any layout is read, but a line that holds too few or too many of them usually
 * means a value left out or typed twice, which shifts all the later ones. So that line is named.
 */
final class LineShapes {
    private int expected;
    private int taken;
    private boolean severalLines;
    private boolean severalOnALine;
    private boolean spaceSeparates;
    private @Nullable InputError oddLine;
    private @Nullable Word oddComma;
    private String commaNumber = "";

    /** Expects a line of {@code values} words, of which the first {@code read} have been taken already. */
    void expectLineOf(int values, int read) {
        expected = values;
        taken = read;
    }

    /** Sees each word as it is taken, with the one after it. */
    void see(Word word, Word next) {
        if (word.isEnd() || next.isEnd()) {
            return;
        }
        boolean lineGoesOn = next.line() == word.line();
        severalLines |= !lineGoesOn;
        severalOnALine |= lineGoesOn;
        spaceSeparates |= lineGoesOn && !next.followsComma();
        if (oddComma == null && next.followsComma() && mayBeThousands(word, next)) {
            oddComma = word;
            commaNumber = word.text() + "," + next.text();
        }
        if (oddLine == null && taken < expected && (++taken == expected) == lineGoesOn) {
            oddLine = new InputError(
                    word.line(),
                    lineGoesOn ? next.column() : word.column() + word.text().length(),
                    InputError.TEXTS.message("values-on-line", expected),
                    InputError.TEXTS.message(lineGoesOn ? "more" : "values", taken));
        }
    }

    private static boolean mayBeThousands(Word word, Word next) {
        return word.isNumber() && word.text().length() <= 3 && next.text().length() == 3 && next.isDigitsFrom(0);
    }

    /** Returns what may have been read otherwise than it was meant. */
    List<Message> notes() {
        List<Message> notes = new ArrayList<>();
        if (oddLine != null && hasLayout()) {
            notes.add(InputError.TEXTS.message("odd-line", oddLine.reason()));
        }
        if (oddComma != null && isCommaDoubtful()) {
            notes.add(InputError.TEXTS.message("odd-comma", oddComma.line(), commaNumber));
        }
        return notes;
    }

    /** Returns the earlier slip that this error probably follows from, or else the error. */
    InputError cause(InputError error) {
        if (error.isTypo()) {
            return error;
        }
        if (oddComma != null && isCommaDoubtful()) {
            return InputError.at(
                    new Word(commaNumber, oddComma.line(), oddComma.column()), InputError.TEXTS.message("no-comma"));
        }
        return oddLine != null && hasLayout() && oddLine.line() < error.line() ? oddLine : error;
    }

    /** An input that is all on one line, or has one value a line, was written so on purpose and needs no note. */
    private boolean hasLayout() {
        return severalLines && severalOnALine;
    }

    /** Where commas separate all the values, as a spreadsheet saves them, only a leading zero leaves doubt. */
    private boolean isCommaDoubtful() {
        return spaceSeparates || commaNumber.contains(",0");
    }
}
