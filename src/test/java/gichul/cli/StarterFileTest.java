package gichul.cli;

import static org.assertj.core.api.Assertions.assertThat;

import gichul.Outcome;
import gichul.contract.Format;
import gichul.contract.Problem;
import gichul.problems.Catalogue;
import gichul.starter.Starter;
import gichul.starter.StarterFile;
import gichul.text.Language;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StarterFileTest {
    @TempDir
    Path folder;

    private String saved(String language) throws IOException {
        Path file = folder.resolve(language);
        Outcome outcome = Gichul.run("template", "감시", language, "--lang", "ko", "--out", file.toString());
        assertThat(outcome.exitCode()).as(outcome.err()).isZero();
        assertThat(outcome.out()).isEmpty();
        return Files.readString(file);
    }

    @Test
    void eachLanguageGetsTheFormThatItsCompilerReadsOnKoreanWindows() throws IOException {
        assertThat(saved("cpp")).startsWith("\uFEFF// 감시").contains("\r\n").doesNotContainPattern("[^\r]\n");
        assertThat(saved("java")).startsWith("// Surveillance").matches("\\p{ASCII}+");
        assertThat(saved("python")).startsWith("# 감시");
    }

    @Test
    void noCommentLosesALetterInAscii() {
        for (Problem<?> problem : Catalogue.PROBLEMS) {
            Function<Language, String> starter = language -> Starter.of(problem, "java", Format.SINGLE, language);

            assertThat(StarterFile.inAscii(starter).split("\\?", -1))
                    .hasSameSizeAs(starter.apply(Language.ENGLISH).split("\\?", -1));
        }
    }

    @Test
    void aSolutionIsNeverOverwritten() throws IOException {
        Path solution = Files.writeString(folder.resolve("main.cpp"), "my code");
        Outcome outcome = Gichul.run("template", "감시", "cpp", "--out", solution.toString());

        assertThat(outcome.exitCode()).isEqualTo(2);
        assertThat(outcome.err()).contains("already exists");
        assertThat(solution).hasContent("my code");
    }
}
