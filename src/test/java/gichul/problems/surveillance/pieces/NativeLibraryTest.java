package gichul.problems.surveillance.pieces;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import gichul.Outcome;
import gichul.bench.Offices;
import gichul.bench.PlainModel;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the command as a process of its own, since a JVM loads a native library only once. */
class NativeLibraryTest {
    @TempDir
    Path temporary;

    private Outcome solve(Predicate<String> onClassPath) throws IOException, InterruptedException {
        String classPath = Pattern.compile(File.pathSeparator)
                .splitAsStream(System.getProperty("java.class.path"))
                .filter(onClassPath)
                .collect(joining(File.pathSeparator));
        ProcessBuilder command = new ProcessBuilder(
                Outcome.JAVA,
                "-Djava.io.tmpdir=" + temporary,
                "-cp",
                classPath,
                "gichul.cli.Main",
                "solve",
                "surveillance",
                "--lang=en");
        return Outcome.of(command, Offices.text(Offices.stubborn()));
    }

    @Test
    void withoutItTheCommandSaysSoAndGivesTheSameAnswer() throws IOException, InterruptedException {
        Outcome with = solve(entry -> true);
        Outcome without = solve(entry -> !entry.matches(".*ortools-(linux|darwin|win32).*"));

        assertThat(with.err()).doesNotContain("OR-Tools");
        assertThat(without.err()).contains("OR-Tools", "own search");
        assertThat(without.exitCode()).isEqualTo(with.exitCode()).isZero();
        assertThat(without.out()).isEqualTo(with.out()).isEqualTo(PlainModel.fewestBlind(Offices.stubborn()) + "\n");
        assertThat(temporary).isEmptyDirectory();
    }
}
