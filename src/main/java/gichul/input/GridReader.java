package gichul.input;

/**
 * Reads a grid whose lines must each hold exactly one row, so that swapped sizes are never read as another grid. The
 * one exception is an input written wholly on one line, where no row can be seen.
 */
final class GridReader {
    private final Tokens tokens;
    private final Expected expected;
    private final int min;
    private final int max;
    private long[] values = {};
    private int filled;

    GridReader(Tokens tokens, Expected expected) {
        this.tokens = tokens;
        this.expected = expected;
        min = (int) Math.max(Integer.MIN_VALUE, expected.readable().min());
        max = (int) Math.min(Integer.MAX_VALUE, expected.readable().max());
    }

    /** Returns the cells row by row. */
    long[] read(int rows, int columns) {
        values = new long[rows * columns];
        boolean oneLine = tokens.isOnFirstDataLine();
        boolean packed = false;
        for (int row = 1; row <= rows; row++) {
            Word first = tokens.peek();
            // On one line nothing else shows where a row starts, so all rows are written like the first.
            if (row == 1 || !oneLine) {
                packed = isPackedRow(first, columns);
            }
            Word last = packed ? readPackedRow(row, columns) : readSpacedRow(row, columns);
            Word after = tokens.peek();
            boolean lineGoesOn = !after.isEnd() && after.line() == last.line();
            if (lineGoesOn && !oneLine) {
                throw InputError.at(after, InputError.TEXTS.message("row-end", row, columns));
            }
            if (!lineGoesOn && oneLine && 1 < row && row < rows && !after.isEnd()) {
                throw wrongWidth(first, 1, columns, row * columns);
            }
            oneLine &= lineGoesOn;
        }
        return values;
    }

    private boolean isPackedRow(Word word, int columns) {
        return max <= 9 && columns > 1 && word.text().length() > 1 && word.isDigitsFrom(0);
    }

    private Word readPackedRow(int row, int columns) {
        Word word = tokens.take();
        if (word.text().length() != columns) {
            Word after = tokens.peek();
            if (word.isEnd() || (!after.isEnd() && after.line() == word.line())) {
                throw InputError.at(word, InputError.TEXTS.message("cell-or-row", expected.what(), min, max, columns));
            }
            throw wrongWidth(word, row, columns, word.text().length());
        }
        for (int i = 0; i < columns; i++) {
            add(new Word(word.text().substring(i, i + 1), word.line(), word.column() + i));
        }
        return word;
    }

    private Word readSpacedRow(int row, int columns) {
        int[] digits = new int[columns];
        Word word = tokens.take();
        add(word);
        for (int count = 1; count < columns; count++) {
            if (tokens.peek().isEnd() || tokens.peek().line() != word.line()) {
                throw wrongWidth(
                        new Word("", word.line(), word.column() + word.text().length()), row, columns, count);
            }
            // Making a Word for each of millions of cells would take most of a solve. Only the last cell of a row is
            // always read as one.
            int run = tokens.takeDigitsAfterNext(digits, columns - count - 2, min, max);
            word = tokens.take();
            add(word);
            if (run > 0) {
                word = addDigitsAfter(word, digits, run);
                count += run;
            }
        }
        return word;
    }

    /** Adds the digits that follow the word on its line, and returns the last digit as a word. */
    private Word addDigitsAfter(Word word, int[] digits, int count) {
        for (int i = 0; i < count; i++) {
            values[filled++] = digits[i];
        }
        int column = word.column() + word.text().length() + 2 * count - 1;
        return new Word(Integer.toString(digits[count - 1]), word.line(), column);
    }

    private void add(Word word) {
        // "00" in a grid of digits is two cells typed together, not a zero.
        if (max <= 9 && word.text().length() > (min < 0 && word.text().startsWith("-") ? 2 : 1)) {
            throw InputError.at(word, expected.instead(word));
        }
        values[filled++] = word.number(expected);
    }

    static InputError wrongWidth(Word place, int row, int columns, int found) {
        return new InputError(
                place.line(),
                place.column(),
                InputError.TEXTS.message("row-width", row, columns),
                InputError.TEXTS.message("values", found));
    }
}
