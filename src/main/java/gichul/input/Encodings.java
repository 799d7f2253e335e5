package gichul.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Optional;

/** Tells which encoding a file was saved in. */
public final class Encodings {
    private Encodings() {}

    /** Returns UTF-16 in the byte order that a file's first two bytes show, by a byte-order mark or a zero half. */
    public static Optional<Charset> utf16(int first, int second) {
        if ((first == 0xFF && second == 0xFE) || (first > 0 && second == 0)) {
            return Optional.of(StandardCharsets.UTF_16LE);
        }
        if ((first == 0xFE && second == 0xFF) || (first == 0 && second > 0)) {
            return Optional.of(StandardCharsets.UTF_16BE);
        }
        return Optional.empty();
    }

    /** Returns UTF-8 if the bytes, which may stop inside a character, are valid in it, else Korean Windows' CP949. */
    public static Charset utf8OrCp949(byte[] bytes) {
        boolean invalid = UTF_8.newDecoder()
                .decode(ByteBuffer.wrap(bytes), CharBuffer.allocate(bytes.length), false)
                .isError();
        return invalid ? Charset.forName("x-windows-949") : UTF_8;
    }
}
