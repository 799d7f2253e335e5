package gichul.own;

import static gichul.own.OwnParts.TEXTS;

import gichul.runner.ProgrammingLanguage;
import gichul.text.Printable;
import gichul.text.UserError;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * An input that a user has in a file, with its answer if there is one.
 *
 * @param input the file, which is either the input itself or a program that prints it
 */
public record GivenCase(Path input, Optional<Path> answer) {
    private static final Pattern INPUT_MARK = Pattern.compile("(?i)\\.in(?![a-z])");
    private static final Pattern ANSWER_MARK = Pattern.compile("(?i)\\.(out|ans)(?![a-z])");

    /** Contests keep their cases in folders such as {@code data/secret/group1}. */
    private static final int MAX_DEPTH = 4;

    private static final long MAX_BYTES_IN_ALL = 256L << 20;

    /** Returns the cases of {@code --cases}, and refuses a folder that has none. */
    public static List<GivenCase> requireIn(Path folder) {
        List<GivenCase> cases = in(folder);
        if (cases.isEmpty()) {
            throw new UserError(TEXTS.message("no-cases", Printable.line(folder.toString())));
        }
        return cases;
    }

    /** A link in someone else's folder could point at any file of the user's, so none is followed. */
    static List<GivenCase> in(Path folder) {
        List<GivenCase> cases;
        try (Stream<Path> files = Files.find(folder.resolve("."), MAX_DEPTH, (file, kind) -> kind.isRegularFile())) {
            cases = files.map(Path::normalize)
                    .sorted()
                    .flatMap(file -> of(file).stream())
                    .toList();
        } catch (IOException | UncheckedIOException e) {
            throw new UserError(TEXTS.message("no-folder", Printable.line(folder.toString())));
        }
        long bytes = cases.stream()
                .flatMap(one -> Stream.concat(Stream.of(one.input), one.answer.stream()))
                .mapToLong(file -> file.toFile().length())
                .sum();
        if (bytes > MAX_BYTES_IN_ALL) {
            throw new UserError(TEXTS.message("too-large", Printable.line(folder.toString()), MAX_BYTES_IN_ALL >> 20));
        }
        return cases;
    }

    private static Optional<GivenCase> of(Path file) {
        String name = String.valueOf(file.getFileName());
        if (name.startsWith(".") || ANSWER_MARK.matcher(name).find()) {
            return Optional.empty();
        }
        if (ProgrammingLanguage.ofFileName(name).isPresent()) {
            return name.startsWith("singlegen")
                    ? Optional.of(new GivenCase(file, firstBeside(file, Stream.of(name + ".out"))))
                    : Optional.empty();
        }
        Matcher mark = INPUT_MARK.matcher(name);
        if (mark.find()) {
            Stream<String> answers = Stream.of(".out", ".ans", ".OUT", ".ANS").map(mark::replaceFirst);
            return Optional.of(new GivenCase(file, firstBeside(file, answers)));
        }
        return name.startsWith("testcase") ? Optional.of(new GivenCase(file, Optional.empty())) : Optional.empty();
    }

    private static Optional<Path> firstBeside(Path file, Stream<String> names) {
        return names.map(file::resolveSibling)
                .filter(answer -> Files.isRegularFile(answer, LinkOption.NOFOLLOW_LINKS))
                .findFirst();
    }

    boolean isAProgram() {
        return ProgrammingLanguage.ofFileName(input.toString()).isPresent();
    }
}
