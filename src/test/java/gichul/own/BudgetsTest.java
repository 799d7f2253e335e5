package gichul.own;

import static org.assertj.core.api.Assertions.assertThat;

import gichul.Needs;
import gichul.contract.Case;
import gichul.contract.Format;
import gichul.problems.Cases;
import gichul.runner.language.ProgrammingLanguage;
import gichul.runner.language.Source;
import gichul.runner.platform.Protection;
import gichul.runner.platform.Toolbox;
import gichul.runner.platform.Workspace;
import gichul.text.Language;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** How many inputs are made depends on their size alone, and a cut is stated. */
class BudgetsTest {
    private record Made(List<Case<String>> cases, List<String> cuts) {}

    private static Source program(String name, String body) {
        return new Source(
                name,
                ProgrammingLanguage.C,
                "#include <stdio.h>\nint main(int count, char **words) { " + body + " return 0; }");
    }

    private static Made made(Optional<OwnParts.Described> described, List<Source> generators) {
        Needs.program("gcc");
        OwnParts parts = OwnParts.loose(
                Optional.of(program("right.c", "puts(\"1\");")),
                described,
                generators,
                CaseFolder.NONE,
                Optional.empty());
        try (Workspace workspace = Workspace.open(new Toolbox(System.getenv()), Protection.OWN_CODE);
                OwnProblem problem = new OwnProblem(parts, () -> workspace, Format.SINGLE)) {
            return new Made(
                    Cases.all(problem, 1),
                    problem.cuts(1).stream()
                            .map(cut -> cut.in(Language.ENGLISH))
                            .toList());
        }
    }

    @Test
    void aGeneratorGetsAllItsSeedsUnlessItPrintsTooMuch() {
        Made made = made(
                Optional.empty(),
                List.of(
                        program("small.c", "puts(words[1]);"),
                        program("large.c", "printf(\"%500000s\\n\", words[1]);")));

        assertThat(made.cases()).hasSize(150 + 20);
        assertThat(made.cuts()).singleElement().asString().contains("large.c", "20 of its 150 seeds");
    }

    @Test
    void aDescriptionOfOnlyLargeInputsGivesAFew() {
        Made made = made(Optional.of(OwnParts.Described.parse("large.txt", "list A 60000: 0..9")), List.of());

        assertThat(made.cases()).hasSize(5);
        assertThat(made.cuts()).singleElement().asString().contains("large.txt");
    }
}
