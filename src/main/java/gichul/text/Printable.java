package gichul.text;

/** Makes a user's text safe to show: nothing in it can move the cursor, change colours or reorder the line. */
public final class Printable {
    private Printable() {}

    /** Returns the text with every control character but the line break and the tab spelled out. */
    public static String lines(String text) {
        StringBuilder safe = new StringBuilder();
        text.replace("\r\n", "\n").codePoints().forEach(character -> {
            if (character != '\n' && character != '\t' && isControl(character)) {
                safe.append(String.format(character < 0x100 ? "\\x%02x" : "\\u%04x", character));
            } else {
                safe.appendCodePoint(character);
            }
        });
        return safe.toString();
    }

    /** Returns the text on one line, with every control character spelled out. */
    public static String line(String text) {
        return lines(text).replace("\n", "\\n").replace("\t", "\\t");
    }

    /** Returns at most {@code length} characters of the text, with an ellipsis if some were left off. */
    public static String shortened(String text, int length) {
        return text.codePointCount(0, text.length()) <= length
                ? text
                : text.substring(0, text.offsetByCodePoints(0, length)) + "…";
    }

    private static boolean isControl(int character) {
        return switch (Character.getType(character)) {
            case Character.CONTROL, Character.FORMAT, Character.LINE_SEPARATOR, Character.PARAGRAPH_SEPARATOR -> true;
            default -> false;
        };
    }
}
