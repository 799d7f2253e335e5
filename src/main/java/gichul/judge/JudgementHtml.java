package gichul.judge;

import static gichul.picture.html.HtmlRenderer.escape;

import gichul.picture.Scene;
import gichul.picture.html.HtmlRenderer;
import gichul.text.Excerpt;
import gichul.text.Message;
import gichul.text.Printable;
import gichul.text.Texts;
import gichul.text.UserError;
import java.util.stream.Collectors;

/** A judgement as part of a page. Everything that came from the learner is escaped. */
public record JudgementHtml(HtmlRenderer html) {
    public static final Texts TEXTS = new Texts("judge/report");
    private static final int MAX_LINES = 200;

    public String section(Judgement judgement) {
        StringBuilder page = new StringBuilder("<section class=\"judgement\">\n");
        page.append("<h1 class=\"%s\">%s</h1>\n"
                .formatted(judgement.verdict() == Verdict.AC ? "good" : "alert", html.text(judgement.headline())));
        page.append("<p class=\"faint\">%s · %s</p>\n"
                .formatted(
                        escape(judgement.source().name()),
                        html.text(judgement.problem().heading())));
        page.append(paragraph(judgement.summary()));
        if (judgement.fix().status() != FixOutcome.Status.NOT_SEARCHED) {
            page.append(fix(judgement));
        }
        judgement.diagnosis().ifPresent(named -> page.append(heading("mistake")).append(paragraph(named.text())));
        judgement
                .fault()
                .ifPresent(fault -> page.append(heading("error"))
                        .append(atLine(judgement, fault.line(), fault.cause()))
                        .append(fault.details().isBlank() ? "" : pre(fault.details())));
        judgement.counterexample().ifPresent(found -> page.append(texts(found)));
        DebugOutput debug = judgement.debugOutput();
        debug.firstDifference()
                .ifPresent(boards -> page.append(heading("boards")).append(html.figure(boards)));
        judgement
                .counterexample()
                .filter(found -> debug.firstDifference().isEmpty())
                .ifPresent(found -> page.append(picture(found)));
        if (!debug.errors().isBlank()) {
            page.append(column("stderr", Excerpt.of(debug.errors(), MAX_LINES)));
        }
        if (!judgement.warnings().isEmpty()) {
            page.append(heading("warnings"));
            judgement.warnings().forEach(warning -> page.append(atLine(judgement, warning.line(), warning.text())));
        }
        judgement
                .usage()
                .ifPresent(usage -> page.append("<p class=\"faint\">")
                        .append(html.text(usage))
                        .append("</p>\n"));
        return page.append("</section>\n").toString();
    }

    /** The lines come first, and the edit only on a click, so that the learner may still find it alone. */
    private String fix(Judgement judgement) {
        String found = judgement
                .fix()
                .fix()
                .map(fix -> pre(fix.lines().stream()
                                .map(line -> line + " | "
                                        + judgement
                                                .source()
                                                .line(line)
                                                .orElse("")
                                                .strip())
                                .collect(Collectors.joining("\n")))
                        + "<details><summary>" + html.text(TEXTS.message("show-edit")) + "</summary>\n"
                        + pre(String.join("\n", fix.shownLines())) + paragraph(FixOutcome.caveat()) + "</details>\n")
                .orElse("");
        return "<div class=\"fix\">" + heading("fix")
                + paragraph(judgement.fix().text()) + found + "</div>\n";
    }

    private String texts(Counterexample found) {
        Excerpt input = Excerpt.of(found.input(), MAX_LINES);
        String actual = found.actual().isBlank() ? Judgement.heading("nothing").in(html.language()) : found.actual();
        return "<div class=\"columns\">"
                + column("input", input)
                + column("expected", Excerpt.of(found.expected(), MAX_LINES))
                + column("actual", Excerpt.of(actual, MAX_LINES))
                + "</div>\n"
                + (input.cut() ? paragraph(TEXTS.message("cut")) : "")
                + found.difference().map(this::difference).orElse("")
                + found.remark().map(this::paragraph).orElse("");
    }

    private String difference(OutputDifference first) {
        return "<h2>" + html.text(first.heading()) + "</h2>\n" + pre(String.join("\n", first.lines(html.language())));
    }

    private String picture(Counterexample found) {
        try {
            Scene scene = found.picture().get();
            return scene.panels().isEmpty() ? "" : html.figure(scene);
        } catch (UserError tooLarge) {
            return paragraph(TEXTS.message("undrawn"));
        }
    }

    private String atLine(Judgement judgement, int line, Message text) {
        return paragraph(Judgement.at(line, text))
                + judgement
                        .source()
                        .line(line)
                        .map(code -> pre(Printable.shortened(code.strip(), 200)))
                        .orElse("");
    }

    private String column(String key, Excerpt text) {
        return "<div>" + heading(key) + pre(String.join("\n", text.lines())) + "</div>";
    }

    private String heading(String key) {
        return "<h2>" + html.text(Judgement.heading(key)) + "</h2>\n";
    }

    private String paragraph(Message text) {
        return "<p>" + html.text(text) + "</p>\n";
    }

    private static String pre(String text) {
        return "<pre tabindex=\"0\">" + escape(text.stripTrailing()) + "</pre>\n";
    }
}
