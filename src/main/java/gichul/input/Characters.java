package gichul.input;

import gichul.text.Refusal;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.SequenceInputStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The characters of an input, decoded as they are needed, so that a bad header is refused before the rest is read.
 * Plain ASCII passes straight through; the encoding is chosen at the first byte that needs one.
 */
final class Characters {
    static final int END = -1;

    private static final int MAX_MEBIBYTES = 64;
    private static final int SAMPLE_BYTES = 4096;

    private final CappedStream bytes;
    private @Nullable Reader decoder;
    private boolean started;

    Characters(InputStream in) {
        bytes = new CappedStream(in);
    }

    int next() {
        try {
            return decoder == null ? nextByte() : decoder.read();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Reads up to {@code most} pairs of a digit in the range and a space, as far as they are at hand. Counts them. */
    int nextSpacedDigits(int[] digits, int most, int min, int max) {
        int count = 0;
        while (decoder == null && count < most && bytes.position + 1 < bytes.filled) {
            int digit = bytes.buffer[bytes.position] - '0';
            if (digit < Math.max(min, 0) || digit > Math.min(max, 9) || bytes.buffer[bytes.position + 1] != ' ') {
                break;
            }
            digits[count++] = digit;
            bytes.position += 2;
        }
        return count;
    }

    private int nextByte() throws IOException {
        int first = bytes.read();
        if (!started && first != END) {
            started = true;
            Optional<Charset> utf16 = Encodings.utf16(first, bytes.peek());
            if (utf16.isPresent()) {
                return decodeFrom(new byte[] {(byte) first}, utf16.get());
            }
        }
        if (first < 0x80) {
            return first;
        }
        ByteArrayOutputStream sample = new ByteArrayOutputStream();
        sample.write(first);
        sample.write(bytes.readNBytes(SAMPLE_BYTES));
        return decodeFrom(sample.toByteArray(), Encodings.utf8OrCp949(sample.toByteArray()));
    }

    private int decodeFrom(byte[] head, Charset charset) throws IOException {
        InputStream rest = new SequenceInputStream(new ByteArrayInputStream(head), bytes);
        decoder = new BufferedReader(new InputStreamReader(rest, charset));
        return decoder.read();
    }

    /** Buffers the input and refuses it once it passes the size limit. */
    @SuppressWarnings("InputStreamSlowMultibyteRead") // read() takes no lock and reads from the buffer
    private static final class CappedStream extends InputStream {
        private final InputStream in;
        private final byte[] buffer = new byte[8192];
        private int position;
        private int filled;
        private long total;

        CappedStream(InputStream in) {
            this.in = in;
        }

        int peek() throws IOException {
            // After the end, `filled` stays -1: a terminal would otherwise wait for a second Ctrl-D.
            if (position == filled) {
                position = 0;
                filled = in.read(buffer);
                total += Math.max(filled, 0);
                if (total > MAX_MEBIBYTES << 20) {
                    throw new Refusal(InputError.TEXTS.message("too-large", MAX_MEBIBYTES));
                }
            }
            return filled == END ? END : buffer[position] & 0xFF;
        }

        @Override
        public int read() throws IOException {
            int next = peek();
            if (next != END) {
                position++;
            }
            return next;
        }
    }
}
