package gichul.cli.judge;

import gichul.cli.terminal.Terminal;
import gichul.contract.Format;
import gichul.contract.Study;
import gichul.judge.boards.BoardComparison;
import gichul.judge.boards.DebugOutput;
import gichul.judge.diagnose.Counterexample;
import gichul.judge.locate.FixOutcome;
import gichul.judge.report.Judgement;
import gichul.judge.report.JudgementHtml;
import gichul.judge.run.Verdict;
import gichul.picture.Ink;
import gichul.picture.Scene;
import gichul.picture.terminal.TextRenderer;
import gichul.text.Excerpt;
import gichul.text.Message;
import gichul.text.Printable;
import gichul.text.UserError;
import java.util.Optional;
import java.util.function.Supplier;

/** A judgement in full, for a terminal. Control characters in the learner's text are spelled out. */
public final class JudgementText implements Results {
    private static final int MAX_LINES = 24;
    private static final int MAX_INPUT_LINES = 60;
    private static final int MAX_ERROR_LINES = 120;
    private static final String INDENT = "  ";

    private final Terminal terminal;
    private final TextRenderer renderer;
    private final ReplayCommand replay;
    private boolean first = true;

    public JudgementText(Terminal terminal, ReplayCommand replay) {
        this.terminal = terminal;
        this.replay = replay;
        renderer = terminal.renderer();
    }

    @Override
    public void add(Judgement judgement) {
        terminal.println((first ? "" : "\n")
                + painted(judgement.verdict(), say(judgement.headline()), renderer) + ": "
                + Printable.line(judgement.source().name())
                + " (" + say(judgement.problem().heading()) + ")");
        first = false;
        Places places = new Places(terminal, judgement.source());
        terminal.printWrapped("", judgement.summary());
        Optional<SlownessText> slow =
                judgement.slownessToShow().map(why -> new SlownessText(terminal, renderer, places, why));
        Optional<Counterexample> inFull = judgement.counterexample().filter(any -> !judgement.summarisesTheInput());
        inFull.ifPresent(found -> {
            terminal.println("");
            block(
                    "input",
                    found.command().map(wrong -> wrong.markedIn(found.input())).orElse(found.input()),
                    MAX_INPUT_LINES);
            block("expected", found.expected(), MAX_LINES);
            block("actual", found.actual().isBlank() ? say(Judgement.heading("nothing")) : found.actual(), MAX_LINES);
            found.difference().ifPresent(difference -> {
                terminal.println("\n" + renderer.bold(say(difference.heading())));
                difference.lines(terminal.language()).forEach(line -> terminal.println(INDENT + line));
            });
            found.command().ifPresent(wrong -> {
                terminal.println("");
                terminal.printWrapped("", wrong.text());
            });
            found.remark().ifPresent(remark -> {
                terminal.println("");
                terminal.printWrapped("", remark);
            });
        });
        DebugOutput debug = judgement.debugOutput();
        if (!debug.errors().isBlank()) {
            terminal.out().print(inFull.isEmpty() ? "\n" : "");
            block("stderr", places.in(debug.errors()), MAX_ERROR_LINES);
        }
        judgement.fault().ifPresent(fault -> {
            heading("error");
            atLine(judgement, fault.line(), fault.cause());
            // An exception with a single frame has just been shown in full.
            if (fault.details().lines().count() > (fault.line() > 0 ? 2 : 0)) {
                terminal.println("");
                quote(places.in(fault.details()), MAX_LINES);
            }
        });
        judgement.diagnosis().ifPresent(named -> {
            heading("mistake");
            places.printLines(named.text().lineNumbers());
            terminal.printWrapped(INDENT, named.text());
        });
        RulesText rules = new RulesText(terminal, renderer, judgement.rules());
        rules.printBroken();
        // For an accepted program the warnings come first, since they say why its slowness is explained at all.
        if (judgement.verdict() == Verdict.AC) {
            warnings(judgement);
        }
        slow.ifPresent(SlownessText::printFindings);
        if (judgement.summarisesTheInput()) {
            slow.orElseThrow().printInput();
            judgement
                    .counterexample()
                    .flatMap(Counterexample::remark)
                    .ifPresent(remark -> terminal.printWrapped(INDENT, remark));
        }
        if (judgement.verdict() != Verdict.AC) {
            warnings(judgement);
        }
        inFull.ifPresent(found -> {
            debug.boards().difference().ifPresent(boards -> heading("boards"));
            terminal.out()
                    .print(picture(debug.boards()
                            .difference()
                            .<Supplier<Scene>>map(boards -> () -> boards)
                            .orElse(found.picture())));
            judgement.momentToShow().ifPresent(moment -> rules.printMoment(moment, picture(moment.picture())));
            rules.printNearMiss();
            rules.printStatuses();
            debug.boards().note().ifPresent(note -> {
                terminal.println("\n" + renderer.bold(say(BoardComparison.TEXTS.message("heading"))));
                terminal.printWrapped(INDENT, note);
            });
        });
        judgement.counterexample().ifPresent(found -> {
            heading("replay");
            if (replay.needsSaving(found)) {
                terminal.printWrapped(INDENT, Batch.TEXTS.message("save-to-replay"));
            }
            command(replay.judging(judgement, found));
            nextSteps(judgement, found);
        });
        if (judgement.fix().status() != FixOutcome.Status.NOT_SEARCHED) {
            heading("fix");
            new FixesText(terminal).print(judgement.source(), judgement.fix());
        }
        judgement.usage().ifPresent(usage -> {
            if (judgement.verdict() != Verdict.AC || !judgement.warnings().isEmpty()) {
                terminal.println("");
            }
            terminal.printWrapped("", usage);
        });
    }

