package gichul.cli;

import gichul.contract.Format;
import gichul.starter.Starter;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code gichul template}. */
final class TemplateCommand implements Command {
    @Parameters(index = "0", paramLabel = "PROBLEM", descriptionKey = "problem")
    String problemName = "";

    @Parameters(index = "1", paramLabel = "cpp|java|python", descriptionKey = "language")
    String language = "";

    @Option(names = "--exam")
    boolean exam;

    @Override
    public int run(Terminal terminal) {
        try (ProblemScope scope = new ProblemScope(false)) {
            terminal.out()
                    .print(Starter.of(
                            scope.named(problemName, Format.SINGLE), language, Format.of(exam), terminal.language()));
        }
        return ExitCode.OK;
    }
}
