package gichul.cli;

import static org.assertj.core.api.Assertions.assertThat;

import gichul.Outcome;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The metadata and the description of a problem folder. In these texts a slash is a line break. */
class ProblemFilesTest {
    private Desk desk;

    @BeforeEach
    void saveAProblem(@TempDir Path folder) throws IOException {
        desk = new Desk(folder);
        desk.save("own/correct.py", "print(1)");
        desk.save("own/description.txt", "line N 1..5");
    }

    private static void assertRefused(Outcome outcome, String... causes) {
        assertThat(outcome.exitCode()).as(outcome.toString()).isEqualTo(2);
        assertThat(outcome.err()).contains(causes).hasLineCount(1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            metadata.yaml     | timelimitms: 500/memoryLimitMB: 128
            metadata.yml      | timeLimitMs: 500/memoryLimitMb: 128
            Metadata.yaml.txt | time_limit_ms: 500/memory-limit-mb: 128
            """)
    void limitsAreReadHoweverTheyAreSpelt(String file, String text) throws IOException {
        desk.save("own/" + file, text.replace('/', '\n'));

        assertThat(desk.run("show @own").out()).contains("0.5 s", "128 MB").doesNotContain("passed over");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            timeLimit: 2                     | "timeLimit"
            limits: {time: 2}                | "limits"
            memory: 128                      | "memory"
            timeLimitMs: 1/timelimitms: 2    | given twice
            outputOnly: maybe                | outputOnly
            title: [a]                       | title
            title: &a [[*a]]                 | aliases
            timeLimitMs: !!int x             | plain lines
            """)
    void whatCannotBeReadIsRefusedByName(String text, String cause) throws IOException {
        desk.save("own/metadata.yaml", text.replace('/', '\n'));

        assertRefused(desk.run("show @own"), "metadata.yaml", cause);
    }

    static Stream<String> bombs() {
        return Stream.of(
                IntStream.range(0, 23)
                                .mapToObj(level ->
                                        "k%d: &k%d [*k%d, *k%d]\n".formatted(level + 1, level + 1, level, level))
                                .reduce("k0: &k0 [x]\n", String::concat)
                        + "title: *k23",
                "title: " + "[".repeat(50_000) + "]".repeat(50_000),
                "- ".repeat(50_000) + "x");
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("bombs")
    void noShapeOfMetadataUsesUpTheStackOrTheMemory(String text) throws IOException {
        desk.save("own/metadata.yaml", text);

        assertRefused(desk.run("show @own"), "metadata.yaml");
    }

    @Test
    void twoFilesOfMetadataAreRefused() throws IOException {
        desk.save("own/metadata.yaml", "");
        desk.save("own/metadata.yml", "");

        assertRefused(desk.run("show @own"), "metadata.yaml", "metadata.yml");
    }

    @Test
    void otherKeysAndFilesAreNamed() throws IOException {
        desk.save("own/metadata.yaml", "titel: X\nexternalLink: none");
        for (String file : List.of("metadata.json", "checker.py", "generator.go", "correct.rs", "description.md")) {
            desk.save("own/" + file, "");
        }

        assertThat(desk.run("show @own").out())
                .contains("titel", "metadata.json", "checker.py", "generator.go")
                .doesNotContain("externalLink", "correct.rs", "description.md", "description.txt");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            line N 10..20/list A N: 1..3/unique A                                  | 3 | different values
            line N 2..10^5/list A N: 1..N-1/unique A                               | 3 | different values
            line N 4..9/list A N: 1..6 even/unique A                               | 3 | different values
            line N 1..2, M 5..9/rows p M: r row(N), c column(N)/unique p.r p.c     | 3 | different values
            line T 1..3/repeat t T/line N 5/list A N: 0..1/unique A/end            | 5 | different values
            line N 10..20/line M N..5                                              | 2 | range of M
            line N 2..2 odd                                                        | 1 | range of N
            line N 1..3/list A N-5: 1..3                                           | 2 | below 0
            line N 1..3/grid g N N: 0..1/count ones 10..20: g 1                    | 3 | ones
            line N 1..3/grid g N N: 0..1/count sevens 1: g 7                       | 3 | sevens
            grid g 2 2: 0..2/count ones 3: g 1/count twos 2: g 2                   | 3 | twos
            grid g 3 3: 0..2/border g 0/count ones 2: g 1                          | 3 | ones
            grid g 3 3: 0..2/border g 0/diagonal g 1                               | 2 | corner
            line N 10^9/list A N: 1..3                                             | 2 | even the smallest
            line Q 10^7/commands Q/count prints/end                                | 2 | even the smallest
            line N 40..50/list A 2^N: 1..3                                         | 2 | even the smallest
            line T 1000/repeat c T/line N 1000/grid g N N: 0..9/end                | 2 | even the smallest
            """)
    void aDescriptionThatAllowsNoInputIsRefusedAtItsLine(String text, int line, String cause) throws IOException {
        desk.save("own/description.txt", text.replace('/', '\n'));

        assertRefused(desk.run("generate @own"), "description.txt", "line " + line + " of", cause);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "line N 1..10^5/list A N: 1..3/unique A",
                "line N 1..10^9, K 10^9..N",
                "line N 0..3/list A N: 5..N",
                "line N 1..50/grid g N N: 0..2/border g 1/count twos 2000: g 2",
                "line K 1..10^9, N 10/list A N: 1..K/unique A"
            })
    void aDescriptionThatAllowsFewInputsIsKept(String text) throws IOException {
        desk.save("own/description.txt", text.replace('/', '\n'));

        assertThat(desk.run("generate @own --families").out()).contains("smallest");
    }

    @Test
    void repeatsNestedWithoutEndAreRefused() throws IOException {
        desk.save("own/description.txt", "repeat r 1\n".repeat(3000) + "line N 1\n" + "end\n".repeat(3000));

        assertRefused(desk.run("show @own"), "description.txt", "line 9 of");
    }
}
