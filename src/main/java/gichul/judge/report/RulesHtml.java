package gichul.judge.report;

import static gichul.picture.html.HtmlRenderer.escape;

import gichul.contract.TaskRule;
import gichul.judge.rules.BrokenRule;
import gichul.judge.rules.Moment;
import gichul.judge.rules.RuleFindings;
import gichul.judge.rules.RuleStatus;
import gichul.judge.rules.Sample;
import gichul.picture.html.HtmlRenderer;
import gichul.text.Message;
import gichul.text.Texts;
import java.util.Optional;
import java.util.stream.Collectors;

/** What the rule checks found, as parts of a page. The local page adds its buttons to each element of the class "rule". */
record RulesHtml(HtmlRenderer html, RuleFindings found) {
    private static final Texts TEXTS = RuleFindings.TEXTS;

    String broken() {
        return found.broken()
                        .map(first ->
                                heading("heading.broken") + broken(first, TEXTS.message("breaks"), first.counts()))
                        .orElse("")
                + found.second()
                        .map(second -> broken(
                                second, TEXTS.message("breaks-too"), TEXTS.message("among-the-rest", second.counts())))
                        .orElse("");
    }

    private String broken(BrokenRule broken, Message lead, Message counts) {
        Optional<Sample> smallest = found.statuses().stream()
                .filter(one -> one.rule().equals(broken.rule()))
                .flatMap(one -> one.smallest().stream())
                .findFirst();
        return "<div class=\"rule broken\"" + data(broken.rule(), smallest) + ">" + paragraph(lead)
                + "<p><strong>" + html.text(broken.rule().text()) + "</strong></p>\n" + paragraph(counts)
                + broken.together().map(this::paragraph).orElse("") + "</div>\n";
    }

    /** {@code figure} is the moment's picture, already rendered. */
    String moment(Moment moment, String figure) {
        String used = moment.used().stream()
                .map(use -> "<li>"
                        + html.text(TEXTS.message("use", use.step(), use.rule().text())) + "</li>\n")
                .collect(Collectors.joining());
        return heading("heading.moment")
                + paragraph(moment.lead())
                + figure
                + (used.isEmpty() ? "" : paragraph(TEXTS.message("used")) + "<ul>" + used + "</ul>\n");
    }

    String nearMiss() {
        return found.nearMiss()
                .map(near -> heading("heading.near") + paragraph(near.lead()) + "<div class=\"near-miss\">"
                        + columns(near.marked(), near.sample().answer()) + "</div>\n")
                .orElse("");
    }

    String statuses() {
        if (!found.knowsAnyStatus()) {
            return "";
        }
        return heading("heading.all") + paragraph(found.progress()) + "<div class=\"rules\">\n"
                + found.statuses().stream().map(this::status).collect(Collectors.joining()) + "</div>\n";
    }

    private String status(RuleStatus one) {
        return "<details class=\"rule\"" + data(one.rule(), one.smallest()) + "><summary><b class=\""
                + one.status().id() + "\">" + html.text(one.status().text()) + "</b> <span>"
                + html.text(one.rule().text()) + "</span></summary>\n"
                + paragraph(TEXTS.message("task-says", one.rule().clause()))
                + one.smallest()
                        .map(sample -> columns(sample.input(), sample.answer()))
                        .orElse("")
                + "</details>\n";
    }

    private String data(TaskRule rule, Optional<Sample> smallest) {
        return " data-rule=\"%s\" data-clause=\"%s\" data-input=\"%s\""
                .formatted(
                        escape(rule.id()),
                        escape(rule.clause().in(html.language())),
                        escape(smallest.map(Sample::input).orElse("")));
    }

    private String columns(String input, String answer) {
        return "<div class=\"columns\">" + column("input", input) + column("expected", answer) + "</div>\n";
    }

    private String column(String key, String text) {
        return "<div><h3>" + html.text(Judgement.heading(key)) + "</h3><pre tabindex=\"0\">"
                + escape(text.stripTrailing()) + "</pre></div>";
    }

    private String heading(String key) {
        return "<h2>" + html.text(TEXTS.message(key)) + "</h2>\n";
    }

    private String paragraph(Message text) {
        return "<p>" + html.text(text) + "</p>\n";
    }
}
