package gichul.cli;

import gichul.cli.terminal.ExitCode;
import gichul.cli.terminal.FilesInUse;
import gichul.cli.terminal.InputFile;
import gichul.cli.terminal.OutputFile;
import gichul.cli.terminal.ProgressLine;
import gichul.cli.terminal.Terminal;
import gichul.contract.Facts;
import gichul.contract.Format;
import gichul.contract.Problem;
import gichul.contract.SolveOptions;
import gichul.contract.Step;
import gichul.contract.Trace;
import gichul.picture.Scene;
import gichul.picture.Story;
import gichul.picture.html.HtmlRenderer;
import gichul.picture.svg.SvgRenderer;
import gichul.picture.terminal.TextRenderer;
import gichul.text.Printable;
import gichul.text.Texts;
import gichul.text.UserError;
import java.time.Duration;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code gichul explain}. */
final class ExplainCommand implements Command {
    private static final Texts TEXTS = new Texts("cli/explain");

    @Parameters(index = "0", paramLabel = "PROBLEM", descriptionKey = "problem")
    String problemName = "";

    @Parameters(index = "1", arity = "0..1", paramLabel = "FILE", descriptionKey = "file")
    String file = InputFile.STANDARD_INPUT;

    @Option(names = "--steps")
    boolean steps;

    @Option(names = "--step", paramLabel = "N")
    @Nullable
    Long only;

    @Option(names = "--out", paramLabel = "FILE")
    @Nullable
    String out;

    @Mixin
    SandboxFlags sandbox = new SandboxFlags();

    @Override
    public int run(Terminal terminal) {
        if (steps && only != null) {
            throw new UserError(TEXTS.message("step-and-steps"));
        }
        try (ProblemScope scope = new ProblemScope(sandbox, terminal)) {
            return explain(scope.named(problemName, Format.SINGLE), terminal);
        }
    }

    private int explain(Problem<?> problem, Terminal terminal) {
        if (!problem.policies().hasSteps()
                && problem.description().grids().isEmpty()
                && problem.description().repeat().isEmpty()) {
            throw new UserError(TEXTS.message("no-grid"));
        }
        FilesInUse files = new FilesInUse(List.of(file));
        Story story = out == null ? print(problem, terminal) : save(problem, files.output(out), terminal);
        return story.proved() ? ExitCode.OK : ExitCode.FINDING;
    }

    private Story print(Problem<?> problem, Terminal terminal) {
        Story story = story(problem, terminal);
        TextRenderer text = terminal.renderer();
        terminal.out().print(steps ? text.render(story.steps().get()) : text.render(story.solution()));
        return story;
    }

    private Story save(Problem<?> problem, OutputFile output, Terminal terminal) {
        if (!output.hasExtension("svg") && !output.hasExtension("html")) {
            throw new UserError(TEXTS.message("bad-out", Printable.line(output.name())));
        }
        Story story = story(problem, terminal);
        if (output.hasExtension("html")) {
            output.write(page(problem.facts(), story, terminal));
        } else {
            output.write(new SvgRenderer(terminal.language()).render(story.solution()));
            if (steps) {
                terminal.note(TEXTS.message("svg-has-no-steps"));
            }
        }
        terminal.note(TEXTS.message("saved", Printable.line(output.name())));
        return story;
    }

    private <I> Story story(Problem<I> problem, Terminal terminal) {
        I instance = new InputFile(file).readInstance(problem, terminal);
        if (only != null) {
            Scene scene = problem.trace(instance).require(only, ExplainCommand::picture);
            return new Story(scene, () -> List.of(scene));
        }
        try (ProgressLine progress = new ProgressLine(terminal, Duration.ofSeconds(1))) {
            Story story = problem.story(instance, new SolveOptions(SolveOptions.DEFAULT_TIME_LIMIT, progress));
            return new Story(story.solution(), () -> steps(story, () -> problem.trace(instance)), story.proved());
        }
    }

    private static Scene picture(Step step) {
        return new Scene(
                TEXTS.message("step-caption", step.number(), step.caption()),
                step.picture().get().panels());
    }

    /** Steps that are too many to draw at once can still be drawn singly, unless the trace is refused as well. */
    private static List<Scene> steps(Story story, Supplier<Trace> trace) {
        try {
            return story.steps().get();
        } catch (UserError tooMany) {
            throw new UserError(
                    TEXTS.message("one-at-a-time", tooMany.reason(), trace.get().count() - 1));
        }
    }

    /** A page always has the player, unless the steps are too many and were not asked for. */
    private String page(Facts facts, Story story, Terminal terminal) {
        HtmlRenderer html = new HtmlRenderer(terminal.language());
        String title = facts.title().in(terminal.language());
        if (only != null) {
            return html.page(title, "<h1>" + html.text(facts.title()) + "</h1>\n" + html.figure(story.solution()));
        }
        String picture;
        try {
            picture = html.player(story.steps().get());
        } catch (UserError tooManySteps) {
            if (steps) {
                throw tooManySteps;
            }
            terminal.note(TEXTS.message("solution-only", tooManySteps.reason()));
            picture = html.figure(story.solution());
        }
        String heading = "<h1>%s</h1>\n<p>%s</p>\n"
                .formatted(html.text(facts.title()), html.text(story.solution().caption()));
        return html.page(title, heading + picture);
    }
}
