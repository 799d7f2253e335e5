package gichul.cli;

import gichul.problem.Problem;
import gichul.problems.Catalogue;
import gichul.text.Language;
import java.nio.file.Path;
import java.util.List;

/**
 * Solves each example once. The launcher runs this after a build and archives the classes that it loaded, which later
 * runs map into memory instead of loading.
 */
public final class WarmUp {
    private WarmUp() {}

    /** Takes the folder of examples. */
    public static void main(String[] arguments) {
        Terminal terminal = Terminal.ofProcess();
        for (Problem<?> problem : Catalogue.PROBLEMS) {
            String example =
                    Path.of(arguments[0], problem.facts().id() + ".txt").toString();
            Main.run(List.of("solve", problem.facts().title().in(Language.KOREAN), example), terminal);
            Main.run(List.of("solve", problem.facts().id(), example, "--json"), terminal);
        }
        // picocli's model is most of the other commands' start-up.
        Main.run(List.of("generate", Catalogue.PROBLEMS.get(0).facts().id(), "--count", "300", "--exam"), terminal);
        Main.run(List.of("judge", "--help"), terminal);
    }
}
