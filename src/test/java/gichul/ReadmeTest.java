package gichul;

import static org.assertj.core.api.Assertions.assertThat;

import gichul.cli.Gichul;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReadmeTest {
    @ParameterizedTest
    @ValueSource(strings = {"README.md", "README.ko.md"})
    void itsCommandsPrintWhatItShows(String readme) {
        List<MatchResult> shown = Pattern.compile("(?s)\\$ \\./gichul ([^\n]*)\n(.*?)(?=\\$ |```)")
                .matcher(Resources.read(Path.of(readme)))
                .results()
                .toList();

        assertThat(shown)
                .hasSize(2)
                .allSatisfy(command -> assertThat(
                                Gichul.run(command.group(1).split(" ")).out())
                        .startsWith(command.group(2)));
    }

    @Test
    void everyLinkLeadsToAFile() {
        List<Path> pages = new ArrayList<>(Resources.under("docs", ".md"));
        pages.addAll(List.of(Path.of("README.md"), Path.of("README.ko.md")));

        for (Path page : pages) {
            Pattern.compile("]\\(([\\w./-]+)[#)]")
                    .matcher(Resources.read(page))
                    .results()
                    .forEach(link ->
                            assertThat(page.resolveSibling(link.group(1))).exists());
        }
    }
}
