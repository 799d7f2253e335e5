package gichul.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import gichul.contract.Facts;
import gichul.contract.Problem;
import gichul.judge.diagnose.Diagnosis;
import gichul.judge.report.Judgement;
import gichul.judge.rules.BrokenRule;
import gichul.judge.run.Verdict;
import gichul.own.OwnParts;
import gichul.own.OwnProblem;
import gichul.problems.ProblemNames;
import gichul.text.Language;
import gichul.text.Message;
import gichul.text.UserError;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;

/** The stored attempts. */
public record Attempts(Store store) {
    /**
     * Returns the name under which a problem's work is stored. A learner's own {@code gears} gets another name, so that
     * it does not count as the listed problem.
     */
    public static String nameOf(Facts problem) {
        boolean borrowsAName =
                !problem.isInCatalogue() && ProblemNames.find(problem.id()).isPresent();
        return borrowsAName ? "own-" + problem.id() : problem.id();
    }

    /** A problem without a folder has no name of its own, so it is given one by what it is made of. */
    public static String nameOf(OwnParts parts) {
        return parts.fingerprint().map(print -> "own-" + print).orElseGet(() -> nameOf(parts.facts()));
    }

    public static String nameOf(Problem<?> problem) {
        return problem instanceof OwnProblem own ? nameOf(own.parts()) : nameOf(problem.facts());
    }

    /** Returns whether the problem's last attempt is this same program. */
    public boolean endsWith(String problem, Judgement judgement) {
        return store.read(sql -> sql.rows(
                        """
                        SELECT language = ? AND format = ? AND code = ? FROM (%s)
                        WHERE problem = ? ORDER BY time DESC, id DESC LIMIT 1""".formatted(Schema.shownAttempts(sql)),
                        row -> row.getBoolean(1),
                        judgement.source().language().id(),
                        judgement.format().id(),
                        judgement.source().text(),
                        problem))
                .contains(true);
    }

    public long add(String problem, Judgement judgement) {
        Optional<Attempt.Mistake> mistake = judgement.diagnosis().map(Attempts::mistakeOf);
        long id = add(
                problem,
                judgement.source().language().id(),
                judgement.format().id(),
                judgement.verdict(),
                mistake,
                judgement.rules().broken().map(BrokenRule::rule).map(rule -> named(rule.id(), rule.text())),
                judgement.source().text());
        judgement.counterexample().ifPresent(found -> store.findings().addCounterexample(id, found));
        return id;
    }

    /** The time is read under the lock, so that the order of the ids is that of the times. */
    public long add(
            String problem,
            String language,
            String format,
            Verdict verdict,
            Optional<Attempt.Mistake> mistake,
            Optional<Attempt.Mistake> rule,
            String code) {
        return store.write(sql -> sql.rows(
                        """
                        INSERT INTO attempts
                            (problem, time, language, format, verdict, diagnosis, diagnosis_en, diagnosis_ko,
                             rule, rule_en, rule_ko, fingerprint, code)
                        VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id""",
                        row -> row.getLong(1),
                        problem,
                        System.currentTimeMillis(),
                        language,
                        format,
                        verdict.name(),
                        mistake.map(Attempt.Mistake::id).orElse(null),
                        mistake.map(Attempt.Mistake::english).orElse(null),
                        mistake.map(Attempt.Mistake::korean).orElse(null),
                        rule.map(Attempt.Mistake::id).orElse(null),
                        rule.map(Attempt.Mistake::english).orElse(null),
                        rule.map(Attempt.Mistake::korean).orElse(null),
                        UUID.nameUUIDFromBytes(code.getBytes(UTF_8)).toString(),
                        code)
                .get(0));
    }

    /**
     * A diagnosis of two mistakes, or of one that explains only some failures, is stored under the plain name of its
     * first mistake.
     */
    private static Attempt.Mistake mistakeOf(Diagnosis diagnosis) {
        Message name = diagnosis.name().arguments().stream()
                .filter(Message.class::isInstance)
                .map(Message.class::cast)
                .filter(plain -> diagnosis.partial() || diagnosis.second().isPresent())
                .findFirst()
                .orElse(diagnosis.name());
        return named(diagnosis.id(), name);
    }

    private static Attempt.Mistake named(String id, Message name) {
        return new Attempt.Mistake(id, name.in(Language.ENGLISH), name.in(Language.KOREAN));
    }

    /** Returns the attempts, the oldest first. One that was restored may be older than its id suggests. */
    public List<Attempt> all() {
        return store.read(sql -> sql.rows("""
                SELECT id, problem, time, language, format, verdict, diagnosis, diagnosis_en, diagnosis_ko,
                    rule, rule_en, rule_ko, fingerprint
                FROM (%s) ORDER BY time, id""".formatted(Schema.shownAttempts(sql)), Attempts::attemptIn));
    }

    private static Attempt attemptIn(ResultSet row) throws SQLException {
        return new Attempt(
                row.getLong("id"),
                row.getString("problem"),
                Instant.ofEpochMilli(row.getLong("time")),
                row.getString("language"),
                row.getString("format"),
                Verdict.valueOf(row.getString("verdict")),
                namedIn(row, "diagnosis"),
                namedIn(row, "rule"),
                row.getString("fingerprint"));
    }

    private static Optional<Attempt.Mistake> namedIn(ResultSet row, String column) throws SQLException {
        String id = row.getString(column);
        return id == null
                ? Optional.empty()
                : Optional.of(new Attempt.Mistake(id, row.getString(column + "_en"), row.getString(column + "_ko")));
    }

    /** Returns the code of each attempt that is still there. */
    public Map<Long, String> codes(List<Attempt> attempts) {
        return store
                .read(sql -> sql.rows(
                        "SELECT id, code FROM attempts WHERE id IN (SELECT value FROM json_each(?))",
                        row -> Map.entry(row.getLong(1), row.getString(2)),
                        idsOf(attempts)))
                .stream()
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    public String code(long id) {
        return store
                .read(sql -> sql.rows("SELECT code FROM attempts WHERE id = ?", row -> row.getString(1), id))
                .stream()
                .findFirst()
                .orElseThrow(() -> missing(id));
    }

    public static UserError missing(long id) {
        return new UserError(Store.TEXTS.message("no-attempt", id));
    }

    /** Takes an attempt out of every list and count, or puts it back. */
    public void hide(long id, boolean hidden) {
        store.write(sql -> {
            sql.run("UPDATE attempts SET hidden = ? WHERE id = ?", hidden ? 1 : 0, id);
            return true;
        });
    }

    /** Deletes these attempts for good, and all the hidden ones too. */
    public void delete(List<Attempt> attempts) {
        store.write(sql -> {
            sql.run("DELETE FROM attempts WHERE hidden OR id IN (SELECT value FROM json_each(?))", idsOf(attempts));
            sql.run("DELETE FROM counterexamples WHERE attempt NOT IN (SELECT id FROM attempts)");
            sql.run("DELETE FROM results WHERE attempt NOT IN (SELECT id FROM attempts)");
            return true;
        });
    }

    /** A list of numbers prints as a JSON array. */
    private static String idsOf(List<Attempt> attempts) {
        return attempts.stream().map(Attempt::id).toList().toString();
    }
}
