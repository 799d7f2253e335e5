package gichul;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LibraryPageTest {
    @Test
    void theExampleCompilesWithoutOtherLibrariesAndPrintsWhatThePageSays(@TempDir Path folder) throws Exception {
        Matcher page = Pattern.compile("```java\n(.*?)```.*?```text\n(.*?)```", Pattern.DOTALL)
                .matcher(Resources.read(Path.of("docs/library.md")));
        assertThat(page.find()).isTrue();
        Path source = Files.writeString(folder.resolve("Example.java"), page.group(1));
        String classPath = Path.of(Internal.class
                        .getProtectionDomain()
                        .getCodeSource()
                        .getLocation()
                        .toURI())
                + File.pathSeparator
                + folder;

        int compiled = ToolProvider.getSystemJavaCompiler().run(null, null, null, "-cp", classPath, source.toString());
        Outcome outcome = Outcome.of(new ProcessBuilder(Outcome.JAVA, "-cp", classPath, "Example"), "");

        assertThat(compiled).isZero();
        assertThat(outcome.out()).as(outcome.err()).isEqualToNormalizingNewlines(page.group(2));
    }
}
