package gichul.cli.judge;

import gichul.cli.terminal.Terminal;
import gichul.picture.Columns;
import gichul.runner.language.Source;
import gichul.text.Message;
import gichul.text.Printable;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Prints the places in a source as {@code path:line}, which editors turn into links. The path is as the user gave it. */
record Places(Terminal terminal, Source source) {
    private static final String INDENT = "  ";

    /** Line 0 is one that is not known. */
    static String of(String path, int line) {
        return Printable.line(path) + (line > 0 ? ":" + line : "");
    }

    String of(int line) {
        return of(source.name(), line);
    }

    /**
     * Prints a remark after its place. A path may hold spaces and must not be broken, so the text is wrapped with
     * underscores where the place will stand.
     */
    void printAt(int line, Message text) {
        String place = line > 0 ? of(line) + ":" : "";
        String standIn = "_".repeat(Columns.of(place));
        List<String> lines = Columns.wrap(
                (standIn + " " + text.in(terminal.language())).strip(), terminal.width() - INDENT.length());
        terminal.println(INDENT + place + lines.get(0).substring(standIn.length()));
        lines.stream().skip(1).forEach(rest -> terminal.println(INDENT + rest));
    }

    /** Prints each line's place and its code. */
    void printLines(List<Integer> lines) {
        lines.stream().filter(line -> line > 0).forEach(line -> terminal.println(INDENT + withCode(line)));
    }

    String withCode(int line) {
        return of(line) + ": " + code(line);
    }

    String code(int line) {
        return Printable.line(Printable.shortened(source.line(line).orElse("").strip(), 200));
    }

    /** Rewrites the places in what a tool said: {@code a.c:3}, Visual Studio's {@code a.c(3)} and Python's {@code "a.py", line 3}. */
    String in(String said) {
        String name = Pattern.quote(source.shortName());
        return Pattern.compile("\"%1$s\", line (\\d{1,9})|(?<![^\\s(])%1$s(?::(\\d{1,9})|\\((\\d{1,9})(?:,\\d+)?\\))"
                        .formatted(name))
                .matcher(said)
                .replaceAll(place -> Matcher.quoteReplacement(of(lineIn(place))));
    }

    private static int lineIn(MatchResult place) {
        int group = place.group(1) != null ? 1 : place.group(2) != null ? 2 : 3;
        return Integer.parseInt(place.group(group));
    }
}
