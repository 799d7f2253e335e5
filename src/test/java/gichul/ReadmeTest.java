package gichul;

import static org.assertj.core.api.Assertions.assertThat;

import gichul.cli.Gichul;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReadmeTest {
    @ParameterizedTest
    @ValueSource(strings = {"README.md", "README.ko.md"})
    void itsCommandsPrintWhatItShows(String readme) {
        Needs.program("python3");
        // A line with only an ellipsis stands for lines that are left out.
        List<MatchResult> shown = Pattern.compile("(?s)\\$ \\./gichul ([^\n]*)\n(.*?)(?=\\$ |```)")
                .matcher(Resources.read(Path.of(readme)))
                .results()
                .toList();

        assertThat(shown)
                .hasSize(2)
                .allSatisfy(command -> assertThat(
                                Gichul.run(command.group(1).split(" ")).out())
                        .containsSubsequence(command.group(2).split("…\\n")));
    }

    @Test
    void everyLinkLeadsToAFileAndAHeadingInIt() {
        List<Path> pages = new ArrayList<>(Resources.under("docs", ".md"));
        pages.addAll(List.of(Path.of("README.md"), Path.of("README.ko.md")));

        for (Path page : pages) {
            String prose = Resources.read(page).replaceAll("`[^`\n]+`", "");
            Pattern.compile("]\\(([\\w./-]*)(?:#([^)]+))?\\)")
                    .matcher(prose)
                    .results()
                    .forEach(link -> {
                        Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
                        assertThat(target).exists();
                        if (link.group(2) != null) {
                            assertThat(anchorsOf(target))
                                    .as("a link of %s", page)
                                    .contains(link.group(2));
                        }
                    });
        }
    }

    private static List<String> anchorsOf(Path page) {
        return Resources.read(page)
                .lines()
                .filter(line -> line.startsWith("#"))
                .map(heading -> heading.toLowerCase(Locale.ROOT)
                        .replaceAll("[^\\p{L}\\d -]", "")
                        .strip()
                        .replace(' ', '-'))
                .toList();
    }
}
