package gichul.own;

import static gichul.own.OwnParts.TEXTS;

import gichul.contract.Facts;
import gichul.runner.ProgrammingLanguage;
import gichul.runner.Source;
import gichul.text.Message;
import gichul.text.Printable;
import gichul.text.UserError;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A problem whose parts lie in one folder, as docs/own-problems.md lays it out. That covers testcase.ac's folders. */
public final class ProblemFolder {
    private static final String DESCRIPTION = "description.txt";
    private static final String REFERENCE = "correct";
    private static final String GENERATOR = "generator";
    private static final String NO_INPUT = "outputOnly";

    /** The languages of testcase.ac that gichul does not run. */
    private static final Pattern OTHER_LANGUAGE = Pattern.compile(".*\\.(js|go|kt|rs|cs)");

    private final Path folder;
    private final List<Path> files;

    private ProblemFolder(Path folder) {
        this.folder = folder;
        try (Stream<Path> listing = Files.list(folder)) {
            files = listing.filter(file -> Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS))
                    .sorted(Comparator.comparing(Path::toString))
                    .toList();
        } catch (IOException | UncheckedIOException e) {
            throw new UserError(TEXTS.message("no-folder", Printable.line(folder.toString())));
        }
    }

    /** Returns the problem in the folder of this name, if it is one that holds a right program and a source of inputs. */
    public static Optional<OwnParts> find(String name) {
        File folder = new File(name);
        if (!folder.isDirectory() || !folder.canRead()) {
            return Optional.empty();
        }
        return Optional.of(new ProblemFolder(folder.toPath()))
                .filter(ProblemFolder::isAProblem)
                .map(ProblemFolder::read);
    }

    /** Like {@link #find}, and says what a folder lacks. */
    public static OwnParts require(String name) {
        return find(name).orElseThrow(() -> new UserError(TEXTS.message("not-a-problem", Printable.line(name))));
    }

    /** A folder with metadata is meant as a problem even if it has no inputs, and is then told so. */
    private boolean isAProblem() {
        return programs(REFERENCE).findAny().isPresent()
                && (named(DESCRIPTION).isPresent()
                        || programs(GENERATOR).findAny().isPresent()
                        || !GivenCase.in(folder).isEmpty()
                        || named(Metadata.FILE).isPresent());
    }

    private OwnParts read() {
        Metadata metadata = Metadata.in(folder);
        String id = String.valueOf(folder.toAbsolutePath().normalize().getFileName());
        Message title = TEXTS.message("named", Printable.line(metadata.title().orElse(id)));
        Source reference = runnable(REFERENCE, metadata).findFirst().orElseThrow(() -> cannotRun(REFERENCE));
        Optional<OwnParts.Described> described = named(DESCRIPTION).map(OwnParts.Described::read);
        List<Source> generators = runnable(GENERATOR, metadata).toList();
        List<GivenCase> cases = GivenCase.in(folder);
        if (described.isEmpty() && generators.isEmpty() && cases.isEmpty() && !metadata.says(NO_INPUT)) {
            throw programs(GENERATOR).findAny().isPresent()
                    ? cannotRun(GENERATOR)
                    : new UserError(TEXTS.message("no-inputs", Printable.line(folder.toString())));
        }
        return new OwnParts(
                Facts.ofOwn(id, title, metadata.limits()),
                Optional.of(reference),
                described,
                generators,
                cases,
                runnable("validator.", metadata).findFirst(),
                named("checker.cpp").map(TextFiles::source),
                TextFiles.testlibNear(Path.of(reference.name())),
                metadata.says("isSpecialJudge"),
                metadata.says(NO_INPUT));
    }

    private UserError cannotRun(String start) {
        return new UserError(TEXTS.message(
                "unknown-language",
                Printable.line(programs(start).findFirst().orElseThrow().toString())));
    }

    private Optional<Path> named(String name) {
        return files.stream().filter(file -> nameOf(file).equals(name)).findFirst();
    }

    private Stream<Path> programs(String start) {
        return files.stream()
                .filter(file -> nameOf(file).startsWith(start))
                .filter(file -> ProgrammingLanguage.ofFileName(nameOf(file)).isPresent()
                        || OTHER_LANGUAGE.matcher(nameOf(file)).matches());
    }

    private Stream<Source> runnable(String start, Metadata metadata) {
        return programs(start)
                .flatMap(file -> metadata.languageOf(file).map(language -> TextFiles.source(file, language)).stream());
    }

    private static String nameOf(Path file) {
        return String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
    }
}
