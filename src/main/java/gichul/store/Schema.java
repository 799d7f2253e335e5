package gichul.store;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import org.sqlite.SQLiteConfig;

/** The tables, which docs/history.md describes. SQLite's {@code user_version} counts the upgrades that a file has had. */
final class Schema {
    /** A release adds an upgrade, and never edits one. Times are milliseconds since 1970. */
    private static final List<String> UPGRADES = List.of("""
            CREATE TABLE attempts (
                id INTEGER PRIMARY KEY AUTOINCREMENT,
                problem TEXT NOT NULL,
                time INTEGER NOT NULL,
                language TEXT NOT NULL,
                format TEXT NOT NULL,
                verdict TEXT NOT NULL,
                diagnosis TEXT,
                diagnosis_en TEXT,
                diagnosis_ko TEXT,
                fingerprint TEXT NOT NULL,
                code TEXT NOT NULL);
            CREATE TABLE drafts (
                key TEXT PRIMARY KEY,
                revision INTEGER NOT NULL UNIQUE,
                text TEXT NOT NULL);
            CREATE TABLE versions (
                id INTEGER PRIMARY KEY AUTOINCREMENT,
                key TEXT NOT NULL,
                time INTEGER NOT NULL,
                text TEXT NOT NULL);
            CREATE INDEX versions_by_key ON versions (key);
            CREATE TABLE mock_exams (
                id INTEGER PRIMARY KEY AUTOINCREMENT,
                started INTEGER NOT NULL,
                ends INTEGER NOT NULL,
                problems TEXT NOT NULL);
            CREATE TABLE mock_results (
                exam INTEGER NOT NULL,
                problem TEXT NOT NULL,
                result TEXT NOT NULL,
                PRIMARY KEY (exam, problem))""", """
            ALTER TABLE attempts ADD COLUMN rule TEXT;
            ALTER TABLE attempts ADD COLUMN rule_en TEXT;
            ALTER TABLE attempts ADD COLUMN rule_ko TEXT""", """
            ALTER TABLE attempts ADD COLUMN hidden INTEGER NOT NULL DEFAULT 0;
            CREATE TABLE counterexamples (
                attempt INTEGER PRIMARY KEY,
                input TEXT NOT NULL,
                expected TEXT NOT NULL,
                actual TEXT NOT NULL);
            CREATE TABLE results (
                problem TEXT PRIMARY KEY,
                attempt INTEGER NOT NULL,
                result TEXT NOT NULL)""");

    static final int VERSION = UPGRADES.size();

    private Schema() {}

    /** Returns a query for the attempts that a learner sees. Reading upgrades no file, since it may be read-only. */
    static String shownAttempts(Sql sql) throws SQLException {
        return switch (versionOf(sql)) {
            case 1 -> "SELECT *, NULL AS rule, NULL AS rule_en, NULL AS rule_ko FROM attempts";
            case 2 -> "SELECT * FROM attempts";
            default -> "SELECT * FROM attempts WHERE NOT hidden";
        };
    }

    static boolean hasFindings(Sql sql) throws SQLException {
        return versionOf(sql) > 2;
    }

    /** Returns whether an upgraded file has the tables and columns of a new store, as another program's file would not. */
    static boolean hasItsColumns(Sql sql) throws SQLException {
        try (Connection memory = new SQLiteConfig().createConnection("jdbc:sqlite::memory:")) {
            Sql fresh = new Sql(memory);
            upgrade(fresh, 0);
            return columns(sql).containsAll(columns(fresh));
        }
    }

    private static List<String> columns(Sql sql) throws SQLException {
        return sql.rows(
                "SELECT t.name || '.' || c.name FROM sqlite_master t, pragma_table_info(t.name) c WHERE t.type = 'table'",
                row -> row.getString(1));
    }

    static int versionOf(Sql sql) throws SQLException {
        return sql.rows("PRAGMA user_version", row -> row.getInt(1)).get(0);
    }

    /** Runs in the caller's transaction, so a file is upgraded wholly or not at all. */
    static void upgrade(Sql sql, int from) throws SQLException {
        for (int version = from; version < VERSION; version++) {
            for (String statement : UPGRADES.get(version).split(";", -1)) {
                sql.run(statement);
            }
            sql.run("PRAGMA user_version = " + (version + 1));
        }
    }
}
