package gichul.store;

import gichul.runner.platform.DataFolder;
import gichul.runner.platform.Platform;
import gichul.text.MachineFault;
import gichul.text.Printable;
import gichul.text.Texts;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import org.sqlite.SQLiteConfig;

/**
 * The file that holds a learner's work. Each use is one transaction on a connection of its own, so any number of threads
 * and processes may share the file, and a killed one leaves it whole. Whatever goes wrong is a {@link MachineFault} of
 * one line, and then nothing has been changed.
 */
public record Store(Path folder) {
    static final Texts TEXTS = new Texts("store/messages");

    /** Programs that run many commands in one JVM, as the tests do, set this property in place of the variable. */
    public static final String FOLDER_PROPERTY = "gichul.home";

    private static final int WAIT_MILLISECONDS = 20_000;

    // These are SQLite's primary result codes.
    private static final int BUSY = 5;
    private static final int READ_ONLY = 8;
    private static final int CORRUPT = 11;
    private static final int FULL = 13;
    private static final int NOT_A_DATABASE = 26;

    /** What is done in one transaction. */
    @FunctionalInterface
    interface Work<T> {
        T on(Sql sql) throws SQLException;
    }

    /** Returns the user's own store. Nothing is opened or made until it is used. */
    public static Store usual() {
        String chosen = System.getProperty(FOLDER_PROPERTY);
        try {
            return new Store(chosen != null ? Path.of(chosen) : DataFolder.of(Platform.HERE, System.getenv()));
        } catch (InvalidPathException e) {
            throw new MachineFault(TEXTS.message("no-path", Printable.line(e.getInput())));
        }
    }

    public Path file() {
        return folder.resolve("gichul.db").toAbsolutePath();
    }

    public Attempts attempts() {
        return new Attempts(this);
    }

    public Findings findings() {
        return new Findings(this);
    }

    public Drafts drafts() {
        return new Drafts(this);
    }

    public MockExams mockExams() {
        return new MockExams(this);
    }

    /** Makes the store if there is none, and fails now if it cannot be written. */
    public void prepare() {
        write(sql -> true);
    }

    /** A store that does not exist holds nothing. Reading does not make it, and does not even load SQLite. */
    <T> List<T> read(Work<List<T>> work) {
        if (!Files.exists(file())) {
            return List.of();
        }
        try (Connection connection = connect()) {
            Sql sql = new Sql(connection);
            sql.run("BEGIN");
            return version(sql) == 0 ? List.of() : work.on(sql);
        } catch (SQLException e) {
            throw fault(e);
        }
    }

    /** Closing the connection rolls back whatever was not committed. */
    <T> T write(Work<T> work) {
        try {
            Files.createDirectories(folder);
        } catch (IOException e) {
            throw fault("no-folder", Printable.line(folder.toString()));
        }
        // On Windows, Files.isWritable guesses from a folder's access list, and may refuse one that can be written.
        if (!folder.toFile().canWrite()
                || (Files.exists(file()) && !file().toFile().canWrite())) {
            throw fault("read-only", "");
        }
        try (Connection connection = connect()) {
            Sql sql = new Sql(connection);
            // Two writers that had both begun by reading would wait for each other, so the lock is taken first.
            sql.run("BEGIN IMMEDIATE");
            Schema.upgrade(sql, version(sql));
            T result = work.on(sql);
            sql.run("COMMIT");
            return result;
        } catch (SQLException e) {
            throw fault(e);
        }
    }

    /** Writes a copy as of one moment into an empty file. SQLite does this only outside a transaction. */
    void copyInto(Path empty) {
        try (Connection connection = connect()) {
            new Sql(connection).run("VACUUM INTO ?", empty.toString());
        } catch (SQLException e) {
            throw e.getErrorCode() == FULL
                    ? new MachineFault(TEXTS.message("backup.full", Printable.line(String.valueOf(empty.getParent()))))
                    : fault(e);
        }
    }

    private Connection connect() throws SQLException {
        SqliteLibrary.load();
        SQLiteConfig config = new SQLiteConfig();
        config.setBusyTimeout(WAIT_MILLISECONDS);
        // Deleted code is overwritten, and not left in the file's free pages.
        config.setPragma(SQLiteConfig.Pragma.SECURE_DELETE, "true");
        // As a URI, a path may hold any character, even the question mark that would start the options.
        return config.createConnection("jdbc:sqlite:" + file().toUri().toASCIIString());
    }

    private int version(Sql sql) throws SQLException {
        int version = Schema.versionOf(sql);
        if (version > Schema.VERSION) {
            throw fault("newer", "");
        }
        boolean isForeign = version < 0
                || (version == 0
                        && !sql.rows("SELECT 1 FROM sqlite_master", row -> true).isEmpty());
        if (isForeign || isCutShort(sql)) {
            throw fault("damaged", "");
        }
        return version;
    }

    /** SQLite reads the missing bytes of a page as zeros, so a file that is cut short can look like an empty store. */
    private boolean isCutShort(Sql sql) throws SQLException {
        long bytes = file().toFile().length();
        // On a FAT disk under macOS, SQLite itself writes one byte to a new file.
        boolean isNew = bytes == 1 && Platform.HERE == Platform.MAC;
        return !isNew
                && bytes % sql.rows("PRAGMA page_size", row -> row.getInt(1)).get(0) != 0;
    }

    private MachineFault fault(SQLException e) {
        String key = switch (e.getErrorCode()) {
            case BUSY -> "busy";
            case READ_ONLY -> "read-only";
            case FULL -> "full";
            case CORRUPT, NOT_A_DATABASE -> "damaged";
            default -> "failed";
        };
        return fault(key, Printable.line(Printable.shortened(String.valueOf(e.getMessage()), 160)));
    }

    private MachineFault fault(String key, String detail) {
        return new MachineFault(TEXTS.message(key, Printable.line(file().toString()), detail));
    }
}
