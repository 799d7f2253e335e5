package gichul.judge.rules;

import gichul.contract.Case;
import gichul.contract.Format;
import gichul.text.Message;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A case that the program passes, and that is nearly the counterexample.
 *
 * @param changedLines the numbers of its lines that differ from the counterexample's, counted from 1
 * @param lacksTheRule whether a broken rule was named, and does not apply on it
 */
public record NearMiss(Sample sample, List<Integer> changedLines, boolean lacksTheRule) {
    private static final int FEW_LINES = 2;

    /**
     * Picks the nearest input that the program passes. One without the broken rule is preferred, if it is near enough.
     */
    static <I> Optional<NearMiss> among(
            List<Observation<I>> neighbours, Case<I> counterexample, OptionalInt brokenRule, Format format) {
        String failing = Sample.of(counterexample, format).input();
        return neighbours.stream()
                .filter(one -> !one.failed())
                .map(one -> {
                    Sample sample = Sample.of(one.tried(), format);
                    return new NearMiss(
                            sample,
                            changedLines(sample.input(), failing),
                            brokenRule.isPresent() && !one.has(brokenRule.getAsInt()));
                })
                .min(Comparator.comparing(
                                (NearMiss near) -> !near.lacksTheRule() || near.distanceTo(failing) > FEW_LINES)
                        .thenComparingInt(near -> near.distanceTo(failing)));
    }

    private int distanceTo(String failing) {
        return Math.max(
                changedLines.size(), changedLines(failing, sample.input()).size());
    }

    private static List<Integer> changedLines(String text, String compared) {
        List<String> lines = text.lines().toList();
        List<String> others = compared.lines().toList();
        return IntStream.range(0, lines.size())
                .filter(index -> index >= others.size() || !lines.get(index).equals(others.get(index)))
                .mapToObj(index -> index + 1)
                .toList();
    }

    public Message lead() {
        return RuleFindings.TEXTS.message(lacksTheRule ? "near.without" : "near");
    }

    /** Returns the input with a mark beside each line that differs. */
    public String marked() {
        List<String> lines = sample.input().lines().toList();
        return IntStream.range(0, lines.size())
                .mapToObj(index -> lines.get(index) + (changedLines.contains(index + 1) ? "   <" : "") + "\n")
                .collect(Collectors.joining());
    }
}
