package gichul.runner.platform;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.stream.Stream;

/** Writes and removes the files of a run. */
public final class Scratch {
    private Scratch() {}

    public static void write(Path file, String text) {
        write(file, text.getBytes(UTF_8));
    }

    public static String read(Path file) {
        try {
            return Files.readString(file);
        } catch (IOException e) {
            throw Workspace.fault(e);
        }
    }

    /** Copies a file that ships beside a class. */
    public static void copy(Class<?> neighbour, String resource, Path file) {
        try (InputStream in = requireNonNull(neighbour.getResourceAsStream(resource), resource)) {
            byte[] bytes = in.readAllBytes();
            Files.createDirectories(requireNonNull(file.getParent()));
            write(file, bytes);
        } catch (IOException e) {
            throw Workspace.fault(e);
        }
    }

    private static void write(Path file, byte[] bytes) {
        try {
            // Replacing the file never follows a link that a program left in its place.
            Files.deleteIfExists(file);
            Files.write(file, bytes, StandardOpenOption.CREATE_NEW);
        } catch (IOException e) {
            throw Workspace.fault(e);
        }
    }

    /** Removes a file or a whole folder, as far as it can. It follows no link. */
    public static void remove(Path path) {
        File file = path.toFile();
        if (!file.delete() && Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
            file.setReadable(true);
            file.setWritable(true);
            file.setExecutable(true);
            try (Stream<Path> children = Files.list(path)) {
                children.forEach(Scratch::remove);
            } catch (IOException | UncheckedIOException goneMeanwhile) {
                return;
            }
            file.delete();
        }
    }
}
