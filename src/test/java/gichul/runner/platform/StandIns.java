package gichul.runner.platform;

import static org.assertj.core.api.Assertions.assertThat;

import gichul.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Installs the scripts that stand in for another system's tools. */
final class StandIns {
    static final Path FOLDER = Path.of("src/test/resources/stand-ins").toAbsolutePath();
    static final Cache NO_CACHE = new Cache(Optional.empty(), 0, 0);

    private StandIns() {}

    static Path install(String name, Path place) throws IOException {
        Needs.that(Platform.HERE == Platform.LINUX, "Linux");
        Needs.program("g++");
        Files.createDirectories(place.getParent());
        Files.copy(FOLDER.resolve(name), place);
        assertThat(place.toFile().setExecutable(true)).isTrue();
        return place;
    }

    static Path compiler(String name, Path place, String version) throws IOException {
        install(name, place);
        Files.writeString(Path.of(place + ".version"), version);
        return place;
    }

    /** Returns the environment of a Windows that has Visual Studio under this folder. */
    static Map<String, String> visualStudio(Path root) throws IOException {
        Path studio = root.resolve("프로그램 (x86)/Microsoft Visual Studio");
        Path tools = studio.resolve("2022/Community/VC/Tools/MSVC/14.44.35207");
        install("vswhere", studio.resolve("Installer/vswhere.exe"));
        install("cl", tools.resolve("bin/Hostx64/x64/cl.exe"));
        Files.createFile(Files.createDirectory(tools.resolve("sdk")).resolve("stdio.h"));
        Files.createFile(Files.createDirectories(studio.resolve("2022/Community/VC/Auxiliary/Build"))
                .resolve("vcvars64.bat"));
        return new HashMap<>(Map.of(
                "PROGRAMFILES(X86)", studio.getParent().toString(),
                "COMSPEC", install("cmd", root.resolve("cmd.exe")).toString(),
                "Path", System.getenv("PATH")));
    }

    static Toolbox tools(Platform platform, Map<String, String> environment) {
        return new Toolbox(platform, environment, Question::ask, NO_CACHE);
    }
}
