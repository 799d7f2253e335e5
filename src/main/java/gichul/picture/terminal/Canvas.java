package gichul.picture.terminal;

import gichul.picture.Columns;
import gichul.picture.Ink;
import java.util.Arrays;

/** A rectangle of characters, each with an ink. Whatever falls outside is dropped. */
final class Canvas {
    private final String[][] glyphs;
    private final Ink[][] inks;

    Canvas(int columns, int rows) {
        glyphs = new String[rows][columns];
        inks = new Ink[rows][columns];
        for (int row = 0; row < rows; row++) {
            Arrays.fill(glyphs[row], " ");
            Arrays.fill(inks[row], Ink.PLAIN);
        }
    }

    int columns() {
        return glyphs[0].length;
    }

    void write(int column, int row, String text, Ink ink) {
        int at = column;
        for (int letter : text.codePoints().toArray()) {
            String glyph = Character.toString(letter);
            int width = letter < 0x1100 ? 1 : Columns.of(glyph);
            if (row >= 0 && row < glyphs.length && at >= 0 && at + width <= glyphs[row].length) {
                for (int part = 0; part < width; part++) {
                    glyphs[row][at + part] = part == 0 ? glyph : "";
                    inks[row][at + part] = ink;
                }
            }
            at += width;
        }
    }

    String line(int row, boolean colour) {
        int end = glyphs[row].length;
        while (end > 0 && glyphs[row][end - 1].equals(" ")) {
            end--;
        }
        StringBuilder line = new StringBuilder();
        int from = 0;
        while (from < end) {
            Ink ink = inks[row][from];
            StringBuilder run = new StringBuilder();
            for (; from < end && (inks[row][from].equals(ink) || glyphs[row][from].equals(" ")); from++) {
                run.append(glyphs[row][from]);
            }
            line.append(paint(run.toString(), ink, colour));
        }
        return line.toString();
    }

    static String paint(String text, Ink ink, boolean colour) {
        if (!colour || ink.equals(Ink.PLAIN)) {
            return text;
        }
        return "\033[38;5;" + (ink.equals(Ink.FAINT) ? 244 : nearestOf256(ink)) + "m" + text + "\033[0m";
    }

    /** A terminal's background is unknown, so this aims halfway between the ink for light and the ink for dark. */
    private static int nearestOf256(Ink ink) {
        int cube = 0;
        for (int shift = 16; shift >= 0; shift -= 8) {
            int value = (((ink.onLight() >> shift) & 0xff) + ((ink.onDark() >> shift) & 0xff)) / 2;
            cube = cube * 6 + (value < 48 ? 0 : Math.max(1, (value - 35) / 40));
        }
        return 16 + cube;
    }
}
