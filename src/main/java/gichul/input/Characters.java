package gichul.input;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The characters of an input, read as they are needed, so that a bad header is refused before the rest is read. */
final class Characters {
    static final int END = -1;

    private final Reader reader;
    private final char[] buffer = new char[8192];
    private int position;
    private int filled;

    /** A copy of all that has been read, for {@link #all}. It is null after {@link #forgetTheStart}. */
    private @Nullable StringBuilder start = new StringBuilder();

    Characters(InputStream in) {
        reader = new TextReader(new CappedStream(in));
    }

    int next() {
        if (position == filled) {
            position = 0;
            try {
                filled = reader.read(buffer);
                if (start != null && filled != END) {
                    start.append(buffer, 0, filled);
                }
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return filled == END ? END : buffer[position++];
    }

    /**
     * Reads up to {@code most} digits that are in the range and are each followed by a space. It stops at the end of
     * the buffer, and returns how many it read.
     */
    int nextSpacedDigits(int[] digits, int most, int min, int max) {
        int count = 0;
        while (count < most && position + 1 < filled) {
            int digit = buffer[position] - '0';
            if (digit < Math.max(min, 0) || digit > Math.min(max, 9) || buffer[position + 1] != ' ') {
                break;
            }
            digits[count++] = digit;
            position += 2;
        }
        return count;
    }

    void forgetTheStart() {
        start = null;
    }

    /** Reads to the end and returns the whole text, or nothing after {@link #forgetTheStart}. */
    Optional<String> all() {
        StringBuilder read = start;
        if (read == null) {
            return Optional.empty();
        }
        while (next() != END) {
            position = filled;
        }
        forgetTheStart();
        return Optional.of(read.toString());
    }
}
