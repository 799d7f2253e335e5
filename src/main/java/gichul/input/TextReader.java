package gichul.input;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;

/**
 * The one place where a user's bytes become text: UTF-8, UTF-16, or Korean Windows' CP949. Libraries guess among dozens
 * of encodings by statistics, and so misread a file of digits or code with one Korean word. These three can be told
 * apart by rule.
 */
public final class TextReader extends Reader {
    /** How many bytes are looked at to choose the encoding. No source file is longer. */
    private static final int SAMPLE_BYTES = 1 << 20;

    private final BufferedInputStream bytes;
    private boolean started;

    /** Null until the text is found to be UTF-16 or more than ASCII, which reads the same in UTF-8 and in CP949. */
    private @Nullable Reader decoder;

    TextReader(InputStream in) {
        bytes = new BufferedInputStream(in);
    }

    /** Returns the text of a whole file, with its byte-order mark if it has one. */
    public static String textOf(byte[] file) {
        StringWriter text = new StringWriter();
        try (Reader reader = new TextReader(new ByteArrayInputStream(file))) {
            reader.transferTo(text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }

    @Override
    public int read(char[] text, int offset, int length) throws IOException {
        if (!started) {
            started = true;
            Charset utf16 = utf16(peek(2));
            decoder = utf16 == null ? null : new InputStreamReader(bytes, utf16);
        }
        if (decoder != null) {
            return decoder.read(text, offset, length);
        }
        byte[] chunk = new byte[length];
        bytes.mark(length);
        int count = bytes.read(chunk);
        for (int i = 0; i < count; i++) {
            if (chunk[i] < 0) {
                bytes.reset();
                bytes.skipNBytes(i);
                return i > 0 ? i : startDecoding().read(text, offset, length);
            }
            text[offset + i] = (char) chunk[i];
        }
        return count;
    }

    private Reader startDecoding() throws IOException {
        decoder = new InputStreamReader(bytes, utf8OrCp949(peek(SAMPLE_BYTES)));
        return decoder;
    }

    private byte[] peek(int count) throws IOException {
        bytes.mark(count);
        byte[] ahead = bytes.readNBytes(count);
        bytes.reset();
        return ahead;
    }

    /** UTF-16 starts with a byte-order mark, or with an ASCII character, half of which is zero. */
    private static @Nullable Charset utf16(byte[] start) {
        if (start.length < 2) {
            return null;
        }
        int first = start[0] & 0xFF;
        int second = start[1] & 0xFF;
        if ((first == 0xFF && second == 0xFE) || (first > 0 && second == 0)) {
            return UTF_16LE;
        }
        return (first == 0xFE && second == 0xFF) || (first == 0 && second > 0) ? UTF_16BE : null;
    }

    /** Korean in CP949 is hardly ever valid UTF-8. The sample may stop inside a character. */
    private static Charset utf8OrCp949(byte[] sample) {
        CharBuffer text = CharBuffer.allocate(sample.length);
        boolean valid =
                !UTF_8.newDecoder().decode(ByteBuffer.wrap(sample), text, false).isError();
        return valid || text.get(0) == '\uFEFF' ? UTF_8 : Charset.forName("x-windows-949");
    }

    @Override
    public void close() throws IOException {
        bytes.close();
    }

    /** Drops the byte-order mark, and ends every line with a bare line feed, the last one too. */
    public static String withPlainLineEnds(String text) {
        String plain = text.replaceFirst("^\uFEFF", "").replaceAll("\r+\n|\r", "\n");
        return plain.isEmpty() || plain.endsWith("\n") ? plain : plain + "\n";
    }
}