    private void warnings(Judgement judgement) {
        if (!judgement.warnings().isEmpty()) {
            heading("warnings");
            judgement.warnings().forEach(warning -> atLine(judgement, warning.line(), warning.text()));
        }
    }

    static String painted(Verdict verdict, String text, TextRenderer renderer) {
        return renderer.bold(renderer.paint(text, verdict == Verdict.AC ? Ink.GREEN : Ink.ALERT));
    }

    private String picture(Supplier<Scene> drawing) {
        Scene scene;
        try {
            scene = drawing.get();
        } catch (UserError tooLarge) {
            return "\n" + say(JudgementHtml.TEXTS.message("undrawn")) + "\n";
        }
        try {
            return scene.panels().isEmpty() ? "" : "\n" + renderer.render(scene);
        } catch (UserError tooLarge) {
            return "\n" + say(Batch.TEXTS.message("picture-in-report")) + "\n";
        }
    }

    private void nextSteps(Judgement judgement, Counterexample found) {
        DebugOutput debug = judgement.debugOutput();
        boolean invitesATrace = debug.boards().difference().isEmpty()
                && judgement.fix().fix().isEmpty()
                && !judgement.isOnlyItsLayoutWrong()
                && !judgement.summarisesTheInput()
                && judgement.format() != Format.EXAM
                && judgement.problem().isInCatalogue();
        if (judgement.invitesASearch() || invitesATrace) {
            heading("next");
        }
        if (judgement.invitesASearch()) {
            terminal.printWrapped(INDENT, Batch.TEXTS.message("try-fix"));
        }
        if (invitesATrace) {
            boolean isAStream = judgement.problem().study().stage() == Study.Stage.SECOND_PROBLEMS;
            terminal.printWrapped(
                    INDENT,
                    debug.boards().note().isPresent()
                            ? BoardComparison.TEXTS.message("by-hand")
                            : Batch.TEXTS.message(isAStream ? "try-trace.commands" : "try-trace"));
            command(replay.tracing(judgement, found));
        }
    }

    private void command(String line) {
        terminal.println(INDENT + Printable.line(line));
    }

    private void atLine(Judgement judgement, int line, Message text) {
        Places places = new Places(terminal, judgement.source());
        places.printAt(line, text);
        if (judgement.source().line(line).isPresent()) {
            terminal.println(INDENT + INDENT + line + " | " + places.code(line));
        }
    }

    private void heading(String key) {
        terminal.println("\n" + renderer.bold(say(Judgement.heading(key))));
    }

    private void block(String key, String text, int maxLines) {
        terminal.println(renderer.bold(say(Judgement.heading(key))));
        quote(text, maxLines);
    }

    private void quote(String text, int maxLines) {
        Excerpt.of(text, maxLines).lines().forEach(line -> terminal.println(INDENT + line));
    }

    private String say(Message message) {
        return message.in(terminal.language());
    }
}
