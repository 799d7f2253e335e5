package gichul.judge.report;

import static gichul.picture.html.HtmlRenderer.escape;

import gichul.judge.boards.BoardComparison;
import gichul.judge.boards.DebugOutput;
import gichul.judge.diagnose.Counterexample;
import gichul.judge.diagnose.OutputDifference;
import gichul.judge.locate.FixOutcome;
import gichul.judge.run.Verdict;
import gichul.picture.Scene;
import gichul.picture.html.HtmlRenderer;
import gichul.text.Excerpt;
import gichul.text.Message;
import gichul.text.Printable;
import gichul.text.Texts;
import gichul.text.UserError;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/**
 * A judgement as part of a page. Everything that came from the learner is escaped.
 *
 * @param wording lets a page with controls of its own reword the advice that names a flag
 */
public record JudgementHtml(HtmlRenderer html, UnaryOperator<Message> wording) {
    public static final Texts TEXTS = new Texts("judge/report");
    private static final int MAX_LINES = 200;

    public JudgementHtml(HtmlRenderer html) {
        this(html, UnaryOperator.identity());
    }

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
        RulesHtml rules = new RulesHtml(html, judgement.rules());
        page.append(rules.broken());
        Optional<SlownessHtml> slow =
                judgement.slownessToShow().map(why -> new SlownessHtml(html, judgement.source(), why));
        // For an accepted program the warnings come first, since they say why there is anything to explain.
        page.append(judgement.verdict() == Verdict.AC ? warnings(judgement) : "");
        slow.ifPresent(why -> page.append(why.findings()));
        if (judgement.summarisesTheInput()) {
            page.append(slow.orElseThrow().input());
            judgement.counterexample().flatMap(Counterexample::remark).ifPresent(text -> page.append(paragraph(text)));
        } else {
            page.append(counterexample(judgement, rules));
        }
        if (!judgement.debugOutput().errors().isBlank()) {
            page.append(column("stderr", Excerpt.of(judgement.debugOutput().errors(), MAX_LINES)));
        }
        page.append(judgement.verdict() == Verdict.AC ? "" : warnings(judgement));
        page.append(judgement.summarisesTheInput() ? "" : rules.statuses());
        judgement
                .usage()
                .ifPresent(usage -> page.append("<p class=\"faint\">")
                        .append(html.text(usage))
                        .append("</p>\n"));
        return page.append("</section>\n").toString();
    }

    private String counterexample(Judgement judgement, RulesHtml rules) {
        StringBuilder page = new StringBuilder();
        judgement.counterexample().ifPresent(found -> page.append(texts(found)));
        DebugOutput debug = judgement.debugOutput();
        debug.boards()
                .difference()
                .ifPresent(boards -> page.append(heading("boards")).append(html.figure(boards)));
        judgement
                .counterexample()
                .filter(found -> debug.boards().difference().isEmpty())
                .ifPresent(found ->
                        page.append(picture(found.picture(), found.cases().size())));
        judgement.momentToShow().ifPresent(moment -> page.append(rules.moment(moment, picture(moment.picture(), 1))));
        page.append(rules.nearMiss());
        debug.boards()
                .note()
                .ifPresent(note -> page.append("<h2>" + html.text(BoardComparison.TEXTS.message("heading")) + "</h2>\n")
                        .append(paragraph(note)));
        return page.toString();
    }

    private String warnings(Judgement judgement) {
        return judgement.warnings().isEmpty()
                ? ""
                : judgement.warnings().stream()
                        .map(warning -> atLine(judgement, warning.line(), warning.text()))
                        .collect(Collectors.joining("", heading("warnings"), ""));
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
                + (found.cases().size() > 1 ? labelled(found.cases()) : inputColumn(input, found))
                + column("expected", Excerpt.of(found.expected(), MAX_LINES))
                + column("actual", Excerpt.of(actual, MAX_LINES))
                + "</div>\n"
                + (input.cut() || isAnyCut(found.cases()) ? paragraph(TEXTS.message("cut")) : "")
                + found.difference().map(this::difference).orElse("")
                + found.command().map(wrong -> paragraph(wrong.text())).orElse("")
                + found.remark().map(this::paragraph).orElse("");
    }

    /**
     * Highlights the wrong command without adding text, so the input can still be copied. An excerpt is not
     * highlighted, since its lines have other numbers.
     */
    private String inputColumn(Excerpt input, Counterexample found) {
        if (found.command().isEmpty() || input.cut()) {
            return column("input", input);
        }
        List<String> lines =
                new ArrayList<>(input.lines().stream().map(HtmlRenderer::escape).toList());
        int wrong = found.command().get().line() - 1;
        lines.set(wrong, "<mark>" + lines.get(wrong) + "</mark>");
        return "<div>" + heading("input") + "<pre tabindex=\"0\">" + String.join("\n", lines) + "</pre>\n</div>";
    }

    private String difference(OutputDifference first) {
        return "<h2>" + html.text(first.heading()) + "</h2>\n" + pre(String.join("\n", first.lines(html.language())));
    }

    /** In the exam's format nothing in the input shows where one case ends and the next begins. */
    private String labelled(List<String> cases) {
        StringBuilder column = new StringBuilder("<div>" + heading("input") + pre(Integer.toString(cases.size())));
        for (int number = 1; number <= cases.size(); number++) {
            column.append("<p class=\"case faint\">" + html.text(TEXTS.message("case", number)) + "</p>")
                    .append(pre(String.join(
                            "\n", excerpt(cases.get(number - 1), cases).lines())));
        }
        return column + "</div>";
    }

    private static Excerpt excerpt(String one, List<String> cases) {
        return Excerpt.of(one, Math.max(4, MAX_LINES / cases.size()));
    }

    private static boolean isAnyCut(List<String> cases) {
        return cases.stream().anyMatch(one -> excerpt(one, cases).cut());
    }

    private String picture(Supplier<Scene> drawing, int cases) {
        try {
            Scene scene = drawing.get();
            if (scene.panels().isEmpty()) {
                return "";
            }
            return (cases > 1 ? paragraph(TEXTS.message("pictured", cases)) : "") + html.figure(scene);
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
        return "<p>" + html.text(wording.apply(text)) + "</p>\n";
    }

    private static String pre(String text) {
        return "<pre tabindex=\"0\">" + escape(text.stripTrailing()) + "</pre>\n";
    }
}
