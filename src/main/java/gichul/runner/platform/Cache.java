package gichul.runner.platform;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import gichul.text.MachineFault;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Predicate;
import java.util.stream.Stream;
import java.util.zip.CRC32;

/**
 * Keeps, between commands, what is slow to build. An entry is a folder of files with their checksum. Any entry may
 * vanish at any moment, so whoever uses one must be able to do without it.
 *
 * @param folder where the entries are, if the user has a place for them
 */
public record Cache(Optional<Path> folder, int maxEntries, long maxBytes) {
    private static final String CHECKSUM = "checksum";
    private static final Set<PosixFilePermission> PRIVATE = PosixFilePermissions.fromString("rwx------");

    /** A build that failed would most likely fail again, so it is not tried for this long. */
    private static final Duration REST_AFTER_FAILURE = Duration.ofHours(1);

    /** Files that are judged side by side wait for one build of an entry. */
    private static final Map<String, Lock> BUILDING = new ConcurrentHashMap<>();

    /** Returns the user's cache. It has room for the precompiled headers of two compilers. */
    public static Cache ofUser() {
        Optional<Path> usual = switch (Platform.HERE) {
            case LINUX -> folderIn("HOME").map(home -> home.resolve(".cache"));
            case MAC -> folderIn("HOME").map(home -> home.resolve("Library/Caches"));
            case WINDOWS -> folderIn("LOCALAPPDATA");
        };
        return new Cache(
                folderIn("XDG_CACHE_HOME").or(() -> usual).map(caches -> caches.resolve("gichul/compiled")),
                16,
                600L << 20);
    }

    /** Returns another cache next to this one. Its many small entries then cannot push this cache's entries out. */
    public Cache beside(String name, int entries, long bytes) {
        return new Cache(folder.map(own -> own.resolveSibling(name)), entries, bytes);
    }

    private static Optional<Path> folderIn(String variable) {
        try {
            return Optional.ofNullable(System.getenv(variable)).map(Path::of).filter(Path::isAbsolute);
        } catch (InvalidPathException e) {
            return Optional.empty();
        }
    }

    /**
     * Returns an intact entry, building it if need be, or nothing if there can be none.
     *
     * @param identity everything that its content depends on
     * @param builder fills an empty folder, and says whether it succeeded
     */
    public Optional<Path> entry(String kind, List<?> identity, Predicate<Path> builder) {
        if (folder.isEmpty()) {
            return Optional.empty();
        }
        String name = kind + "-" + UUID.nameUUIDFromBytes(identity.toString().getBytes(UTF_8));
        Path entry = folder.get().resolve(name);
        Lock lock = BUILDING.computeIfAbsent(name, key -> new ReentrantLock());
        try {
            lock.lockInterruptibly();
            try {
                return makePrivate(folder.get()) && (reuse(entry) || build(folder.get(), entry, builder))
                        ? Optional.of(entry)
                        : Optional.empty();
            } finally {
                lock.unlock();
            }
        } catch (IOException | UncheckedIOException | UnsupportedOperationException unusable) {
            return Optional.empty();
        } catch (InterruptedException e) {
            throw Workspace.cancelled();
        }
    }

    /** Returns whether the entry is still as it was built. A damaged header could compile to a wrong program. */
    public static boolean isIntact(Path entry) {
        try {
            return Files.isDirectory(entry, NOFOLLOW_LINKS)
                    && checksum(entry).equals(Files.readString(entry.resolve(CHECKSUM)));
        } catch (IOException | UncheckedIOException e) {
            return false;
        }
    }

    /** Returns the path, size and time of a program, which change when another version is installed. */
    public static List<?> identityOf(Path program) {
        return List.of(program, program.toFile().length(), program.toFile().lastModified());
    }

