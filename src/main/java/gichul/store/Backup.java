package gichul.store;

import gichul.text.MachineFault;
import gichul.text.Printable;
import gichul.text.UserError;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.UUID;

/** A copy of a whole store in one file, which another store can take in. */
public record Backup(Path file) {
    /**
     * What a restoring added.
     *
     * @param clashes the drafts that differed from the store's own, and so became earlier versions
     */
    public record Restored(int attempts, int drafts, int versions, int exams, int clashes) {}

    /** Writes the file whole or not at all, and never over another. */
    public void save(Store store) {
        if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
            throw refusal("backup.exists");
        }
        if (isEmpty(store)) {
            throw new UserError(Store.TEXTS.message(
                    "backup.nothing", Printable.line(store.file().toString())));
        }
        Path unfinished = file.toAbsolutePath().resolveSibling(".gichul-" + UUID.randomUUID() + ".tmp");
        try {
            Files.createFile(unfinished);
            store.copyInto(unfinished);
            Files.move(unfinished, file);
        } catch (FileAlreadyExistsException e) {
            throw refusal("backup.exists");
        } catch (IOException e) {
            throw refusal("backup.unwritable");
        } finally {
            discard(unfinished);
        }
    }

    /** Merges the file into the store in one transaction. It works on a copy, since an older file must be upgraded first. */
    public Restored restore(Store store) {
        if (!Files.isRegularFile(file) || !Files.isReadable(file)) {
            throw refusal("backup.unreadable");
        }
        Store copy = new Store(scratchFolder());
        // Unlike a copy of a path, a copy of a stream can be written even if the backup is read-only.
        try (InputStream bytes = Files.newInputStream(file)) {
            Files.copy(bytes, copy.file());
            upgradeOrRefuse(copy);
            return store.write(sql -> new Merge(sql).takeIn(copy.file()));
        } catch (IOException e) {
            throw notCopied(e);
        } finally {
            discard(copy.file());
            discard(copy.folder());
        }
    }

    private Path scratchFolder() {
        try {
            return Files.createTempDirectory("gichul-restore");
        } catch (IOException e) {
            throw notCopied(e);
        }
    }

    private void upgradeOrRefuse(Store copy) {
        try {
            if (isEmpty(copy) || !copy.write(Backup::isSound)) {
                throw refusal("backup.foreign");
            }
            // Reading the attempts throws if one has a verdict that gichul does not know.
            copy.attempts().all();
        } catch (IllegalArgumentException unknownVerdict) {
            throw refusal("backup.foreign");
        } catch (MachineFault fault) {
            throw switch (fault.reason().key()) {
                case "newer" -> refusal("backup.newer");
                case "damaged", "failed" -> refusal("backup.foreign");
                default -> fault;
            };
        }
    }

    private static boolean isSound(Sql sql) throws SQLException {
        return sql.rows("PRAGMA integrity_check", row -> row.getString(1)).equals(List.of("ok"))
                && Schema.hasItsColumns(sql);
    }

    private static boolean isEmpty(Store store) {
        return store.read(sql -> List.of(true)).isEmpty();
    }

    private static void discard(Path temporary) {
        try {
            Files.deleteIfExists(temporary);
        } catch (IOException e) {
            temporary.toFile().deleteOnExit();
        }
    }

    private MachineFault notCopied(IOException e) {
        return new MachineFault(Store.TEXTS.message(
                "backup.not-copied", Printable.line(file.toString()), Printable.line(e.toString())));
    }

    private UserError refusal(String key) {
        return new UserError(Store.TEXTS.message(key, Printable.line(file.toString())));
    }
}
