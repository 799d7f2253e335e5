package gichul.cli.judge;

import static java.util.stream.Collectors.joining;

import gichul.cli.terminal.Terminal;
import gichul.judge.report.Judgement;
import gichul.judge.run.Verdict;
import gichul.picture.Columns;
import gichul.picture.terminal.TextRenderer;
import gichul.text.Message;
import gichul.text.Texts;
import java.time.Duration;
import java.util.EnumMap;
import java.util.Map;

/** A folder's judgements, a row each, and then the members' table and the totals. Beside JSON only the totals appear, on standard error. */
public final class ResultTable implements Results {
    private static final Texts TEXTS = Batch.TEXTS;
    private static final int VERDICT_WIDTH = 22;

    private final Terminal terminal;
    private final TextRenderer renderer;
    private final MemberTable members;
    private final int skipped;
    private final boolean showsRows;
    private final long startNanos = System.nanoTime();
    private final Map<Verdict, Integer> counts = new EnumMap<>(Verdict.class);
    private int unjudged;

    public ResultTable(Terminal terminal, Submissions submissions, boolean showsRows) {
        this.terminal = terminal;
        this.showsRows = showsRows;
        members = new MemberTable(submissions);
        skipped = submissions.skipped();
        renderer = terminal.renderer();
    }

    @Override
    public void add(Judgement judgement) {
        if (showsRows) {
            if (counts.isEmpty()) {
                terminal.println(renderer.bold(row(
                        column("verdict"), column("problem"), column("format"), column("mistake"), column("file"))));
            }
            terminal.println(row(
                    JudgementText.painted(
                            judgement.verdict(), say(judgement.verdict().text()), renderer),
                    judgement.problem().shortName(),
                    say(TEXTS.message("format." + judgement.format().id())),
                    ShortCause.of(judgement, terminal.language()),
                    Places.of(judgement.source().name(), ShortCause.lineOf(judgement))));
        }
        members.add(judgement);
        counts.merge(judgement.verdict(), 1, Integer::sum);
    }

    @Override
    public void addUnjudged(Submission submission, Message reason) {
        unjudged++;
    }

    @Override
    public void finish() {
        String verdicts = counts.entrySet().stream()
                .map(count -> say(count.getKey().text()) + " " + count.getValue())
                .collect(joining(", "));
        Message totals = TEXTS.message(
                "totals",
                counts.values().stream().mapToInt(count -> count).sum(),
                Duration.ofNanos(System.nanoTime() - startNanos).toSeconds(),
                verdicts.isEmpty() ? "-" : verdicts,
                skipped,
                unjudged);
        if (showsRows) {
            members.lines(terminal.language(), terminal.width()).forEach(terminal::println);
            terminal.println("");
            terminal.println(totals);
        } else {
            terminal.note(totals);
        }
    }

    /** The file comes last, as its name is the one thing whose width has no bound. */
    private static String row(String verdict, String problem, String format, String mistake, String file) {
        return Columns.padded(verdict, VERDICT_WIDTH) + " " + Columns.padded(problem, 8) + Columns.padded(format, 7)
                + Columns.padded(mistake, ShortCause.MAX_WIDTH) + " " + file;
    }

    private String column(String key) {
        return say(TEXTS.message("column." + key));
    }

    private String say(Message message) {
        return message.in(terminal.language());
    }
}
