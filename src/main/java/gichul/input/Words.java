package gichul.input;

/** Splits characters into words, whichever separators and line ends the file was saved with. */
final class Words {
    /** Longer than any packed grid row. The rest of such a word is not kept, as it is refused anyway. */
    private static final int MAX_WORD_LENGTH = 4096;

    private static final char FULL_WIDTH_OFFSET = '０' - '0';
    private static final char DOS_END_OF_FILE = 0x1A;

    private final Characters characters;
    private final StringBuilder text = new StringBuilder();
    private int line = 1;
    private int column;
    private boolean afterCarriageReturn;
    private boolean endedAtComma;
    private int endLine = 1;
    private int endColumn = 1;

    Words(Characters characters) {
        this.characters = characters;
    }

    Word next() {
        text.setLength(0);
        int startColumn = 0;
        boolean followsComma = endedAtComma;
        for (int raw = characters.next(); raw != Characters.END; raw = characters.next()) {
            char character = plain((char) raw);
            boolean separates = move(character);
            if (separates && !text.isEmpty()) {
                endedAtComma = character == ',';
                break;
            }
            followsComma &= !separates;
            if (!separates) {
                startColumn = text.isEmpty() ? column : startColumn;
                text.append(character);
                endLine = line;
                endColumn = column + 1;
                if (text.length() > MAX_WORD_LENGTH) {
                    return new Word(text + "…", line, startColumn);
                }
            }
        }
        // The end of the input is placed right after the last word, where the missing value belongs.
        return new Word(text.toString(), endLine, text.isEmpty() ? endColumn : startColumn, followsComma);
    }

    /** Reads the plain digits that follow the last word on its line; see {@link Characters#nextSpacedDigits}. */
    int nextSpacedDigits(int[] digits, int most, int min, int max) {
        int count = line == endLine ? characters.nextSpacedDigits(digits, most, min, max) : 0;
        if (count > 0) {
            column += 2 * count;
            endColumn = column;
        }
        return count;
    }

    /** Advances the line and column past the character, and returns whether it separates words. */
    private boolean move(char character) {
        boolean endsCrlf = character == '\n' && afterCarriageReturn;
        afterCarriageReturn = character == '\r';
        if (character == '\n' || character == '\r' || character == '\u0085' || character == '\u2028') {
            line += endsCrlf ? 0 : 1;
            column = 0;
            return true;
        }
        // Editors show no byte-order mark, so it takes no column.
        column += character == '\uFEFF' ? 0 : 1;
        return character == ','
                || character == ';'
                || character == DOS_END_OF_FILE
                || Character.isWhitespace(character)
                || Character.isSpaceChar(character)
                || Character.getType(character) == Character.FORMAT;
    }

    /** Returns the ASCII character for a full-width one or a typographic minus. */
    private static char plain(char character) {
        if ('！' <= character && character <= '～') {
            return (char) (character - FULL_WIDTH_OFFSET);
        }
        return character == '−' || character == '–' ? '-' : character;
    }
}
