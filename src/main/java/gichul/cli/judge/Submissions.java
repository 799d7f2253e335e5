package gichul.cli.judge;

import gichul.cli.judge.SkippedSource.Reason;
import gichul.cli.terminal.InputFile;
import gichul.contract.Problem;
import gichul.own.OwnParts;
import gichul.own.OwnProblem;
import gichul.problems.Edition;
import gichul.problems.ProblemNames;
import gichul.problems.ProblemPaths;
import gichul.runner.language.ProgrammingLanguage;
import gichul.text.Message;
import gichul.text.Printable;
import gichul.text.Texts;
import gichul.text.UserError;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Works out what {@code judge [PROBLEM] SOURCE...} asks for, searching folders for the sources in them. */
public final class Submissions {
    private static final Texts TEXTS = Batch.TEXTS;
    private static final Set<String> NOT_SOLUTIONS = Set.of("node_modules", "venv", "__pycache__", "CMakeFiles");

    private final Optional<Edition> given;
    private final Optional<OwnParts> own;
    private final Optional<ProgrammingLanguage> chosenLanguage;
    private final Map<Path, Submission> found = new LinkedHashMap<>();
    private final List<SkippedSource> skippedSources = new ArrayList<>();
    private final Set<String> members = new HashSet<>();
    private boolean aMemberHasASource;
    private int otherFiles;
    private boolean hasFolder;

    public Submissions(List<String> arguments, Optional<ProgrammingLanguage> chosenLanguage) {
        this.chosenLanguage = chosenLanguage;
        own = Optional.empty();
        given = startsWithProblem(arguments) ? Optional.of(Edition.named(arguments.get(0))) : Optional.empty();
        addAll(arguments.subList(given.isPresent() ? 1 : 0, arguments.size()));
    }

    public Submissions(OwnProblem problem, List<String> sources, Optional<ProgrammingLanguage> chosenLanguage) {
        this.chosenLanguage = chosenLanguage;
        own = Optional.of(problem.parts());
        given = Optional.of(Edition.ofOurs(problem));
        addAll(sources);
    }

    public static boolean startsWithKnownProblem(List<String> arguments) {
        return !new File(arguments.get(0)).exists()
                && ProblemNames.find(arguments.get(0)).isPresent();
    }

    /** Returns the names of the files that make up the user's own problem. */
    public List<String> filesOfTheProblem() {
        return own.map(OwnParts::fileNames).orElse(List.of());
    }

    private void addAll(List<String> names) {
        for (String name : names) {
            if (new File(name).isDirectory()) {
                hasFolder = true;
                addFolder(Path.of(name), Path.of(name));
            } else {
                addFile(name);
            }
        }
    }

    public List<Submission> all() {
        return List.copyOf(found.values());
    }

    /** Returns how many files in the folders are not sources, or are not known to solve a problem of ours. */
    public int skipped() {
        return otherFiles + skippedSources.size();
    }

    /** Names what is not judged or not used. What matters most comes last, where a long list does not push it off the screen. */
    public List<Message> passedOver() {
        return Stream.concat(
                        skippedSources.stream()
                                .sorted(Comparator.comparing(SkippedSource::reason))
                                .map(SkippedSource::text),
                        own.stream().flatMap(parts -> parts.passedOver().stream()))
                .toList();
    }

    /** Returns the top-level folders, even those with nothing to judge, unless none of them holds a source. */
    Set<String> members() {
        return aMemberHasASource ? Set.copyOf(members) : Set.of();
    }

    public boolean hasFolder() {
        return hasFolder;
    }

    /** Folders are often named after problems, so a folder is taken for PROBLEM only when a file follows it. */
    private static boolean startsWithProblem(List<String> arguments) {
        File first = new File(arguments.get(0));
        if (arguments.size() == 1
                || first.isFile()
                || first.getParent() != null
                || ProgrammingLanguage.ofFileName(first.getName()).isPresent()) {
            return false;
        }
        return !first.isDirectory()
                || (ProblemNames.find(arguments.get(0)).isPresent()
                        && !ProblemNames.find(arguments.get(1)).isPresent());
    }

    private void addFile(String name) {
        if (!new File(name).exists()) {
            throw ProblemNames.find(name).isPresent()
                    ? new UserError(TEXTS.message("no-source"))
                    : InputFile.unreadable(name);
        }
        Path file = Path.of(name);
        ProgrammingLanguage language = chosenLanguage
                .or(() -> ProgrammingLanguage.ofFileName(name))
                // Reading a notebook refuses it with better advice than its ending would get.
                .or(() -> Optional.of(ProgrammingLanguage.PYTHON).filter(any -> name.endsWith(".ipynb")))
                .orElseThrow(() -> new UserError(TEXTS.message("unknown-extension", Printable.line(name))));
        // Reading a path loads every problem's titles, which a given problem makes needless.
        Edition edition = given.orElseGet(() -> {
            ProblemPaths inferred = ProblemPaths.of(file);
            return Edition.ofOurs(inferred.certain().orElseThrow(() -> whichProblem(name, inferred)));
        });
        add(new Submission(file, edition.forFile(file), language, false, Optional.empty()));
    }