    /** Entries are executed, so nobody else may be able to write or replace them. */
    private static boolean makePrivate(Path folder) throws IOException {
        if (Platform.HERE == Platform.WINDOWS) {
            // The user's application data is private already.
            return Files.isDirectory(Files.createDirectories(folder), NOFOLLOW_LINKS);
        }
        Path parent = folder.resolve("..").normalize();
        if (Files.isSymbolicLink(parent)) {
            return false;
        }
        Files.createDirectories(folder, PosixFilePermissions.asFileAttribute(PRIVATE));
        if (Files.isSymbolicLink(folder)) {
            return false;
        }
        String user = System.getProperty("user.name", "");
        return Files.getOwner(folder).getName().equals(user)
                && Files.getOwner(parent).getName().equals(user)
                && PRIVATE.containsAll(Files.getPosixFilePermissions(folder))
                && !Files.getPosixFilePermissions(parent).contains(PosixFilePermission.OTHERS_WRITE);
    }

    private static boolean reuse(Path entry) {
        return isIntact(entry) && entry.toFile().setLastModified(System.currentTimeMillis());
    }

    private boolean build(Path folder, Path entry, Predicate<Path> builder) throws IOException {
        Path failure = Path.of(entry + ".failed");
        if (System.currentTimeMillis() - failure.toFile().lastModified() < REST_AFTER_FAILURE.toMillis()
                || folder.toFile().getUsableSpace() < maxBytes) {
            return false;
        }
        Scratch.remove(failure);
        Scratch.remove(entry);
        Path unfinished = Files.createTempDirectory(folder, "unfinished-");
        try {
            if (!succeeds(builder, unfinished)) {
                if (Files.exists(unfinished)) {
                    Files.createFile(failure);
                }
                return false;
            }
            Files.writeString(unfinished.resolve(CHECKSUM), checksum(unfinished));
            Files.move(unfinished, entry, StandardCopyOption.ATOMIC_MOVE);
            return true;
        } catch (IOException e) {
            // Another command may have finished the same entry first.
            return isIntact(entry);
        } finally {
            Scratch.remove(unfinished);
            trim(folder);
        }
    }

    private static boolean succeeds(Predicate<Path> builder, Path unfinished) {
        try {
            return builder.test(unfinished);
        } catch (MachineFault folderIsGoneOrFull) {
            return false;
        }
    }

    /** Removes what was used longest ago. An unfinished entry that a killed command left behind goes the same way. */
    private void trim(Path folder) throws IOException {
        record Use(Path entry, long time) {}
        List<Use> newestFirst = list(folder).stream()
                .map(entry -> new Use(entry, entry.toFile().lastModified()))
                .sorted(Comparator.comparingLong(Use::time).reversed())
                .toList();
        long bytes = 0;
        for (int i = 0; i < newestFirst.size(); i++) {
            Path entry = newestFirst.get(i).entry();
            bytes += list(entry).stream()
                    .mapToLong(file -> file.toFile().length())
                    .sum();
            if (i >= maxEntries || bytes > maxBytes) {
                Scratch.remove(entry);
            }
        }
    }

    private static String checksum(Path entry) throws IOException {
        CRC32 sum = new CRC32();
        byte[] buffer = new byte[1 << 16];
        for (Path file : list(entry)) {
            if (!Files.isRegularFile(file, NOFOLLOW_LINKS)) {
                throw new IOException(file + " is not a plain file");
            }
            if (!file.endsWith(CHECKSUM)) {
                sum.update(entry.relativize(file).toString().getBytes(UTF_8));
                try (InputStream in = Files.newInputStream(file, NOFOLLOW_LINKS)) {
                    for (int count = in.read(buffer); count > 0; count = in.read(buffer)) {
                        sum.update(buffer, 0, count);
                    }
                }
            }
        }
        return Long.toHexString(sum.getValue());
    }

    private static List<Path> list(Path folder) throws IOException {
        if (!Files.isDirectory(folder, NOFOLLOW_LINKS)) {
            return List.of();
        }
        try (Stream<Path> children = Files.list(folder)) {
            return children.sorted().toList();
        }
    }
}
