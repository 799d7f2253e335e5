package gichul.cli.judge;

import static gichul.judge.slow.Slowness.TEXTS;

import gichul.cli.terminal.Terminal;
import gichul.judge.slow.Slowness;
import gichul.picture.terminal.TextRenderer;
import gichul.profile.Profile;
import gichul.text.Message;
import java.util.List;

/** Why a program is slow, for a terminal. */
record SlownessText(Terminal terminal, TextRenderer renderer, Places places, Slowness slowness) {
    private static final String INDENT = "  ";

    void printFindings() {
        if (!slowness.hasFindings()) {
            return;
        }
        heading(slowness.heading());
        for (Profile.HotLine hot : slowness.linesToShow()) {
            terminal.println(INDENT + rightAligned(hot.percent() + "%", 4) + INDENT + places.withCode(hot.line()));
        }
        slowness.memoryLine().ifPresent(line -> {
            terminal.printWrapped(INDENT, TEXTS.message("memory.at", line));
            terminal.println(INDENT + INDENT + places.withCode(line));
        });
        if (!slowness.linesToShow().isEmpty() && !slowness.notes().isEmpty()) {
            terminal.println("");
        }
        List<Integer> shown =
                slowness.linesToShow().stream().map(Profile.HotLine::line).toList();
        for (Message note : slowness.notes()) {
            places.printLines(note.lineNumbers().stream()
                    .filter(line -> !shown.contains(line))
                    .toList());
            terminal.printWrapped(INDENT, note);
        }
    }

    void printInput() {
        heading(TEXTS.message("heading.input"));
        terminal.printWrapped(INDENT, slowness.input().text());
        slowness.input().start().forEach(line -> terminal.println(INDENT + INDENT + line));
    }

    private static String rightAligned(String text, int width) {
        return " ".repeat(Math.max(0, width - text.length())) + text;
    }

    private void heading(Message text) {
        terminal.println("\n" + renderer.bold(text.in(terminal.language())));
    }
}
