package gichul.cli.judge;

import gichul.cli.terminal.Terminal;
import gichul.judge.locate.FixOutcome;
import gichul.judge.report.Judgement;
import gichul.picture.Ink;
import gichul.picture.terminal.TextRenderer;
import gichul.runner.language.Source;
import gichul.text.Printable;
import java.util.LinkedHashMap;
import java.util.Map;

/** {@code --fix} in a terminal: the lines to look at, and the edit. For a folder, the edits follow its table. */
public final class FixesText implements Results {
    private static final String INDENT = "  ";

    private final Terminal terminal;
    private final TextRenderer renderer;
    private final Map<Source, FixOutcome> found = new LinkedHashMap<>();

    public FixesText(Terminal terminal) {
        this.terminal = terminal;
        renderer = terminal.renderer();
    }

    @Override
    public void add(Judgement judgement) {
        if (judgement.fix().status() != FixOutcome.Status.NOT_SEARCHED) {
            found.put(judgement.source(), judgement.fix());
        }
    }

    @Override
    public void finish() {
        found.forEach((source, outcome) -> {
            terminal.println("\n" + renderer.bold(Printable.line(source.name())));
            print(source, outcome);
        });
    }

    void print(Source source, FixOutcome outcome) {
        new Places(terminal, source).printLines(outcome.text().lineNumbers());
        terminal.printWrapped(INDENT, outcome.text());
        outcome.fix().ifPresent(fix -> {
            terminal.println("");
            for (String line : fix.shownLines()) {
                String shown = Printable.line(Printable.shortened(line.replace("\t", "    "), 200));
                Ink ink = line.startsWith("+") ? Ink.GREEN : line.startsWith("-") ? Ink.ALERT : Ink.FAINT;
                terminal.println(INDENT + INDENT + renderer.paint(shown, ink));
            }
            terminal.println("");
            terminal.printWrapped(INDENT, FixOutcome.caveat());
        });
    }
}
