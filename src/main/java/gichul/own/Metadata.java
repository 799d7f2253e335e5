package gichul.own;

import static gichul.own.OwnParts.TEXTS;

import gichul.contract.ContestLimits;
import gichul.runner.language.ProgrammingLanguage;
import gichul.text.Message;
import gichul.text.Printable;
import gichul.text.UserError;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What a problem folder's {@code metadata.yaml} says. Every key is optional, as is the file.
 *
 * @param unknownKeys names each key that means nothing here
 */
record Metadata(String file, Map<Key, Object> values, List<Message> unknownKeys) {
    static final Metadata NONE = new Metadata("", Map.of(), List.of());

    private static final int MAX_MILLIS = 600_000;
    private static final int MAX_MEGABYTES = 4096;

    /** Starting Java or Python takes more than the few megabytes that some contests allow a C program. */
    private static final int LEAST_MEGABYTES_JUDGED = 64;

    /**
     * An unknown key that looks like a limit is refused. Its unit is unclear, and ignoring it would judge by the wrong
     * limits.
     */
    private static final Pattern LIKE_A_LIMIT = Pattern.compile("^time(?!stamp)|memory|limit|^(mem|tl|ml)$|시간|메모리|제한");

    /** The keys of testcase.ac, of which gichul has no use for the last two. */
    enum Key {
        TITLE("title"),
        TIME_LIMIT_MS("timeLimitMs"),
        MEMORY_LIMIT_MB("memoryLimitMb"),
        IS_SPECIAL_JUDGE("isSpecialJudge"),
        OUTPUT_ONLY("outputOnly"),
        CODES("codes"),
        AUTHORS("authors"),
        EXTERNAL_LINK("externalLink");

        private final String spelling;

        Key(String spelling) {
            this.spelling = spelling;
        }
    }

    /** A key may be written in any letter case, and with its words parted, as in {@code time_limit_ms}. */
    static Metadata read(Path path) {
        String file = path.toString();
        Map<Key, Object> values = new EnumMap<>(Key.class);
        List<Message> unknownKeys = new ArrayList<>();
        YamlFile.keysOf(path).forEach((written, value) -> {
            String shown = Printable.line(Printable.shortened(String.valueOf(written), 40));
            String letters = String.valueOf(written).replaceAll("[^\\p{L}]", "").toLowerCase(Locale.ROOT);
            Optional<Key> key = Stream.of(Key.values())
                    .filter(known -> known.spelling.equalsIgnoreCase(letters))
                    .findFirst();
            if (key.isEmpty() && LIKE_A_LIMIT.matcher(letters).find()) {
                throw TextFiles.malformed(file, TEXTS.message("not-a-limits-key", shown));
            } else if (key.isEmpty()) {
                unknownKeys.add(TEXTS.message("in-file", Printable.line(file), TEXTS.message("unknown-key", shown)));
            } else if (value != null && values.put(key.get(), value) != null) {
                throw TextFiles.malformed(file, TEXTS.message("repeated-key", key.get().spelling));
            }
        });
        return new Metadata(file, values, unknownKeys);
    }

    Optional<String> title() {
        Object value = values.get(Key.TITLE);
        if (value instanceof Collection || value instanceof Map) {
            throw malformed("not-a-text", Key.TITLE);
        }
        return Optional.ofNullable(value).map(String::valueOf);
    }

    boolean says(Key key) {
        return switch (values.getOrDefault(key, false).toString().toLowerCase(Locale.ROOT)) {
            case "true", "yes" -> true;
            case "false", "no" -> false;
            default -> throw malformed("not-true-or-false", key);
        };
    }

    ContestLimits limits() {
        ContestLimits usual = ContestLimits.OF_THE_EXAM;
        Optional<Integer> millis = number(Key.TIME_LIMIT_MS, MAX_MILLIS);
        return ContestLimits.of(
                millis.map(time -> time / 1000.0).orElse(usual.seconds()),
                Math.max(
                        LEAST_MEGABYTES_JUDGED,
                        number(Key.MEMORY_LIMIT_MB, MAX_MEGABYTES).orElse(usual.megabytes())));
    }

    /** Returns the language of one of the folder's programs, unless gichul cannot run it. */
    Optional<ProgrammingLanguage> languageOf(Path program) {
        String name = String.valueOf(program.getFileName());
        boolean isPyPy = values.get(Key.CODES) instanceof Map<?, ?> codes && "pypy3".equals(codes.get(name));
        return isPyPy ? Optional.of(ProgrammingLanguage.PYPY) : ProgrammingLanguage.ofFileName(name);
    }

    private Optional<Integer> number(Key key, int most) {
        Object value = values.get(key);
        // testcase.ac writes 0 where it does not know a limit.
        if (value == null || value.equals(0)) {
            return Optional.empty();
        }
        if (value instanceof Integer number && number > 0 && number <= most) {
            return Optional.of(number);
        }
        throw TextFiles.malformed(file, TEXTS.message("not-a-limit", key.spelling, most));
    }

    private UserError malformed(String why, Key key) {
        return TextFiles.malformed(file, TEXTS.message(why, key.spelling));
    }
}
