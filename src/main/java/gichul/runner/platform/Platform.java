package gichul.runner.platform;

import static java.nio.charset.StandardCharsets.UTF_8;

import gichul.text.Texts;
import java.nio.charset.Charset;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The operating system. */
public enum Platform {
    LINUX,
    MAC,
    WINDOWS;

    static final Texts TEXTS = new Texts("runner/platform/messages");

    public static final Platform HERE = named(System.getProperty("os.name", ""));

    private static Platform named(String name) {
        return name.startsWith("Windows") ? WINDOWS : name.startsWith("Mac") ? MAC : LINUX;
    }

    public String executable(String name) {
        return this == WINDOWS ? name + ".exe" : name;
    }

    /** Linux takes the stack's size from the limit set at launch. The others fix it when the program is linked. */
    public List<String> stackLinkerFlags(int megabytes) {
        return switch (this) {
            case LINUX -> List.of();
            // Apple's linker refuses more than 512 MB on arm64.
            case MAC -> List.of("-Wl,-stack_size,0x" + Long.toHexString((long) Math.min(512, megabytes) << 20));
            case WINDOWS -> List.of("-Wl,--stack," + ((long) megabytes << 20), "-static");
        };
    }

    /** Returns whether the {@code long} of C has 32 bits, where an online judge's has 64. */
    public boolean hasNarrowLong() {
        return this == WINDOWS;
    }

    /** Returns whether a folder can be mounted so that no program in it starts. */
    public boolean canForbidExecuting() {
        return this != WINDOWS;
    }

    /** Decodes what a process printed. Bytes that make no sense become replacement characters. */
    String textOf(byte[] printed) {
        return this == WINDOWS
                ? windowsTextOf(printed, Charset.forName(System.getProperty("native.encoding")))
                : new String(printed, UTF_8);
    }

    /** Windows' own tools write in the user's code page, and every program there ends its lines with CR LF. */
    static String windowsTextOf(byte[] printed, Charset codePage) {
        // A text that was cut at a cap may be damaged at either end, so the reading with less damage wins.
        return Stream.of(UTF_8, codePage)
                .map(charset -> new String(printed, charset))
                .min(Comparator.comparingLong(text ->
                        text.chars().filter(letter -> letter == '\uFFFD').count()))
                .orElseThrow()
                .replace("\r\n", "\n");
    }

    /**
     * Makes this JVM start processes with vfork, and not through a helper program that costs as much as a short run. It
     * must be called before the first process starts. Java 25 warns about this setting, so it is not used there.
     */
    void startProcessesDirectly() {
        if (this == LINUX && Runtime.version().feature() < 25) {
            System.getProperties().putIfAbsent("jdk.lang.Process.launchMechanism", "VFORK");
        }
    }

    public boolean canFork() {
        return this != WINDOWS;
    }

    /** Returns the name of the signal that ended a process, or of the Windows status that it exited with. */
    public Optional<String> crashName(Run run) {
        if (run.ending() != Run.Ending.SIGNALLED) {
            return Optional.ofNullable(
                    this != WINDOWS
                            ? null
                            : switch (run.code()) {
                                case 0xC0000005, 0xC00000FD -> "SIGSEGV";
                                case 0xC0000094 -> "SIGFPE";
                                case 0xC000001D -> "SIGILL";
                                case 0xC0000409, 0xC0000374, 0xE06D7363, 0x40000015 -> "SIGABRT";
                                default -> null;
                            });
        }
        return Optional.of(
                switch (run.code()) {
                    case 4 -> "SIGILL";
                    case 5 -> "SIGTRAP";
                    case 6 -> "SIGABRT";
                    case 8 -> "SIGFPE";
                    case 11 -> "SIGSEGV";
                    case 25 -> "SIGXFSZ";
                    default -> run.code() == (this == MAC ? 10 : 7) ? "SIGBUS" : "SIG" + run.code();
                });
    }

    /** Quotes a word for the shell. On Windows it suits both cmd and PowerShell, if any spelling does. */
    public String quoted(String word) {
        if ((this == WINDOWS ? word.replace('\\', '/') : word).matches("[\\p{L}\\p{N}_./:=-]+")) {
            return word;
        }
        if (this != WINDOWS) {
            return "'" + word.replace("'", "'\\''") + "'";
        }
        return word.matches("[^$`\"“”„]*") ? '"' + word + '"' : "'" + word.replaceAll("['‘’‚‛]", "$0$0") + "'";
    }

    /** Quotes the first word of a command. PowerShell would take one that begins with a quote for a mere string. */
    public String quotedProgram(String path) {
        Matcher root = Pattern.compile("(?:[A-Za-z]:|\\.)?\\\\+").matcher(path);
        return this == WINDOWS && root.lookingAt() ? root.group() + quoted(path.substring(root.end())) : quoted(path);
    }

    /** Returns the start of a command that pipes these lines into the rest. No such line suits both shells of Windows. */
    public Optional<String> piping(String lines) {
        String format = lines.replace("\\", "\\\\")
                .replace("%", "%%")
                .replace("\n", "\\n")
                .replace("\t", "\\t");
        return this == WINDOWS
                ? Optional.empty()
                : Optional.of("printf " + (format.startsWith("-") ? "-- " : "") + quoted(format) + " | ");
    }
}
