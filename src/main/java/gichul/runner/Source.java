package gichul.runner;

import static java.nio.charset.StandardCharsets.UTF_8;

import gichul.input.Encodings;
import gichul.text.Printable;
import gichul.text.Refusal;
import gichul.text.Texts;
import java.nio.charset.Charset;
import java.util.Optional;

/**
 * A learner's program, as text. The file itself is never touched.
 *
 * @param name what the learner calls it, for messages only
 * @param text with every line end as {@code \n}
 */
public record Source(String name, ProgrammingLanguage language, String text) {
    public static final int MAX_BYTES = 1 << 20;

    static final Texts TEXTS = new Texts("runner/messages");

    /** Decodes a file as it was saved: UTF-8, UTF-16 or CP949, with any line ends. */
    public static Source of(String name, ProgrammingLanguage language, byte[] bytes) {
        if (bytes.length > MAX_BYTES) {
            throw new Refusal(TEXTS.message("too-large", Printable.line(name), MAX_BYTES >> 20));
        }
        boolean markedUtf8 = bytes.length >= 3 && new String(bytes, 0, 3, UTF_8).equals("\uFEFF");
        Optional<Charset> utf16 =
                bytes.length < 2 ? Optional.empty() : Encodings.utf16(bytes[0] & 0xFF, bytes[1] & 0xFF);
        String text = new String(bytes, markedUtf8 ? UTF_8 : utf16.orElseGet(() -> Encodings.utf8OrCp949(bytes)));
        return new Source(name, language, text.replaceFirst("^\uFEFF", "").replaceAll("\r+\n|\r", "\n"));
    }

    /** Returns the file's name without its folders. */
    public String shortName() {
        return name.substring(Math.max(name.lastIndexOf('/'), name.lastIndexOf('\\')) + 1);
    }

    /** Returns a line, counted from 1, or nothing if there is none. */
    public Optional<String> line(int number) {
        return number < 1 ? Optional.empty() : text.lines().skip(number - 1L).findFirst();
    }
}
