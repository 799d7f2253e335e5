package gichul.own;

import static gichul.own.OwnParts.TEXTS;

import gichul.contract.Facts;
import gichul.own.PassedOver.Reason;
import gichul.runner.language.ProgrammingLanguage;
import gichul.runner.language.Source;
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
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A problem whose parts lie in one folder, as docs/own-problems.md lays it out. That covers testcase.ac's folders. */
public final class ProblemFolder {
    private static final String DESCRIPTION = "description.txt";
    private static final String REFERENCE = "correct";
    private static final String GENERATOR = "generator";
    private static final String VALIDATOR = "validator.";
    private static final String CHECKER = "checker.cpp";
    private static final Set<String> OTHER_PARTS = Set.of(DESCRIPTION, OwnTask.STATEMENT, "readme.md", "testlib.h");

    /** Notepad adds its own ending to a name, and Windows hides that. */
    private static final Pattern METADATA = Pattern.compile("metadata\\.ya?ml(\\.txt)?");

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

    /** A folder with metadata counts as a problem even with no inputs, so that the error can say what it lacks. */
    private boolean isAProblem() {
        return programs(REFERENCE).findAny().isPresent()
                && (named(DESCRIPTION).isPresent()
                        || programs(GENERATOR).findAny().isPresent()
                        || !CaseFolder.read(folder).cases().isEmpty()
                        || !metadataFiles().isEmpty());
    }

    private OwnParts read() {
        Metadata metadata = metadata();
        String id = String.valueOf(folder.toAbsolutePath().normalize().getFileName());
        Message title = TEXTS.message("named", Printable.line(metadata.title().orElse(id)));
        Source reference = runnable(REFERENCE, metadata).findFirst().orElseThrow(() -> cannotRun(REFERENCE));
        Optional<OwnParts.Described> described = named(DESCRIPTION).map(OwnParts.Described::read);
        List<Source> generators = runnable(GENERATOR, metadata).toList();
        CaseFolder given = CaseFolder.read(folder);
        if (described.isEmpty()
                && generators.isEmpty()
                && given.cases().isEmpty()
                && !metadata.says(Metadata.Key.OUTPUT_ONLY)) {
            throw programs(GENERATOR).findAny().isPresent()
                    ? cannotRun(GENERATOR)
                    : new UserError(TEXTS.message("no-inputs", Printable.line(folder.toString())));
        }
        return new OwnParts(
                Facts.ofOwn(id, title, metadata.limits()),
                Optional.of(reference),
                described,
                generators,
                given,
                runnable(VALIDATOR, metadata).findFirst(),
                named(CHECKER).map(TextFiles::source),
                TextFiles.testlibNear(Path.of(reference.name())),
                metadata.says(Metadata.Key.IS_SPECIAL_JUDGE),
                metadata.says(Metadata.Key.OUTPUT_ONLY),
                Stream.concat(metadata.unknownKeys().stream(), passedOver(given).map(PassedOver::text))
                        .toList());
    }

    private List<Path> metadataFiles() {
        return files.stream()
                .filter(file -> METADATA.matcher(nameOf(file)).matches())
                .toList();
    }

    private Metadata metadata() {
        List<Path> found = metadataFiles();
        if (found.size() > 1) {
            throw TextFiles.malformed(
                    found.get(1).toString(),
                    TEXTS.message("second-metadata", Printable.line(found.get(0).toString())));
        }
        return found.isEmpty() ? Metadata.NONE : Metadata.read(found.get(0));
    }

    private Stream<PassedOver> passedOver(CaseFolder given) {
        Stream<PassedOver> programs = Stream.concat(
                Stream.of(GENERATOR, "singlegen", VALIDATOR)
                        .flatMap(this::programs)
                        .filter(file -> OTHER_LANGUAGE.matcher(nameOf(file)).matches())
                        .map(file -> new PassedOver(file, Reason.OTHER_LANGUAGE)),
                programs("checker")
                        .filter(file -> !nameOf(file).equals(CHECKER))
                        .map(file -> new PassedOver(file, Reason.OTHER_CHECKER)));
        return Stream.concat(
                programs,
                given.passedOver().stream().filter(one -> one.reason() != Reason.UNKNOWN_NAME || !isAPart(one.file())));
    }

    private static boolean isAPart(Path file) {
        String name = nameOf(file);
        return OTHER_PARTS.contains(name)
                || METADATA.matcher(name).matches()
                || OTHER_LANGUAGE.matcher(name).matches();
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
