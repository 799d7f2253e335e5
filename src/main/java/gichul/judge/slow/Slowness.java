package gichul.judge.slow;

import gichul.profile.Profile;
import gichul.text.LineNumbers;
import gichul.text.Message;
import gichul.text.Texts;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;

/**
 * What was found out about a program that needs too much time or memory.
 *
 * @param lines those that take the time, the largest share first
 * @param memoryLine where the most memory is taken, if memory is what it lacks
 * @param loop the loop that takes the time, where neither one line nor a habit does
 * @param cures the kinds of command such that leaving out any one of them makes the program quick
 */
public record Slowness(
        Trouble trouble,
        List<Profile.HotLine> lines,
        OptionalInt memoryLine,
        Optional<Cause> cause,
        Optional<HotLoop> loop,
        Optional<Growth> growth,
        List<Message> cures,
        InputSummary input) {
    public static final Texts TEXTS = new Texts("judge/slow");

    /** Why the program was looked at. */
    public enum Trouble {
        /** It timed out, or was warned that it may. */
        TIME,
        /** It passed the memory limit. */
        MEMORY,
        /** It was warned that it may pass the online judge's memory limit. */
        MEMORY_WARNING,
        /** It timed out in an endless loop or while waiting. The judgement says that already, so none of this is shown. */
        NO_END;

        boolean isOfMemory() {
            return this == MEMORY || this == MEMORY_WARNING;
        }
    }

    /** A known habit, the line that shows it, and the words for it. */
    public record Cause(SlowHabit habit, int line, Message text) {}

    public Message heading() {
        return TEXTS.message(trouble.isOfMemory() ? "heading.memory" : "heading.time");
    }

    /** If the trouble is memory, the lines that take the time would only distract. */
    public List<Profile.HotLine> linesToShow() {
        return trouble.isOfMemory() ? List.of() : lines;
    }

    /** Returns the sentences that follow the lines. */
    public List<Message> notes() {
        return Stream.of(
                        cause.map(found -> TEXTS.message("cause", LineNumbers.of(found.line()), found.text())),
                        loop.map(HotLoop::text),
                        growth.map(Growth::text),
                        cures.stream()
                                .reduce((one, other) -> TEXTS.message("and", one, other))
                                .map(kinds -> TEXTS.message(cures.size() == 1 ? "cured" : "cured.several", kinds)))
                .flatMap(Optional::stream)
                .toList();
    }

    public boolean hasFindings() {
        return !linesToShow().isEmpty() || memoryLine.isPresent() || !notes().isEmpty();
    }

    /** Returns all of it as one paragraph. */
    public Message text() {
        return Stream.of(
                        linesToShow().stream().limit(1).map(hot -> TEXTS.message("hottest", hot.line(), hot.percent())),
                        memoryLine.stream().mapToObj(line -> TEXTS.message("memory.at", line)),
                        notes().stream(),
                        Stream.of(input.text()))
                .flatMap(sentences -> sentences)
                .reduce((one, next) -> TEXTS.message("both", one, next))
                .orElseThrow();
    }
}
