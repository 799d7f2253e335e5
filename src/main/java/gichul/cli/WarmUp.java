package gichul.cli;

import gichul.cli.terminal.Terminal;
import gichul.contract.Problem;
import gichul.problems.Catalogue;
import gichul.runner.Program;
import gichul.runner.language.ProgrammingLanguage;
import gichul.runner.language.Source;
import gichul.runner.language.SubmissionRules;
import gichul.runner.platform.Protection;
import gichul.runner.platform.Scratch;
import gichul.runner.platform.Tool;
import gichul.runner.platform.Toolbox;
import gichul.runner.platform.Workspace;
import gichul.store.Store;
import gichul.text.Language;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * Does once what commands usually do. The launcher archives the classes that this loads, and later runs map them into
 * memory instead of loading them.
 */
public final class WarmUp {
    /** A wrong program whose output varies with the input, so that judging it loads the code for rules and mistakes. */
    private static final String ONLY_ZEROS = """
            #include <stdio.h>
            int main() {
                int commands;
                scanf("%*d %*d %*d %*d %d", &commands);
                while (commands--) puts("0");
            }
            """;

    private WarmUp() {}

    /** Takes the folder of examples, and {@code solve} or {@code judge} for the archive that is being made. */
    public static void main(String[] arguments) {
        if (arguments[1].equals("judge")) {
            judge(Terminal.ofProcess());
        } else {
            solve(arguments[0], Terminal.ofProcess());
        }
    }

    private static void solve(String examples, Terminal terminal) {
        for (Problem<?> problem : Catalogue.PROBLEMS) {
            String id = problem.facts().id();
            String example = Path.of(examples, id + ".txt").toString();
            Main.run(List.of("solve", problem.facts().title().in(Language.KOREAN), example), terminal);
            Main.run(List.of("solve", id, example, "--json"), terminal);
            Path large = Path.of(examples, "large", id + ".txt");
            if (Files.exists(large)) {
                Main.run(List.of("solve", id, large.toString()), terminal);
            }
        }
        // picocli's model is most of the other commands' start-up.
        Main.run(List.of("generate", Catalogue.PROBLEMS.get(0).facts().id()), terminal);
        Main.run(List.of("judge", "--help"), terminal);
    }

    /** The program is right on the one input, and wrong on most cases. C is the quickest language to compile. */
    private static void judge(Terminal terminal) {
        try (Workspace workspace = Workspace.open(new Toolbox(System.getenv()), Protection.OWN_CODE)) {
            Path folder = workspace.newFolder();
            // These judgings are not the learner's, and must stay out of their history.
            System.setProperty(Store.FOLDER_PROPERTY, folder.toString());
            String input = write(folder.resolve("input.txt"), "1 2 0 0 1\n0 0\n1\n");
            String c = write(folder.resolve("dice-rolling.c"), ONLY_ZEROS);
            Main.run(List.of("judge", c), terminal);
            Main.run(List.of("judge", c, "--input", input), terminal);
            if (workspace.tools().find(Tool.JAVAC).isPresent()) {
                // Preparing a Java program loads javac's parser. Compiling it would only take time.
                String text = "public class A { public static void main(String[] a) { System.exit(0); } }";
                Source java = new Source("A.java", ProgrammingLanguage.JAVA, text);
                new Program(workspace, java, SubmissionRules.ofExam(java.language())).close();
            }
        }
    }

    private static String write(Path file, String text) {
        Scratch.write(file, text);
        return file.toString();
    }
}
