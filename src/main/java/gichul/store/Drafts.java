package gichul.store;

import com.google.gson.Gson;
import gichul.text.Printable;
import gichul.text.UserError;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;

/** The texts that the page edits, each under a key, with the earlier versions that were set aside. */
public record Drafts(Store store) {
    /**
     * The {@code base} of a text that is imported from a browser's storage. Such a text never replaces a stored one.
     */
    public static final long IMPORTED = -1;

    private static final int PREVIEW_CHARACTERS = 2000;

    /** Every save takes the next revision of the whole store, so one number tells a tab what it has yet to see. */
    public record Draft(String key, long revision, String text) {}

    /** {@code clashed} says that the store held another text. The text that lost is now the newest earlier version. */
    public record Saved(Draft draft, boolean clashed) {}

    /** An earlier text, of which only the start is given. Its time is in milliseconds since 1970. */
    public record Version(long id, String key, long time, int lines, String start) {}

    /** Returns the drafts that were saved after a revision, in the order of their saving. */
    public List<Draft> since(long revision) {
        return store.read(sql ->
                sql.rows("SELECT * FROM drafts WHERE revision > ? ORDER BY revision", Drafts::draftIn, revision));
    }

    /**
     * Saves a text that was edited from the revision {@code base}. If another text was saved since then, that one
     * becomes an earlier version.
     */
    public Saved save(String key, String text, long base) {
        return store.write(sql -> {
            Optional<Draft> stored = sql.rows("SELECT * FROM drafts WHERE key = ?", Drafts::draftIn, key).stream()
                    .findFirst();
            if (stored.isPresent() && stored.get().text().equals(text)) {
                return new Saved(stored.get(), false);
            }
            Optional<Draft> unseen = stored.filter(
                    other -> other.revision() != base && !other.text().isBlank());
            if (unseen.isPresent() && base == IMPORTED) {
                keep(sql, key, text);
                return new Saved(unseen.get(), !text.isBlank());
            }
            if (unseen.isPresent()) {
                keep(sql, key, unseen.get().text());
            }
            long revision = sql.rows("SELECT coalesce(max(revision), 0) + 1 FROM drafts", row -> row.getLong(1))
                    .get(0);
            sql.run("INSERT OR REPLACE INTO drafts VALUES (?, ?, ?)", key, revision, text);
            return new Saved(new Draft(key, revision, text), unseen.isPresent());
        });
    }

    /** Sets a text aside as the newest of a draft's earlier versions. */
    public void keep(String key, String text) {
        store.write(sql -> {
            keep(sql, key, text);
            return true;
        });
    }

    private static void keep(Sql sql, String key, String text) throws SQLException {
        if (!text.isBlank()) {
            sql.run("DELETE FROM versions WHERE key = ? AND text = ?", key, text);
            sql.run("INSERT INTO versions (key, time, text) VALUES (?, ?, ?)", key, System.currentTimeMillis(), text);
        }
    }

    /** Returns the newest few earlier versions of these drafts, among those with an id below {@code before}. */
    public List<Version> versions(List<String> keys, long before, int most) {
        return store.read(sql -> sql.rows("""
                SELECT * FROM versions WHERE key IN (SELECT value FROM json_each(?)) AND id < ?
                ORDER BY id DESC LIMIT ?""", Drafts::versionIn, new Gson().toJson(keys), before, most));
    }

    public String version(long id) {
        return store
                .read(sql -> sql.rows("SELECT text FROM versions WHERE id = ?", row -> row.getString(1), id))
                .stream()
                .findFirst()
                .orElseThrow(() -> new UserError(Store.TEXTS.message("no-version")));
    }

    private static Draft draftIn(ResultSet row) throws SQLException {
        return new Draft(row.getString("key"), row.getLong("revision"), row.getString("text"));
    }

    private static Version versionIn(ResultSet row) throws SQLException {
        String text = row.getString("text");
        return new Version(
                row.getLong("id"),
                row.getString("key"),
                row.getLong("time"),
                (int) text.lines().count(),
                Printable.shortened(text, PREVIEW_CHARACTERS));
    }
}
