package gichul.runner.language;

import static java.nio.charset.StandardCharsets.UTF_8;

import gichul.runner.platform.Job;
import gichul.runner.platform.ResourceLimits;
import gichul.runner.platform.Scratch;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a run has left in its folder. The adapters lead every file that a program writes there. */
public record WrittenFiles(Path folder) {
    /** Tells a trial build which edit to run, and with what budget. */
    public static final String TRIAL = ".trial";

    private static final Set<String> GICHULS_OWN = Set.of(Job.INPUT, Job.OUTPUT, TRIAL);
    private static final Pattern ANSWER = Pattern.compile("(?i)out|ans|res|sol|출력|답|결과");
    private static final Pattern LOG = Pattern.compile("(?i)log|debug|dbg|dump|trace|err|로그|디버");
    private static final int DEPTH = 8;

    /** Returns whether the file's name suggests a debug log, and not an answer. */
    public static boolean isOnlyALog(String path) {
        return has(LOG, path) && !has(ANSWER, path);
    }

    private static boolean has(Pattern word, String path) {
        return word.matcher(path.replaceFirst("(?s).*[/\\\\]", "")).find();
    }

    /**
     * Returns the answer of a program that printed nothing and wrote it to a file. If the program printed anything, its
     * files are ignored.
     */
    public Optional<String> answerInPlaceOf(String printed) {
        if (!printed.isBlank()) {
            return Optional.empty();
        }
        try (Stream<Path> all = Files.walk(folder, DEPTH)) {
            return all.filter(file -> isThePrograms(file) && !isOnlyALog(file.toString()))
                    .filter(file -> Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS))
                    .sorted(Comparator.comparing((Path file) -> has(LOG, file.toString()))
                            .thenComparing(file -> !has(ANSWER, file.toString()))
                            .thenComparing(Comparator.naturalOrder()))
                    .map(WrittenFiles::textOf)
                    .filter(text -> !text.isBlank())
                    .findFirst();
        } catch (IOException | UncheckedIOException madeUnreadable) {
            return Optional.empty();
        }
    }

    private static String textOf(Path file) {
        try (InputStream in = Files.newInputStream(file, LinkOption.NOFOLLOW_LINKS)) {
            return new String(in.readNBytes(ResourceLimits.OUTPUT_BYTES), UTF_8).replace("\r\n", "\n");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Removes the program's files, so that the next run starts as a fresh process would. */
    public void remove() throws IOException {
        try (Stream<Path> all = Files.list(folder)) {
            all.filter(this::isThePrograms).forEach(Scratch::remove);
        }
    }

    private boolean isThePrograms(Path file) {
        return !GICHULS_OWN.contains(folder.relativize(file).toString());
    }
}
