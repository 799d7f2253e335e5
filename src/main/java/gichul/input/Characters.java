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

    /** All that has been read so far, until it is clear that nobody will ask for the text as it stands. */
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

    /** Reads up to {@code most} pairs of a digit in the range and a space, as far as they are at hand. Counts them. */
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

    /** Reads to the end, and returns the whole text, unless its start is forgotten. */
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
