package gichul;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Assumptions;

/** Skips a test that this machine cannot run, with the reason. Under {@code CI=true} it fails instead. */
public final class Needs {
    private Needs() {}

    public static void that(boolean available, String what) {
        if (!available && "true".equals(System.getenv("CI"))) {
            throw new AssertionError("CI must provide " + what);
        }
        Assumptions.assumeTrue(available, "needs " + what);
    }

    public static Path program(String name) {
        Optional<Path> found = Pattern.compile(File.pathSeparator)
                .splitAsStream(System.getenv("PATH"))
                .map(folder -> Path.of(folder, name))
                .filter(Files::isExecutable)
                .findFirst();
        that(found.isPresent(), name + " on the PATH");
        return found.orElseThrow();
    }
}
