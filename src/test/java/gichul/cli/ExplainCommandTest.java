package gichul.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import gichul.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExplainCommandTest {
    private static final String EXAMPLE = "examples/dragon-curve.txt";

    @TempDir
    Path folder;

    @Test
    void printsWithNoColourWhenPiped() {
        Outcome steps = Gichul.run("explain", "15685", EXAMPLE, "--steps", "--lang", "ko");
        assertThat(steps.out())
                .startsWith("[1/12] 1번 커브 0세대")
                .contains("→↑←↑ + ←↓←↑")
                .doesNotContain("\033");
        assertThat(steps.err()).isEmpty();
    }

    @Test
    void savesAPictureOrAPageByTheFilesEnding() {
        for (String name : List.of("그림.SVG", "a.html")) {
            Outcome saved = Gichul.run(
                    "explain",
                    "dragon-curve",
                    EXAMPLE,
                    "--out",
                    folder.resolve(name).toString());
            assertThat(saved).extracting(Outcome::exitCode, Outcome::out).containsExactly(0, "");
        }
        assertThat(folder.resolve("그림.SVG")).content(UTF_8).startsWith("<svg");
        assertThat(folder.resolve("a.html"))
                .content(UTF_8)
                .contains("<step-player>")
                .doesNotContain("src=", "href=");
        assertThat(Gichul.run("explain", "dragon-curve", EXAMPLE, "--out", folder + "/a.png")
                        .err())
                .contains(".svg or .html");
    }

    @ParameterizedTest
    @CsvSource({"1 0 0 9 0, found", "1 0 0 0 16, too large to draw step by step"})
    void aRefusalLeavesTheExistingFileIntact(String input, String reason) throws IOException {
        Path page = Files.writeString(folder.resolve("a.html"), "kept");
        Outcome refused = Gichul.runOn(input, "explain", "dragon-curve", "--steps", "--out", page.toString());
        assertThat(refused.exitCode()).isEqualTo(2);
        assertThat(refused.err()).contains(reason);
        assertThat(page).hasContent("kept");
    }

    @Test
    void aPictureTooLargeForTheTerminalPointsToAFile() {
        Outcome refused = Gichul.runOn("1 0 0 0 16", "explain", "dragon-curve");
        assertThat(refused).extracting(Outcome::exitCode, Outcome::out).containsExactly(2, "");
        assertThat(refused.err()).contains("too large to draw", "--out");
    }

    @Test
    void theLessonDerivesTheDirectionListsAndAMisspeltNameGetsASuggestion() {
        assertThat(Gichul.run("show", "드래곤 커브").out()).contains("→↑←↑←↓←↑", "stack", "the answer is 4");
        assertThat(Gichul.run("show", "survelance").err()).contains("surveillance");
    }
}
