package gichul.cli.terminal;

import java.io.FilterWriter;
import java.io.IOException;
import java.io.Writer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.ToIntFunction;

/** Keeps pictures in line on a console whose Korean font gives a line or an arrow two columns, by writing ASCII there. */
final class NarrowLetters extends FilterWriter {
    private static final String DRAWN = "─━╌│┃╎╰╯╭╮┴├┬┤┼┗┛┏┓┻┣┳┫╋░▒▓█►▲◄▼↕↔○□◆•·";
    private static final String PLAIN = "-=-|H:+++++++++#########.:%#>^<v|-oD**.";

    private final ToIntFunction<String> columnsOf;
    private final Map<Character, Character> shown = new HashMap<>();

    /** {@code columnsOf} measures a letter on that console. */
    NarrowLetters(Writer console, ToIntFunction<String> columnsOf) {
        super(console);
        this.columnsOf = columnsOf;
    }

    @Override
    public void write(char[] text, int offset, int length) throws IOException {
        char[] narrow = Arrays.copyOfRange(text, offset, offset + length);
        for (int i = 0; i < length; i++) {
            if (DRAWN.indexOf(narrow[i]) >= 0) {
                narrow[i] = shown.computeIfAbsent(narrow[i], this::standIn);
            }
        }
        out.write(narrow);
    }

    /** If the horizontal line is wide, every letter is replaced, so that a frame is not half lines and half dashes. */
    private char standIn(char letter) {
        boolean isWide = columnsOf.applyAsInt("─") > 1 || columnsOf.applyAsInt(String.valueOf(letter)) > 1;
        return isWide ? PLAIN.charAt(DRAWN.indexOf(letter)) : letter;
    }
}
