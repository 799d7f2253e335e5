package gichul.cli;

import gichul.cli.terminal.ExitCode;
import gichul.cli.terminal.Terminal;
import gichul.own.OwnParts;
import gichul.problems.ProblemNames;
import gichul.store.Attempt;
import gichul.store.Attempts;
import gichul.store.Backup;
import gichul.store.History;
import gichul.store.Store;
import gichul.text.Printable;
import gichul.text.Texts;
import gichul.text.UserError;
import java.io.File;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code gichul history [PROBLEM]}. */
final class HistoryCommand implements Command {
    static final Texts TEXTS = new Texts("cli/history");

    @Parameters(arity = "0..1", paramLabel = "PROBLEM", descriptionKey = "problem")
    @Nullable
    String problem;

    @Option(names = "--json")
    boolean json;

    @Option(names = "--code", paramLabel = "N")
    @Nullable
    Long code;

    @Option(names = "--export", paramLabel = "FOLDER")
    @Nullable
    String export;

    @Option(names = "--delete", paramLabel = "N,...|all")
    @Nullable
    String delete;

    @Option(names = "--backup", paramLabel = "FILE")
    @Nullable
    String backup;

    @Option(names = "--restore", paramLabel = "FILE")
    @Nullable
    String restore;

    /** A line of {@code --json}. */
    private record Line(
            long id,
            String problem,
            String time,
            String language,
            String format,
            String verdict,
            @Nullable String diagnosis,
            String code,
            @Nullable String rule) {}

    @Override
    public int run(Terminal terminal) {
        if (backup != null) {
            backupNamed(backup).save(Store.usual());
            terminal.note(TEXTS.message("backed-up", Printable.line(backup)));
        } else if (restore != null) {
            report(backupNamed(restore).restore(Store.usual()), terminal);
        } else {
            workOnAttempts(terminal);
        }
        return ExitCode.OK;
    }

    /** A backup is always of the whole store, so nothing else may be asked with it. */
    private Backup backupNamed(String name) {
        long jobs = Stream.of(problem, code, export, delete, backup, restore)
                .filter(Objects::nonNull)
                .count();
        if (json || jobs > 1) {
            throw new UserError(TEXTS.message("backup-alone"));
        }
        try {
            return new Backup(Path.of(name));
        } catch (InvalidPathException e) {
            throw new UserError(TEXTS.message("bad-name", Printable.line(name)));
        }
    }

    private static void report(Backup.Restored added, Terminal terminal) {
        terminal.note(TEXTS.message("restored", added.attempts(), added.drafts(), added.versions(), added.exams()));
        if (added.clashes() > 0) {
            terminal.note(TEXTS.message("clashes", added.clashes()));
        }
    }

    private void workOnAttempts(Terminal terminal) {
        Attempts stored = Store.usual().attempts();
        List<Attempt> all = stored.all();
        String name = problem == null ? null : storedName(problem, all);
        List<Attempt> chosen = all.stream()
                .filter(attempt -> name == null || attempt.problem().equals(name))
                .toList();
        if (export != null || delete != null) {
            if (json || code != null) {
                throw new UserError(TEXTS.message("one-job"));
            }
            exportAndDelete(chosen, stored, terminal);
        } else if (code != null) {
            Attempt attempt = numbered(code, chosen);
            if (json) {
                printJson(List.of(attempt), stored, terminal);
            } else {
                String text = stored.code(attempt.id());
                terminal.out().print(terminal.outIsTty() ? Printable.lines(text) : text);
            }
        } else if (json) {
            printJson(chosen, stored, terminal);
        } else if (name == null) {
            new HistoryText(new History(all), terminal).printOverview();
        } else {
            new HistoryText(new History(all), terminal).printAttempts(name, stored);
        }
    }

    /** A learner's own problem is given as its folder. The folder may be gone, so its name alone is accepted too. */
    private static String storedName(String given, List<Attempt> all) {
        String last = new File(given).getName();
        if (ProblemNames.find(last).isEmpty()
                && all.stream().anyMatch(attempt -> attempt.problem().equals(last))) {
            return last;
        }
        return Attempts.nameOf(ProblemScope.folder(given)
                .map(OwnParts::facts)
                .orElseGet(() -> ProblemNames.named(given).facts()));
    }

    /** Nothing is deleted unless every number is right and the export has succeeded. */
    private void exportAndDelete(List<Attempt> chosen, Attempts stored, Terminal terminal) {
        List<Attempt> doomed = delete == null ? List.of() : listedIn(delete, chosen);
        if (export != null) {
            new AttemptFiles(export).write(chosen, stored.codes(chosen));
            terminal.note(TEXTS.message("exported", chosen.size(), Printable.line(export)));
        }
        if (!doomed.isEmpty()) {
            stored.delete(doomed);
        }
        if (delete != null) {
            terminal.note(TEXTS.message("deleted", doomed.size()));
        }
    }

    private static List<Attempt> listedIn(String numbers, List<Attempt> chosen) {
        if (numbers.equals("all")) {
            return chosen;
        }
        if (!numbers.matches("\\d{1,18}(,\\d{1,18})*+")) {
            throw new UserError(TEXTS.message("bad-delete", Printable.line(numbers)));
        }
        return Stream.of(numbers.split(","))
                .map(number -> numbered(Long.parseLong(number), chosen))
                .distinct()
                .toList();
    }

    private static Attempt numbered(long id, List<Attempt> chosen) {
        return chosen.stream()
                .filter(attempt -> attempt.id() == id)
                .findFirst()
                .orElseThrow(() -> Attempts.missing(id));
    }

    private static void printJson(List<Attempt> attempts, Attempts stored, Terminal terminal) {
        Map<Long, String> codes = stored.codes(attempts);
        for (Attempt attempt : attempts) {
            String text = codes.get(attempt.id());
            if (text != null) {
                terminal.printJson(new Line(
                        attempt.id(),
                        attempt.problem(),
                        attempt.time().truncatedTo(ChronoUnit.SECONDS).toString(),
                        attempt.language(),
                        attempt.format(),
                        attempt.verdict().name(),
                        attempt.mistake().map(Attempt.Mistake::id).orElse(null),
                        text,
                        attempt.rule().map(Attempt.Mistake::id).orElse(null)));
            }
        }
    }
}
