package gichul.judge.slow;

import static gichul.judge.slow.Slowness.TEXTS;

import gichul.contract.Case;
import gichul.text.Message;
import gichul.text.Printable;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * A few lines about the input on which a program is slow.
 *
 * @param family the name of the family that made it, or empty
 * @param start its first lines, cut short and safe to show
 * @param isLong whether nobody would read it whole, so that this is shown in its place
 */
public record InputSummary(String family, Message text, List<String> start, boolean isLong) {
    private static final int SHORT_LINES = 12;
    private static final int SHORT_CHARACTERS = 400;
    private static final int START_LINES = 3;
    private static final int START_WIDTH = 72;

    /**
     * In the exam's format the input may hold several cases.
     *
     * @param sizes the problem's own summary of the input's sizes
     * @param isToBeRead whether it is the small example of a fault, which the learner will follow by hand
     */
    static <I> InputSummary of(String input, List<Case<I>> cases, Optional<Message> sizes, boolean isToBeRead) {
        String family = cases.size() > 1 ? "" : cases.get(0).family();
        long lines = input.lines().count();
        Message size = TEXTS.message("input.size", grouped(lines), grouped(input.length()));
        Message origin = cases.size() > 1
                ? TEXTS.message("input.cases", size, cases.size())
                : family.isEmpty()
                        ? TEXTS.message("input.alone", size)
                        : TEXTS.message("input.family", size, Printable.line(family));
        List<String> start = new ArrayList<>(input.lines()
                .limit(START_LINES)
                .map(line -> Printable.line(Printable.shortened(line, START_WIDTH)))
                .toList());
        if (lines > START_LINES) {
            start.add("…");
        }
        return new InputSummary(
                family,
                sizes.map(more -> TEXTS.message("both", origin, more)).orElse(origin),
                List.copyOf(start),
                !isToBeRead && (lines > SHORT_LINES || input.length() > SHORT_CHARACTERS));
    }

    private static String grouped(long number) {
        return String.format(Locale.ROOT, "%,d", number);
    }
}
