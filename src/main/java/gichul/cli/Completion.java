package gichul.cli;

import static java.util.Objects.requireNonNull;

import gichul.problems.Catalogue;
import gichul.text.Language;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/** Writes the package's completion script for bash and zsh. The build runs this. */
public final class Completion {
    private Completion() {}

    /** Takes the file to write. */
    public static void main(String[] arguments) throws IOException {
        List<String> ids =
                Catalogue.PROBLEMS.stream().map(problem -> problem.facts().id()).toList();
        CommandSpec root = CommandSpec.create().name("gichul");
        Commands.model(Commands.all(), Language.ENGLISH).getSubcommands().forEach((name, command) -> {
            CommandSpec copy = CommandSpec.create().name(name);
            command.getCommandSpec()
                    .options()
                    .forEach(option -> copy.addOption(option.toBuilder().build()));
            // After the problem come files, which the shell completes by itself.
            if (!command.getCommandSpec().positionalParameters().isEmpty()) {
                copy.addPositional(PositionalParamSpec.builder()
                        .index("0")
                        .paramLabel("PROBLEM")
                        .completionCandidates(ids)
                        .build());
            }
            root.addSubcommand(name, copy);
        });
        Path script = Path.of(arguments[0]).toAbsolutePath();
        Files.createDirectories(requireNonNull(script.getParent()));
        Files.writeString(
                script, AutoComplete.bash("gichul", new CommandLine(root)).replace("\r\n", "\n"));
    }
}
