package gichul.runner.platform;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gichul.Needs;
import gichul.text.Language;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Finding the tools of Windows and macOS, from stand-ins that check their arguments. */
class ToolboxTest {
    private static final String OLD_GCC = "g++.exe (MinGW.org GCC-6.3.0-1) 6.3.0";
    private static final String NEW_GCC = "g++.exe (Rev2, Built by MSYS2 project) 14.2.0";

    @TempDir
    Path folder;

    @Test
    void visualStudioIsFoundOnceAndOnlyItsOwnVariablesAreKept() throws IOException {
        Map<String, String> environment = StandIns.visualStudio(folder);
        Cache cache = new Cache(Optional.of(folder.resolve("cache/compiled")), 4, 1 << 20);
        for (int command = 0; command < 2; command++) {
            Toolbox tools = new Toolbox(Platform.WINDOWS, environment, Question::ask, cache);

            assertThat(tools.version(Tool.CPP)).contains("MSVC 14.44.35207");
            assertThat(tools.require(Tool.C)).isEqualTo(tools.require(Tool.CPP));
            assertThat(tools.environmentOf(tools.require(Tool.CPP)))
                    .containsOnlyKeys("PATH", "INCLUDE", "LIB", "VCToolsInstallDir");
        }
        assertThat(folder.resolve("cmd.exe.calls")).hasContent("call");
    }

    @Test
    void aNewGccComesBeforeVisualStudioAndAnOldOneAfterIt() throws IOException {
        Map<String, String> environment = StandIns.visualStudio(folder);
        Path old = StandIns.compiler("mingw", folder.resolve("MinGW/bin/g++.exe"), OLD_GCC);
        environment.putAll(Map.of("Path", old.getParent().toString(), "SystemDrive", folder.toString()));
        assertThat(StandIns.tools(
                                Platform.WINDOWS, Map.of("Path", old.getParent().toString()))
                        .find(Tool.CPP))
                .contains(old);
        assertThat(StandIns.tools(Platform.WINDOWS, environment).require(Tool.CPP))
                .hasFileName("cl.exe");

        Path offThePath = StandIns.compiler("mingw", folder.resolve("msys64/ucrt64/bin/g++.exe"), NEW_GCC);
        assertThat(StandIns.tools(Platform.WINDOWS, environment).find(Tool.CPP)).contains(offThePath);

        environment.put("GICHUL_CPP", "cl");
        assertThat(StandIns.tools(Platform.WINDOWS, environment).require(Tool.CPP))
                .hasFileName("cl.exe");
    }

    @Test
    void aPythonThatIsNoFileIsStartedAnywayAndMayNotDownloadAnything() {
        Path alias = folder.resolve("WindowsApps/python.exe");
        Function<Question, Optional<String>> windows = question -> {
            assertThat(question.environment()).containsEntry("PYTHON_MANAGER_AUTOMATIC_INSTALL", "false");
            return Optional.of(question.command().get(0)).filter(alias.toString()::equals);
        };

        assertThat(new Toolbox(
                                Platform.WINDOWS,
                                Map.of("Path", alias.getParent().toString()),
                                windows,
                                StandIns.NO_CACHE)
                        .find(Tool.PYTHON))
                .contains(alias);
    }

    @Test
    void theNewestPythonThatItsInstallerLeftOffThePathIsFound() throws IOException {
        for (String version : List.of("Python39", "Python312", "Python38-32")) {
            Files.createDirectories(folder.resolve("Programs/Python").resolve(version));
        }
        Function<Question, Optional<String>> windows =
                question -> Optional.of(question.command().get(0)).filter(name -> name.endsWith("python.exe"));

        assertThat(new Toolbox(Platform.WINDOWS, Map.of("LocalAppData", folder.toString()), windows, StandIns.NO_CACHE)
                        .find(Tool.PYTHON))
                .contains(folder.resolve("Programs/Python/Python312/python.exe"));
    }

    @Test
    void applesStubsAreNeverStartedWithoutTheDeveloperTools() {
        Needs.that(Files.isExecutable(Path.of("/usr/bin/g++")), "/usr/bin/g++");
        List<Question> asked = new ArrayList<>();
        Function<Question, Optional<String>> bareMac = question -> {
            asked.add(question);
            return Optional.empty();
        };
        Toolbox bare = new Toolbox(Platform.MAC, Map.of("PATH", "/usr/bin"), bareMac, StandIns.NO_CACHE);
        Toolbox equipped = new Toolbox(
                Platform.MAC,
                Map.of("PATH", "/usr/bin"),
                question -> Optional.of(folder.toString()),
                StandIns.NO_CACHE);

        assertThat(Stream.of(Tool.C, Tool.CPP, Tool.PYTHON).flatMap(tool -> bare.find(tool).stream()))
                .isEmpty();
        assertThat(asked).containsExactly(Question.of("/usr/bin/xcode-select", "--print-path"));
        assertThatThrownBy(() -> bare.require(Tool.C)).hasMessageContaining("xcode-select --install");
        assertThat(equipped.find(Tool.CPP)).contains(Path.of("/usr/bin/g++"));
    }

    @ParameterizedTest
    @EnumSource(Tool.class)
    void theAdviceIsInKoreanAndSuitsTheSystem(Tool tool) {
        for (Platform platform : Platform.values()) {
            String advice = tool.howToInstall(platform).in(Language.KOREAN);

            assertThat(advice).contains("찾을 수 없습니다", "세요").doesNotContain("{");
            assertThat(advice.contains("apt ")).isEqualTo(platform == Platform.LINUX);
        }
    }
}
