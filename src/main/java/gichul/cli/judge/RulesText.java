package gichul.cli.judge;

import gichul.cli.terminal.Terminal;
import gichul.judge.rules.BrokenRule;
import gichul.judge.rules.Moment;
import gichul.judge.rules.RuleFindings;
import gichul.judge.rules.RuleStatus;
import gichul.picture.Columns;
import gichul.picture.Ink;
import gichul.picture.terminal.TextRenderer;
import gichul.text.Excerpt;
import gichul.text.Message;
import gichul.text.Printable;
import gichul.text.Texts;
import java.util.List;
import java.util.stream.Stream;

/** What the rule checks found, for a terminal. */
record RulesText(Terminal terminal, TextRenderer renderer, RuleFindings found) {
    private static final Texts TEXTS = RuleFindings.TEXTS;
    private static final String INDENT = "  ";
    private static final int MAX_INPUT_LINES = 60;

    void printBroken() {
        found.broken().ifPresent(first -> {
            heading("heading.broken");
            print(first, TEXTS.message("breaks"), first.counts());
        });
        found.second().ifPresent(second -> {
            terminal.println("");
            print(second, TEXTS.message("breaks-too"), TEXTS.message("among-the-rest", second.counts()));
        });
    }

    private void print(BrokenRule broken, Message lead, Message counts) {
        prose(lead);
        wrapped(broken.rule().text(), 2 * INDENT.length())
                .forEach(line -> terminal.println(INDENT + INDENT + renderer.bold(line)));
        prose(counts);
        broken.together().ifPresent(this::prose);
        prose(TEXTS.message("task-says", broken.rule().clause()));
    }

    /** Takes the moment's picture as it has been drawn. */
    void printMoment(Moment moment, String picture) {
        heading("heading.moment");
        prose(moment.lead());
        terminal.out().print(picture);
        if (!moment.used().isEmpty()) {
            terminal.println("");
            prose(TEXTS.message("used"));
            moment.used()
                    .forEach(use -> item(
                            "-", 1, TEXTS.message("use", use.step(), use.rule().text())));
        }
    }

    void printNearMiss() {
        found.nearMiss().ifPresent(near -> {
            heading("heading.near");
            prose(near.lead());
            Excerpt.of(near.marked(), MAX_INPUT_LINES)
                    .lines()
                    .forEach(line -> terminal.println(INDENT + INDENT + line));
            prose(TEXTS.message(
                    "near.answer",
                    Printable.shortened(near.sample().answer().strip().replace("\n", " / "), 200)));
        });
    }

    void printStatuses() {
        if (!found.knowsAnyStatus()) {
            return;
        }
        heading("heading.all");
        prose(found.progress());
        int width = Columns.widest(Stream.of(RuleStatus.Status.values())
                .map(status -> say(status.text()))
                .toList());
        for (RuleStatus one : found.statuses()) {
            Ink ink = switch (one.status()) {
                case FAILS -> Ink.ALERT;
                case UNKNOWN -> Ink.FAINT;
                case HOLDS -> Ink.GREEN;
            };
            item(
                    renderer.paint(Columns.padded(say(one.status().text()), width), ink),
                    width,
                    one.rule().text());
        }
    }

    private void item(String label, int labelWidth, Message text) {
        List<String> lines = wrapped(text, INDENT.length() + labelWidth + 1);
        terminal.println(INDENT + label + " " + lines.get(0));
        lines.stream().skip(1).forEach(line -> terminal.println(INDENT + " ".repeat(labelWidth + 1) + line));
    }

    private void heading(String key) {
        terminal.println("\n" + renderer.bold(say(TEXTS.message(key))));
    }

    private void prose(Message text) {
        terminal.printWrapped(INDENT, text);
    }

    private List<String> wrapped(Message text, int margin) {
        return Columns.wrap(say(text), terminal.width() - margin);
    }

    private String say(Message message) {
        return message.in(terminal.language());
    }
}
