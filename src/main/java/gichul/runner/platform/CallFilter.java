package gichul.runner.platform;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A seccomp program that stops the system calls which Landlock does not govern: those that open a socket, those that
 * change a file's mode, owner, times or attributes, and those that empty a file, which it governs only since Linux 6.2.
 */
final class CallFilter {
    static final int BYTES_PER_INSTRUCTION = 8;

    private static final short LOAD_WORD = 0x20;
    private static final short AND = 0x54;
    private static final short JUMP_IF_EQUAL = 0x15;
    private static final short JUMP_IF_AT_LEAST = 0x35;
    private static final short RETURN = 0x06;
    private static final int CALL_AT = 0;
    private static final int PROCESSOR_AT = 4;
    private static final int SECOND_ARGUMENT_AT = 24;
    private static final int THIRD_ARGUMENT_AT = 32;

    private static final int O_TRUNC = 0x200;
    private static final int O_ACCMODE = 3;

    /** A filter cannot see the flags of this call, which lie behind a pointer. */
    private static final int OPENAT2 = 437;

    private static final int ALLOW = 0x7FFF0000;
    /** The call does nothing and reports success, so a program that copies a file within its own folder goes on. */
    private static final int IGNORE = 0x00050000;

    private static final int DENY = IGNORE + 13;
    private static final int UNKNOWN = IGNORE + 38;

    /**
     * Calls from this number on are the newest ways to change a file's attributes, and the calls of x32. They are
     * answered as unknown, and libraries then use older calls.
     */
    private static final int FIRST_RECENT_CALL = 463;

    /**
     * The numbers of one processor's calls.
     *
     * @param denied socket, truncate, io_uring_setup, ptrace and process_vm_writev
     * @param changingModes chmod and its relatives
     * @param changingTheRest chown, utime, setxattr and removexattr, with their relatives
     * @param opening open and openat, each with the place of its flags
     */
    private record Calls(
            int processor,
            List<Integer> denied,
            List<Integer> changingModes,
            List<Integer> changingTheRest,
            Map<Integer, Integer> opening) {}

    private static final Calls X86_64 = new Calls(
            0xC000003E,
            List.of(41, 76, 425, 101, 311),
            List.of(90, 91, 268, 452),
            List.of(92, 93, 94, 260, 132, 235, 261, 280, 188, 189, 190, 197, 198, 199),
            Map.of(2, SECOND_ARGUMENT_AT, 257, THIRD_ARGUMENT_AT));
    private static final Calls ARM64 = new Calls(
            0xC00000B7,
            List.of(198, 45, 425, 117, 271),
            List.of(52, 53, 452),
            List.of(54, 55, 88, 5, 6, 7, 14, 15, 16),
            Map.of(56, THIRD_ARGUMENT_AT));

    private final ByteBuffer program = ByteBuffer.allocate(1024).order(ByteOrder.nativeOrder());

    private CallFilter() {}

    /** Each processor numbers its calls differently, and only those of x86-64 and arm64 are listed here. */
    static boolean knowsThisProcessor() {
        return callsHere().isPresent();
    }

    /** Returns the filter. {@code mayChangeModes} is for a linker, which must make its output executable. */
    static byte[] of(boolean mayChangeModes) {
        CallFilter filter = new CallFilter();
        filter.restrict(callsHere().orElseThrow(), mayChangeModes);
        filter.add(RETURN, 0, 0, ALLOW);
        return Arrays.copyOf(filter.program.array(), filter.program.position());
    }

    private static Optional<Calls> callsHere() {
        return switch (System.getProperty("os.arch", "")) {
            case "amd64" -> Optional.of(X86_64);
            case "aarch64" -> Optional.of(ARM64);
            default -> Optional.empty();
        };
    }

    private void restrict(Calls calls, boolean mayChangeModes) {
        add(LOAD_WORD, 0, 0, PROCESSOR_AT);
        add(JUMP_IF_EQUAL, 1, 0, calls.processor());
        add(RETURN, 0, 0, UNKNOWN);
        add(LOAD_WORD, 0, 0, CALL_AT);
        add(JUMP_IF_AT_LEAST, 0, 1, FIRST_RECENT_CALL);
        add(RETURN, 0, 0, UNKNOWN);
        answer(calls.denied(), DENY);
        answer(mayChangeModes ? List.of() : calls.changingModes(), IGNORE);
        answer(calls.changingTheRest(), IGNORE);
        answer(List.of(OPENAT2), UNKNOWN);
        calls.opening().forEach(this::denyEmptyingWithoutWriting);
    }

    /** Linux empties a file that is opened with O_TRUNC even for reading, and Landlock takes that for a mere read. */
    private void denyEmptyingWithoutWriting(int call, int flagsAt) {
        add(JUMP_IF_EQUAL, 0, 7, call);
        add(LOAD_WORD, 0, 0, flagsAt);
        add(AND, 0, 0, O_TRUNC | O_ACCMODE);
        answer(List.of(O_TRUNC, O_TRUNC | O_ACCMODE), DENY);
        add(RETURN, 0, 0, ALLOW);
    }

    /** Ends the filter with this action if the word that was loaded last has one of these values. */
    private void answer(List<Integer> values, int action) {
        for (int value : values) {
            add(JUMP_IF_EQUAL, 0, 1, value);
            add(RETURN, 0, 0, action);
        }
    }

    private void add(short operation, int skippedIfTrue, int skippedIfFalse, int value) {
        program.putShort(operation)
                .put((byte) skippedIfTrue)
                .put((byte) skippedIfFalse)
                .putInt(value);
    }
}
