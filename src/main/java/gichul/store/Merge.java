package gichul.store;

import java.nio.file.Path;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Adds to a store whatever another store holds and it lacks. Both have the latest tables, and the caller holds the
 * transaction.
 */
final class Merge {
    /** The keys of a mock exam's drafts start with its id, which may be another in this store. */
    private static final Pattern OF_AN_EXAM = Pattern.compile("mock-(\\d{1,18}):");

    private static final String ATTEMPT_COLUMNS = """
            problem, time, language, format, verdict, diagnosis, diagnosis_en, diagnosis_ko,
            rule, rule_en, rule_ko, fingerprint, code, hidden""";

    private final Sql sql;

    private record Text(String key, long time, String text) {}

    Merge(Sql sql) {
        this.sql = sql;
    }

    Backup.Restored takeIn(Path other) throws SQLException {
        sql.run("ATTACH ? AS other", other.toString());
        int attempts = count("attempts");
        int drafts = count("drafts");
        int versions = count("versions");
        int exams = count("mock_exams");
        takeAttempts();
        Map<Long, Long> examIds = takeExams();
        for (Text version : texts("SELECT key, time, text FROM other.versions ORDER BY id", examIds)) {
            addVersion(version);
        }
        int versionsTaken = count("versions");
        for (Text draft : texts(
                "SELECT key, %d, text FROM other.drafts ORDER BY revision".formatted(System.currentTimeMillis()),
                examIds)) {
            takeDraft(draft);
        }
        return new Backup.Restored(
                count("attempts") - attempts,
                count("drafts") - drafts,
                versionsTaken - versions,
                count("mock_exams") - exams,
                count("versions") - versionsTaken);
    }

    private void takeAttempts() throws SQLException {
        Map<Long, Long> ids = takeRows("attempts", "problem, time, language, format, fingerprint", ATTEMPT_COLUMNS);
        for (Map.Entry<Long, Long> id : ids.entrySet()) {
            sql.run("""
                    INSERT OR IGNORE INTO main.counterexamples
                    SELECT ?, input, expected, actual FROM other.counterexamples WHERE attempt = ?""", id.getValue(), id.getKey());
            // Of two results for a problem, that of the later attempt stands.
            sql.run("""
                    INSERT INTO main.results SELECT problem, ?, result FROM other.results WHERE attempt = ?
                    ON CONFLICT (problem) DO UPDATE SET attempt = excluded.attempt, result = excluded.result
                    WHERE (SELECT time FROM main.attempts WHERE id = excluded.attempt)
                        > (SELECT time FROM main.attempts WHERE id = results.attempt)""", id.getValue(), id.getKey());
        }
    }

    private Map<Long, Long> takeExams() throws SQLException {
        Map<Long, Long> ids = takeRows("mock_exams", "started, problems", "started, ends, problems");
        for (Map.Entry<Long, Long> id : ids.entrySet()) {
            // An exam that was handed in on either machine is over.
            sql.run(
                    "UPDATE main.mock_exams SET ends = min(ends, (SELECT ends FROM other.mock_exams WHERE id = ?)) WHERE id = ?",
                    id.getKey(),
                    id.getValue());
            sql.run(
                    "INSERT OR IGNORE INTO main.mock_results SELECT ?, problem, result FROM other.mock_results WHERE exam = ?",
                    id.getValue(),
                    id.getKey());
        }
        return ids;
    }

    /**
     * Adds the rows that this store lacks, going by the columns of {@code identity}, and returns each row's id here by its id
     * there. A row keeps its id unless this store has used it.
     */
    private Map<Long, Long> takeRows(String table, String identity, String columns) throws SQLException {
        Map<String, Long> here = new HashMap<>();
        identities("main." + table, identity).forEach(row -> here.put(row.getKey(), row.getValue()));
        String insert = """
                INSERT INTO main.%1$s (id, %2$s)
                SELECT iif(id > (SELECT coalesce(max(seq), 0) FROM main.sqlite_sequence WHERE name = '%1$s'), id, NULL), %2$s
                FROM other.%1$s WHERE id = ? RETURNING id""".formatted(table, columns);
        Map<Long, Long> ids = new HashMap<>();
        for (Map.Entry<String, Long> there : identities("other." + table, identity)) {
            Long id = here.get(there.getKey());
            if (id == null) {
                id = sql.rows(insert, row -> row.getLong(1), there.getValue()).get(0);
            }
            ids.put(there.getValue(), id);
        }
        return ids;
    }

    private List<Map.Entry<String, Long>> identities(String table, String identity) throws SQLException {
        return sql.rows(
                "SELECT json_array(%s), id FROM %s ORDER BY id".formatted(identity, table),
                row -> Map.entry(row.getString(1), row.getLong(2)));
    }

    private List<Text> texts(String query, Map<Long, Long> examIds) throws SQLException {
        return sql.rows(query, row -> new Text(keyHere(row.getString(1), examIds), row.getLong(2), row.getString(3)));
    }

    private static String keyHere(String key, Map<Long, Long> examIds) {
        Matcher exam = OF_AN_EXAM.matcher(key);
        Long id = exam.lookingAt() ? examIds.get(Long.valueOf(exam.group(1))) : null;
        return id == null ? key : "mock-" + id + ":" + key.substring(exam.end());
    }

    /** A draft has no time to tell which is the newer, so the store's own stands. */
    private void takeDraft(Text draft) throws SQLException {
        List<String> own = sql.rows("SELECT text FROM main.drafts WHERE key = ?", row -> row.getString(1), draft.key());
        if (own.isEmpty()) {
            sql.run(
                    "INSERT INTO main.drafts SELECT ?, coalesce(max(revision), 0) + 1, ? FROM main.drafts",
                    draft.key(),
                    draft.text());
        } else if (!own.contains(draft.text()) && !draft.text().isBlank()) {
            addVersion(draft);
        }
    }

    private void addVersion(Text version) throws SQLException {
        sql.run("""
                INSERT INTO main.versions (key, time, text) SELECT ?1, ?2, ?3
                WHERE NOT EXISTS (SELECT 1 FROM main.versions WHERE key = ?1 AND text = ?3)""", version.key(), version.time(), version.text());
    }

    private int count(String table) throws SQLException {
        return sql.rows("SELECT count(*) FROM main." + table, row -> row.getInt(1))
                .get(0);
    }
}
