package gichul;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** How a command ended. */
public record Outcome(int exitCode, String out, String err) {
    public static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();

    public static Outcome of(ProcessBuilder command, String input) throws IOException, InterruptedException {
        Path in = Files.writeString(Files.createTempFile("gichul-test", ".in"), input);
        Path out = Files.createTempFile("gichul-test", ".out");
        Path err = Files.createTempFile("gichul-test", ".err");
        Process process = command.redirectInput(in.toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile())
                .start();
        try {
            assertThat(process.waitFor(5, TimeUnit.MINUTES))
                    .as("%s ends", command.command())
                    .isTrue();
            return new Outcome(
                    process.exitValue(),
                    new String(Files.readAllBytes(out), UTF_8),
                    new String(Files.readAllBytes(err), UTF_8));
        } finally {
            process.destroy();
            for (Path file : List.of(in, out, err)) {
                Files.delete(file);
            }
        }
    }
}
