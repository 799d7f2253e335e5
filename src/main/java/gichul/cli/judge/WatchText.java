package gichul.cli.judge;

import gichul.cli.terminal.Json;
import gichul.cli.terminal.Terminal;
import gichul.contract.TaskRule;
import gichul.judge.Retrial;
import gichul.judge.report.Judgement;
import gichul.judge.report.JudgementJson;
import gichul.judge.rules.RuleStatus;
import gichul.picture.Columns;
import gichul.picture.terminal.TextRenderer;
import gichul.text.Message;
import gichul.text.Printable;
import gichul.text.Texts;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a watch prints. With {@code json}, standard output gets one line for each judging, and the words go to standard error. */
public record WatchText(Terminal terminal, ReplayCommand replay, boolean json) {
    private static final Texts TEXTS = Batch.TEXTS;
    private static final String INDENT = "  ";
    private static final int SHOWN_INPUT = 50;

    /** Only a few rules are named, since a fault in a basic rule fails the cases of all the others too. */
    private static final int MAX_RULES_AT_ONCE = 3;

    /** The keys that a watch adds to a judgement's. */
    private record Changes(List<RetriedJson> earlier, List<RuleJson> changedRules) {}

    private record RetriedJson(
            String input, String verdict, @Nullable String rule) {}

    private record RuleJson(String id, String text, String status) {}

    void printStart(String file, boolean cancelsAnother) {
        String time = DateTimeFormatter.ofPattern("HH:mm:ss").format(LocalTime.now(ZoneId.systemDefault()));
        heading(TEXTS.message(cancelsAnother ? "watch.restart" : "watch.start", time, Printable.line(file)));
    }

    void printRetrial(Retrial.Outcome outcome, EarlierFindings earlier) {
        List<Retrial.Retried> news = earlier.add(outcome);
        if (!outcome.retried().isEmpty()) {
            long passing =
                    outcome.retried().stream().filter(Retrial.Retried::passes).count();
            line(say(TEXTS.message("watch.earlier", passing, outcome.retried().size())));
        }
        for (Retrial.Retried one : news) {
            Message status =
                    one.passes() ? TEXTS.message("watch.passes") : one.verdict().text();
            String input =
                    Printable.shortened(one.input().text().strip(), SHOWN_INPUT).replace("\n", " / ");
            line(INDENT + JudgementText.painted(one.verdict(), say(status), renderer()) + ": " + Printable.line(input));
            earlier.ruleOf(one.input())
                    .ifPresent(rule -> prose(INDENT + INDENT, TEXTS.message("watch.its-rule", rule.text())));
        }
        List<TaskRule> spoilt = outcome.noLongerPassing();
        if (!spoilt.isEmpty()) {
            prose("", TEXTS.message("watch.spoilt", spoilt.size()));
            spoilt.stream().limit(MAX_RULES_AT_ONCE).forEach(rule -> prose(INDENT + INDENT, rule.text()));
        }
        if (spoilt.size() > MAX_RULES_AT_ONCE) {
            prose(INDENT + INDENT, TEXTS.message("watch.more", spoilt.size() - MAX_RULES_AT_ONCE));
        }
    }

    void printJudgement(Judgement judgement, List<Retrial.Retried> retried, List<RuleStatus> changed) {
        if (json) {
            terminal.printJson(
                    Json.joined(JudgementJson.of(judgement, terminal.language()), changes(retried, changed)));
            return;
        }
        line("");
        new JudgementText(terminal, replay).add(judgement);
        if (!changed.isEmpty()) {
            heading(TEXTS.message("watch.changed"));
            changed.forEach(now -> prose(
                    INDENT,
                    TEXTS.message("watch.now-" + now.status().id(), now.rule().text())));
        }
    }

    private Changes changes(List<Retrial.Retried> retried, List<RuleStatus> changed) {
        return new Changes(
                retried.stream()
                        .map(one -> new RetriedJson(
                                one.input().text(),
                                one.verdict().name(),
                                one.input().rule().orElse(null)))
                        .toList(),
                changed.stream()
                        .map(now -> new RuleJson(
                                now.rule().id(),
                                say(now.rule().text()),
                                now.status().id()))
                        .toList());
    }

    private void heading(Message text) {
        line("\n" + renderer().bold(say(text)));
    }

    private void prose(String indent, Message text) {
        Columns.wrap(say(text), terminal.width() - indent.length()).forEach(part -> line(indent + part));
    }

    private void line(String text) {
        (json ? terminal.err() : terminal.out()).print(text + "\n");
    }

    private TextRenderer renderer() {
        return new TextRenderer(terminal.language(), terminal.width(), !json && terminal.hasColour());
    }

    private String say(Message message) {
        return message.in(terminal.language());
    }
}
