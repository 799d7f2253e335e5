package gichul.cli;

import gichul.cli.terminal.ExitCode;
import gichul.cli.terminal.InputFile;
import gichul.cli.terminal.Json;
import gichul.cli.terminal.StandardOutput;
import gichul.cli.terminal.Terminal;
import gichul.contract.Problem;
import gichul.contract.Step;
import gichul.contract.Trace;
import gichul.own.OwnProblem;
import gichul.problems.ProblemNames;
import gichul.text.Language;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code gichul trace}. */
final class TraceCommand implements Command {
    @Parameters(index = "0", paramLabel = "PROBLEM", descriptionKey = "problem")
    String problemName = "";

    @Parameters(index = "1", arity = "0..1", paramLabel = "FILE", descriptionKey = "file")
    String file = InputFile.STANDARD_INPUT;

    @Option(names = "--step", paramLabel = "N")
    @Nullable
    Long only;

    @Option(names = "--json")
    boolean json;

    private record StepJson(long step, long turn, String phase, String state, String caption) {}

    @Override
    public int run(Terminal terminal) {
        if (ProblemScope.folder(problemName).isPresent()) {
            throw OwnProblem.noTrace();
        }
        Trace trace = trace(ProblemNames.named(problemName), terminal);
        String layout = json
                ? ""
                : trace.layout()
                        .map(text -> "# " + text.in(terminal.language()) + "\n\n")
                        .orElse("");
        if (only != null) {
            terminal.out().print(layout + trace.require(only, step -> text(step, terminal.language())));
            return ExitCode.OK;
        }
        terminal.out().print(layout);
        trace.replay(0, step -> {
            String gap = json || step.number() == 0 ? "" : "\n";
            terminal.out().print(gap + text(step, terminal.language()));
            return !StandardOutput.hasFailed();
        });
        return ExitCode.OK;
    }

    private <I> Trace trace(Problem<I> problem, Terminal terminal) {
        return problem.trace(new InputFile(file).readInstance(problem, terminal));
    }

    /** Every line that is not state starts with #, so that a filter can keep only the states. */
    private String text(Step step, Language language) {
        String state = step.text();
        if (json) {
            String caption = step.caption().in(language);
            return Json.of(new StepJson(step.number(), step.turn(), step.phase(), state, caption)) + "\n";
        }
        return "# " + step.heading().in(language) + ": " + step.caption().in(language) + "\n" + state;
    }
}
