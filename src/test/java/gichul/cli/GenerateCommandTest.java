package gichul.cli;

import static org.assertj.core.api.Assertions.assertThat;

import gichul.Resources;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GenerateCommandTest {
    @Test
    void theSeedDecidesTheInput() {
        List<String> inputs = Stream.of("1", "1", "2", "3", "4", "-5")
                .map(seed -> Gichul.run("generate", "15685", "--seed", seed).out())
                .toList();

        assertThat(inputs.get(0)).isEqualTo(inputs.get(1));
        assertThat(inputs.subList(1, 6))
                .doesNotHaveDuplicates()
                .allMatch(input -> Gichul.runOn(input, "validate", "15685").exitCode() == 0);
    }

    @Test
    void writesDistinctInputsWithTheirAnswers(@TempDir Path folder) {
        assertThat(Gichul.run(
                                "generate",
                                "감시",
                                "--count",
                                "400",
                                "--out",
                                folder.resolve("new/cases").toString())
                        .exitCode())
                .isZero();

        List<Path> inputs = Resources.under(folder.toString(), ".in");
        assertThat(inputs.stream().map(Resources::read)).hasSize(400).doesNotHaveDuplicates();
        assertThat(inputs)
                .allSatisfy(input -> assertThat(Path.of(input.toString().replaceAll("in$", "out")))
                        .hasContent(Gichul.run("solve", "감시", input.toString()).out()));
    }

    @Test
    void drawsFromANamedFamily() {
        assertThat(Gichul.run("generate", "감시", "--families").out()).contains("no-camera\n", "largest-answer\n");
        assertThat(Gichul.run("generate", "감시", "--family", "one-row").out())
                .startsWith("1 ")
                .hasLineCount(2);
        assertThat(Gichul.run("generate", "감시", "--family", "none").exitCode()).isEqualTo(2);
    }

    @Test
    void theExamsFormatRoundTripsThroughSolve(@TempDir Path folder) {
        Gichul.run("generate", "감시", "--exam", "--count", "1", "--out", folder.toString());
        Path input = Resources.under(folder.toString(), ".in").get(0);

        assertThat(Gichul.run("solve", "감시", input.toString(), "--exam").out())
                .matches("(#\\d+ \\d+\n){10}")
                .isEqualTo(Resources.read(
                        Resources.under(folder.toString(), ".out").get(0)));
    }
}
