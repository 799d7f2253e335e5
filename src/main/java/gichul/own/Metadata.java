package gichul.own;

import static gichul.own.OwnParts.TEXTS;

import gichul.contract.ContestLimits;
import gichul.runner.ProgrammingLanguage;
import gichul.text.Printable;
import gichul.text.UserError;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;

/** What a problem folder's {@code metadata.yaml} says. Every key is optional, as is the file. */
record Metadata(Path file, Map<?, ?> values) {
    static final String FILE = "metadata.yaml";

    private static final int MAX_MILLIS = 600_000;
    private static final int MAX_MEGABYTES = 4096;

    /** Starting Java or Python takes more than the few megabytes that some contests allow a C program. */
    private static final int LEAST_MEGABYTES_JUDGED = 64;

    static Metadata in(Path folder) {
        Path file = folder.resolve(FILE);
        if (!Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
            return new Metadata(file, Map.of());
        }
        Object read;
        try {
            read = new Load(LoadSettings.builder().build()).loadFromString(TextFiles.read(file));
        } catch (YamlEngineException e) {
            throw malformed(
                    file, Printable.shortened(String.valueOf(e.getMessage()).replaceAll("\\s+", " "), 200));
        }
        if (read != null && !(read instanceof Map)) {
            throw malformed(file, TEXTS.message("not-keys"));
        }
        return new Metadata(file, read instanceof Map<?, ?> keys ? keys : Map.of());
    }

    Optional<String> title() {
        return Optional.ofNullable(values.get("title")).map(String::valueOf);
    }

    boolean says(String key) {
        return Objects.equals(values.get(key), true);
    }

    ContestLimits limits() {
        ContestLimits usual = ContestLimits.OF_THE_EXAM;
        Optional<Integer> millis = number("timeLimitMs", MAX_MILLIS);
        return new ContestLimits(
                millis.map(time -> time / 1000.0).orElse(usual.seconds()),
                Math.max(
                        LEAST_MEGABYTES_JUDGED,
                        number("memoryLimitMb", MAX_MEGABYTES).orElse(usual.megabytes())),
                millis.isPresent(),
                Map.of());
    }

    /** Returns the language of one of the folder's programs, unless gichul cannot run it. */
    Optional<ProgrammingLanguage> languageOf(Path program) {
        String name = String.valueOf(program.getFileName());
        boolean isPyPy = values.get("codes") instanceof Map<?, ?> codes && "pypy3".equals(codes.get(name));
        return isPyPy ? Optional.of(ProgrammingLanguage.PYPY) : ProgrammingLanguage.ofFileName(name);
    }

    private Optional<Integer> number(String key, int most) {
        Object value = values.get(key);
        // testcase.ac writes 0 where it does not know a limit.
        if (value == null || value.equals(0)) {
            return Optional.empty();
        }
        if (value instanceof Integer number && number > 0 && number <= most) {
            return Optional.of(number);
        }
        throw malformed(file, TEXTS.message("not-a-limit", key, most));
    }

    private static UserError malformed(Path file, Object cause) {
        return new UserError(TEXTS.message(
                "in-file",
                Printable.line(file.toString()),
                cause instanceof String text ? Printable.line(text) : cause));
    }
}
