package gichul.cli;

import gichul.cli.SkippedSource.Reason;
import gichul.contract.Problem;
import gichul.own.OwnParts;
import gichul.own.OwnProblem;
import gichul.problems.OtherSite;
import gichul.problems.ProblemNames;
import gichul.problems.ProblemPaths;
import gichul.runner.ProgrammingLanguage;
import gichul.runner.platform.Platform;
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
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Works out what {@code judge [PROBLEM] SOURCE...} asks for, searching folders for the sources in them. */
final class Submissions {
    private static final Texts TEXTS = JudgeCommand.TEXTS;
    private static final Set<String> NOT_SOLUTIONS = Set.of("node_modules", "venv", "__pycache__", "CMakeFiles");

    private final Optional<Problem<?>> given;
    private final Optional<OwnParts> own;
    private final Optional<ProgrammingLanguage> chosenLanguage;
    private final Map<Path, Submission> found = new LinkedHashMap<>();
    private final List<SkippedSource> skippedSources = new ArrayList<>();
    private int otherFiles;
    private boolean hasFolder;

    Submissions(List<String> arguments, Optional<ProgrammingLanguage> chosenLanguage) {
        this.chosenLanguage = chosenLanguage;
        own = Optional.empty();
        given = startsWithProblem(arguments) ? Optional.of(ProblemNames.named(arguments.get(0))) : Optional.empty();
        addAll(arguments.subList(given.isPresent() ? 1 : 0, arguments.size()));
    }

    Submissions(OwnProblem problem, List<String> sources, Optional<ProgrammingLanguage> chosenLanguage) {
        this.chosenLanguage = chosenLanguage;
        own = Optional.of(problem.parts());
        given = Optional.of(problem);
        addAll(sources);
    }

    static boolean startsWithKnownProblem(List<String> arguments) {
        return !new File(arguments.get(0)).exists()
                && ProblemNames.find(arguments.get(0)).isPresent();
    }

    /** Returns the names of the files that make up the user's own problem. */
    List<String> filesOfTheProblem() {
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

    List<Submission> all() {
        return List.copyOf(found.values());
    }

    /** Returns how many files in the folders are not sources, or are not known to solve a problem of ours. */
    int skipped() {
        return otherFiles + skippedSources.size();
    }

    /** Those that matter most come last, where a long list does not push them off the screen. */
    List<SkippedSource> skippedSources() {
        return skippedSources.stream()
                .sorted(Comparator.comparing(SkippedSource::reason))
                .toList();
    }

    boolean hasFolder() {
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
                .orElseThrow(() -> new UserError(TEXTS.message("unknown-extension", Printable.line(name))));
        ProblemPaths inferred = ProblemPaths.of(file);
        add(new Submission(
                file,
                given.or(inferred::certain).orElseThrow(() -> whichProblem(name, inferred)),
                language,
                false,
                Optional.empty()));
    }

    private static UserError whichProblem(String name, ProblemPaths inferred) {
        List<String> ids = inferred.candidates().stream()
                .map(problem -> problem.facts().id())
                .toList();
        String command = "gichul judge " + (ids.isEmpty() ? "PROBLEM" : ids.get(0)) + " " + Platform.HERE.quoted(name);
        boolean variant = OtherSite.mayHoldAVariant(Path.of(name), inferred.candidates());
        return new UserError(TEXTS.message(
                variant ? "which-site" : ids.isEmpty() ? "which-problem" : "which-of",
                Printable.line(name),
                Printable.line(command),
                String.join(" / ", ids)));
    }

    private void addFolder(Path root, Path folder) {
        List<Path> entries;
        try (Stream<Path> listing = Files.list(folder)) {
            entries = listing.sorted().toList();
        } catch (IOException | UncheckedIOException unreadable) {
            skippedSources.add(new SkippedSource(folder, Reason.UNREADABLE));
            return;
        }
        for (Path entry : entries) {
            String name = String.valueOf(entry.getFileName());
            if (name.startsWith(".") || NOT_SOLUTIONS.contains(name)) {
                continue;
            }
            if (Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)) {
                addFolder(root, entry);
            } else {
                ProgrammingLanguage.ofFileName(name)
                        .filter(language -> !isPartOfTheProblem(entry))
                        .ifPresentOrElse(language -> addFound(root, entry, language), () -> otherFiles++);
            }
        }
    }

    private boolean isPartOfTheProblem(Path file) {
        return filesOfTheProblem().stream()
                .anyMatch(name -> Path.of(name)
                        .toAbsolutePath()
                        .normalize()
                        .equals(file.toAbsolutePath().normalize()));
    }

    private void addFound(Path root, Path file, ProgrammingLanguage byName) {
        ProblemPaths inferred = ProblemPaths.of(file);
        // No path can tell whether a file solves the user's own problem, so all are taken to.
        boolean nameless = own.isPresent() || (inferred.candidates().isEmpty() && !inferred.namesAnother());
        Optional<Problem<?>> problem = nameless
                ? given
                : inferred.certain().filter(named -> given.orElse(named).equals(named));
        if (problem.isEmpty()) {
            skippedSources.add(new SkippedSource(file, whyNoProblem(inferred)));
        } else if (!Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
            // A link in someone else's repository could point at any file of the user's, so none is followed.
            skippedSources.add(new SkippedSource(file, Reason.LINK));
        } else {
            // In a folder, --language picks among the ways to run a file's own kind of source.
            ProgrammingLanguage language = chosenLanguage
                    .filter(chosen -> chosen == ProgrammingLanguage.PYPY && byName == ProgrammingLanguage.PYTHON)
                    .orElse(byName);
            add(new Submission(file, problem.get(), language, true, memberOf(root.relativize(file))));
        }
    }

    private static Optional<String> memberOf(Path withinRoot) {
        Path top = withinRoot.getName(0);
        return withinRoot.getNameCount() > 1
                        && ProblemPaths.of(Path.of("/").resolve(top)).certain().isEmpty()
                ? Optional.of(top.toString())
                : Optional.empty();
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
