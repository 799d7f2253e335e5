package gichul.profile;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import gichul.source.Node;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;

/**
 * Where one run of a program spent its time and its memory.
 *
 * @param lines all that took any of the time, the largest share first
 * @param memoryLine where the most memory was taken, if that was asked for and one line stands out
 */
public record Profile(List<HotLine> lines, OptionalInt memoryLine) {
    public static final Profile NONE = new Profile(List.of(), OptionalInt.empty());

    /** Fewer samples than this say nothing. */
    private static final int MIN_SAMPLES = 20;

    private static final double MIN_SHARE = 0.03;
    private static final int MAX_LINES = 5;

    /** A line of the learner's source, with its share of the time from 0 to 1. */
    public record HotLine(int line, double share) {
        public long percent() {
            return Math.round(100 * share);
        }
    }

    /** Each sample is the line at which the program was found. */
    static List<HotLine> linesOf(List<Integer> samples) {
        if (samples.size() < MIN_SAMPLES) {
            return List.of();
        }
        // The shares are rounded down, so that they never add up to more than 1.
        return samples.stream().collect(groupingBy(line -> line, counting())).entrySet().stream()
                .map(count ->
                        new HotLine(count.getKey(), Math.floor(1000.0 * count.getValue() / samples.size()) / 1000))
                .sorted(Comparator.comparingDouble(HotLine::share).reversed().thenComparingInt(HotLine::line))
                .toList();
    }

    /** Returns the few lines that are worth showing. */
    public List<HotLine> hottest() {
        return lines.stream()
                .filter(hot -> hot.share() >= MIN_SHARE || hot.equals(lines.get(0)))
                .limit(MAX_LINES)
                .toList();
    }

    /** Returns the share of the time that the lines of this part of the program took, without the functions that it calls. */
    public double shareOf(Node part) {
        int lastLine = part.lastLine();
        return lines.stream()
                .filter(hot -> part.line <= hot.line() && hot.line() <= lastLine)
                .mapToDouble(HotLine::share)
                .sum();
    }
}