    private static UserError whichProblem(String name, ProblemPaths inferred) {
        List<String> ids = SkippedSource.idsOf(inferred.candidates());
        String command = SkippedSource.commandFor(name, ids);
        return new UserError(TEXTS.message(
                ids.isEmpty() ? "which-problem" : "which-of", Printable.line(name), command, String.join(" / ", ids)));
    }

    private void addFolder(Path root, Path folder) {
        List<Path> entries;
        try (Stream<Path> listing = Files.list(folder)) {
            entries = listing.sorted().toList();
        } catch (IOException | UncheckedIOException unreadable) {
            skippedSources.add(new SkippedSource(folder, Reason.UNREADABLE, List.of()));
            return;
        }
        for (Path entry : entries) {
            String name = String.valueOf(entry.getFileName());
            if (name.startsWith(".") || NOT_SOLUTIONS.contains(name)) {
                continue;
            }
            if (folder.equals(root) && Files.isDirectory(entry) && isAMember(name) && !holdsPartOfTheProblem(entry)) {
                members.add(name);
            }
            if (Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)) {
                addFolder(root, entry);
            } else if (Files.isDirectory(entry)) {
                skippedSources.add(new SkippedSource(entry, Reason.LINK, List.of()));
            } else {
                ProgrammingLanguage.ofFileName(name)
                        .filter(language -> !holdsPartOfTheProblem(entry))
                        .ifPresentOrElse(language -> addFound(root, entry, language), () -> otherFiles++);
            }
        }
    }

    /** Returns whether it is a file of the problem, or a folder with one in it. */
    private boolean holdsPartOfTheProblem(Path file) {
        return filesOfTheProblem().stream()
                .anyMatch(name -> Path.of(name)
                        .toAbsolutePath()
                        .normalize()
                        .startsWith(file.toAbsolutePath().normalize()));
    }

    private void addFound(Path root, Path file, ProgrammingLanguage byName) {
        ProblemPaths inferred = ProblemPaths.of(file);
        Optional<String> member = memberOf(root.relativize(file));
        aMemberHasASource |= member.isPresent();
        // No path can tell whether a file solves the user's own problem, so every file is judged against it.
        boolean nameless = own.isPresent() || (inferred.candidates().isEmpty() && !inferred.namesAnother());
        Optional<Edition> edition = nameless ? given : inferred.certain().flatMap(this::unlessAnotherIsGiven);
        if (edition.isEmpty()) {
            skippedSources.add(new SkippedSource(file, whyNoProblem(inferred), inferred.candidates()));
        } else if (!Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
            // A link in someone else's repository could point at any file of the user's, so none is followed.
            skippedSources.add(new SkippedSource(file, Reason.LINK, List.of()));
        } else {
            // In a folder, --language can only choose PyPy for Python files.
            ProgrammingLanguage language = chosenLanguage
                    .filter(chosen -> chosen == ProgrammingLanguage.PYPY && byName == ProgrammingLanguage.PYTHON)
                    .orElse(byName);
            add(new Submission(file, edition.get().forFile(file), language, true, member));
        }
    }

    private Optional<Edition> unlessAnotherIsGiven(Problem<?> named) {
        return Optional.of(given.orElse(Edition.ofOurs(named)))
                .filter(edition -> edition.problem().facts().equals(named.facts()));
    }

    private static Optional<String> memberOf(Path withinRoot) {
        return Optional.of(withinRoot.getName(0).toString())
                .filter(top -> withinRoot.getNameCount() > 1 && isAMember(top));
    }

    /** Tries a made-up file in the folder, so that the name is read as a folder's, which is stricter than a file's. */
    private static boolean isAMember(String folder) {
        return ProblemPaths.of(Path.of("/", folder, "_")).certain().isEmpty();
    }

    private static Reason whyNoProblem(ProblemPaths inferred) {
        if (inferred.candidates().isEmpty()) {
            return inferred.namesAnother() ? Reason.UNKNOWN_PROBLEM : Reason.NO_PROBLEM;
        }
        return inferred.certain().isPresent() ? Reason.OTHER_PROBLEM : Reason.DOUBT;
    }

    /** A file is judged once. If it was both named and found in a folder, it counts as named. */
    private void add(Submission submission) {
        found.merge(
                submission.file().toAbsolutePath().normalize(),
                submission,
                (earlier, later) -> earlier.foundInFolder() && !later.foundInFolder() ? later : earlier);
    }
}
