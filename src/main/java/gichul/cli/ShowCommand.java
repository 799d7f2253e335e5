package gichul.cli;

import gichul.cli.terminal.ExitCode;
import gichul.cli.terminal.FilesInUse;
import gichul.cli.terminal.OutputFile;
import gichul.cli.terminal.Terminal;
import gichul.own.OwnParts;
import gichul.own.OwnTask;
import gichul.own.ProblemFolder;
import gichul.picture.html.HtmlRenderer;
import gichul.picture.lesson.Lesson;
import gichul.problems.Lessons;
import gichul.problems.Solutions;
import gichul.runner.language.ProgrammingLanguage;
import gichul.runner.language.Source;
import gichul.text.Language;
import gichul.text.Printable;
import gichul.text.Texts;
import gichul.text.UserError;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code gichul show}. */
final class ShowCommand implements Command {
    private static final Texts TEXTS = new Texts("cli/show");

    @Parameters(index = "0", paramLabel = "PROBLEM|TECHNIQUE", descriptionKey = "problem")
    String name = "";

    @Option(names = "--task")
    boolean task;

    @Option(names = "--solution")
    boolean solution;

    @Option(
            names = "--language",
            paramLabel = "NAME",
            descriptionKey = "language",
            completionCandidates = SolutionLanguages.class)
    @Nullable
    String solutionLanguage;

    @Option(names = "--out", paramLabel = "FILE")
    @Nullable
    String out;

    @Override
    public int run(Terminal terminal) {
        if (solution) {
            return printSolution(terminal);
        }
        if (solutionLanguage != null) {
            throw new UserError(TEXTS.message("language-alone"));
        }
        Language language = terminal.language();
        Lesson lesson = ProblemFolder.find(name)
                .map(parts -> OwnTask.of(parts, language))
                .orElseGet(() -> task ? Lessons.task(name, language) : Lessons.named(name, language));
        if (out == null) {
            terminal.out().print(lesson.text(terminal.renderer()));
            return ExitCode.OK;
        }
        OutputFile output = new FilesInUse(List.of()).output(out);
        if (!output.hasExtension("html")) {
            throw new UserError(TEXTS.message("bad-out", Printable.line(out)));
        }
        HtmlRenderer html = new HtmlRenderer(terminal.language());
        output.write(html.page(lesson.title(), lesson.html(html)));
        terminal.note(TEXTS.message("saved", Printable.line(out)));
        return ExitCode.OK;
    }

    private int printSolution(Terminal terminal) {
        if (task) {
            throw new UserError(TEXTS.message("task-and-solution"));
        }
        // The likeliest name, Main.java, is also that of the learner's own program.
        if (out != null) {
            throw new UserError(TEXTS.message("solution-out"));
        }
        Optional<ProgrammingLanguage> wanted =
                Optional.ofNullable(solutionLanguage).map(ShowCommand::languageNamed);
        terminal.out()
                .print(ProblemFolder.find(name)
                        .flatMap(OwnParts::reference)
                        .map(reference -> textOf(reference, wanted.orElse(reference.language())))
                        .orElseGet(() -> Lessons.solution(name, wanted.orElse(ProgrammingLanguage.JAVA))));
        return ExitCode.OK;
    }

    private String textOf(Source reference, ProgrammingLanguage wanted) {
        Solutions.requireAmong(List.of(reference.language()), wanted, Printable.line(name));
        return Printable.lines(reference.text());
    }

    private static ProgrammingLanguage languageNamed(String id) {
        return ProgrammingLanguage.ofId(id)
                .orElseThrow(() -> new UserError(TEXTS.message("unknown-language", Printable.line(id))));
    }

    /** What the shell offers after {@code --language}. */
    static final class SolutionLanguages implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return List.of("java", "python", "cpp").iterator();
        }
    }
}
