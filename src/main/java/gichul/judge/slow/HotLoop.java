package gichul.judge.slow;

import gichul.profile.Profile;
import gichul.source.Kind;
import gichul.source.Node;
import gichul.source.ParsedProgram;
import gichul.text.LineNumbers;
import gichul.text.Message;
import java.util.Comparator;
import java.util.Optional;
import java.util.regex.Pattern;

/** A loop whose lines together take most of the time. No single line is then at fault: the loop runs too often. */
public record HotLoop(int firstLine, int lastLine, long percent) {
    private static final double MOST = 0.7;

    private static final Pattern READING =
            Pattern.compile("\\bcin\\s*>>|\\b(scanf|input|read[lL]ine|nextToken|nextInt)\\s*\\(");

    /**
     * Returns the innermost such loop, or nothing if one line alone takes most of the time. A loop that reads the input, as
     * that over the commands does, cannot go round less often, so it is never blamed.
     */
    static Optional<HotLoop> in(ParsedProgram program, Profile profile) {
        if (profile.lines().stream().anyMatch(hot -> hot.share() >= MOST)) {
            return Optional.empty();
        }
        return program.root()
                .all()
                .filter(loop -> loop.is(Kind.LOOP) && profile.shareOf(loop) >= MOST)
                .min(Comparator.comparingInt((Node loop) -> loop.end - loop.start))
                .filter(loop -> !READING.matcher(loop.text()).find())
                .map(loop -> new HotLoop(loop.line, loop.lastLine(), Math.round(100 * profile.shareOf(loop))));
    }

    public Message text() {
        return Slowness.TEXTS.message("loop", LineNumbers.of(firstLine), lastLine, percent);
    }
}
