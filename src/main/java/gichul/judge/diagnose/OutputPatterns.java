package gichul.judge.diagnose;

import gichul.judge.run.Evidence;
import gichul.judge.run.JudgeTexts;
import gichul.text.Printable;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The mistakes that can be made on any problem, recognised from the outputs alone. Each must fit every case tried. */
final class OutputPatterns {
    private static final Pattern NUMBER = Pattern.compile("[-+]?\\d{1,40}(\\.\\d{0,40})?([eE][-+]?\\d{1,3})?");

    private static final int MANY_ANSWERS = 20;

    /** On a few tiny inputs, which may be all that a slow machine finished, almost any fault prints one constant. */
    private static final int ENOUGH_FOR_A_CONSTANT = 50;

    private final List<? extends Evidence<?>> all;
    private final List<? extends Evidence<?>> wrong;

    private OutputPatterns(List<? extends Evidence<?>> evidence) {
        all = evidence.stream().filter(one -> !one.result().wasCutShort()).toList();
        wrong = all.stream().filter(one -> one.result().failed()).toList();
    }

    static Optional<Diagnosis> match(List<? extends Evidence<?>> evidence) {
        OutputPatterns patterns = new OutputPatterns(evidence);
        boolean onlyWrongAnswers =
                patterns.wrong.stream().allMatch(one -> one.result().answered());
        return onlyWrongAnswers && patterns.wrong.size() >= Evidence.SEVERAL
                ? patterns.ofText().or(patterns::ofValues)
                : Optional.empty();
    }

    private Optional<Diagnosis> ofText() {
        if (wrong.stream().allMatch(one -> one.actual().isEmpty())) {
            return Optional.of(Diagnosis.of("no-output"));
        }
        // Only in the exam's format can the values be right and the answer wrong.
        if (wrong.stream().allMatch(one -> one.actual().equals(one.expected()))) {
            return Optional.of(Diagnosis.of("label-missing"));
        }
        if (wrong.stream()
                .allMatch(one -> isNumeric(one) && differences(one).allMatch(difference -> difference.signum() == 0))) {
            String example = Printable.line(String.join(" ", wrong.get(0).actual()));
            return Optional.of(Diagnosis.of(
                    "float-output", example, String.join(" ", wrong.get(0).expected())));
        }
        if (wrong.stream().allMatch(one -> surrounds(one, "(?s).*(?<![-\\d.])%s")) || hasDigitsInFront()) {
            return Optional.of(Diagnosis.of("debug-output"));
        }
        if (wrong.stream().allMatch(one -> surrounds(one, "(?s)%s(?![\\d.eE]).*"))) {
            return Optional.of(Diagnosis.of("extra-output"));
        }
        return Optional.empty();
    }

    /**
     * A debug digit that is printed with no line break joins the front of the answer. It can be told from a wrong
     * number only if it is there on every case.
     */
    private boolean hasDigitsInFront() {
        return wrong.size() == all.size()
                && all.stream().allMatch(one -> surrounds(one, "(?s).*\\d%s"))
                && varied(all.stream().map(Evidence::expected))
                && (!all.stream().allMatch(OutputPatterns::isNumeric)
                        || all.stream()
                                        .map(one -> differences(one).toList())
                                        .distinct()
                                        .count()
                                > 1);
    }

    private static boolean surrounds(Evidence<?> one, String pattern) {
        return String.join(" ", one.actual())
                .matches(pattern.formatted(Pattern.quote(String.join(" ", one.expected()))));
    }

    private Optional<Diagnosis> ofValues() {
        if (!all.stream().allMatch(OutputPatterns::isNumeric)) {
            return Optional.empty();
        }
        for (BigDecimal offset : List.of(BigDecimal.ONE, BigDecimal.ONE.negate())) {
            if (all.stream()
                    .flatMap(OutputPatterns::differences)
                    .allMatch(difference -> difference.compareTo(offset) == 0)) {
                return Optional.of(
                        Diagnosis.of("off-by-one", JudgeTexts.message(offset.signum() > 0 ? "one-more" : "one-less")));
            }
        }
        boolean oneShape =
                all.stream().map(one -> one.expected().size()).distinct().count() == 1;
        return oneShape && all.size() >= ENOUGH_FOR_A_CONSTANT ? constants() : Optional.empty();
    }

    /**
     * Recognises an answer in which each value is either right or one fixed constant. Each position may have its own
     * constant.
     */
    private Optional<Diagnosis> constants() {
        List<String> constants = new ArrayList<>();
        boolean capped = true;
        boolean sometimesCapped = true;
        boolean outOfRange = true;
        for (int position = 0; position < all.get(0).expected().size(); position++) {
            int at = position;
            List<Values> values = all.stream()
                    .map(one -> new Values(
                            one.actual().get(at), new BigDecimal(one.expected().get(at))))
                    .toList();
            List<Values> differing = values.stream()
                    .filter(value -> value.printed().compareTo(value.right()) != 0)
                    .toList();
            if (differing.isEmpty()) {
                continue;
            }
            BigDecimal constant = differing.get(0).printed();
            if (differing.stream().anyMatch(value -> value.printed().compareTo(constant) != 0)) {
                return Optional.empty();
            }
            constants.add(differing.get(0).text());
            capped &= values.stream()
                            .allMatch(value ->
                                    value.printed().compareTo(value.right().min(constant)) == 0)
                    || values.stream()
                            .allMatch(value ->
                                    value.printed().compareTo(value.right().max(constant)) == 0);
            sometimesCapped &=
                    stopsOnlyPast(constant, 1, values, differing) || stopsOnlyPast(constant, -1, values, differing);
            outOfRange &= values.stream().allMatch(value -> value.right().compareTo(constant) < 0)
                    || values.stream().allMatch(value -> value.right().compareTo(constant) > 0);
        }
        // If all the failing cases have the same right answer, printing a constant on them is no evidence of a cap.
        boolean manyAnswers = varied(wrong.stream().map(Evidence::expected));
        String shown = String.join(", ", constants);
        if (capped && manyAnswers) {
            return Optional.of(Diagnosis.of("capped", shown));
        }
        if (outOfRange) {
            return Optional.of(Diagnosis.of("initial-value", shown));
        }
        return sometimesCapped && manyAnswers
                ? Optional.of(new Diagnosis(
                        "capped", Diagnosis.of("capped").name(), JudgeTexts.message("capped-on-one-branch", shown)))
                : Optional.empty();
    }

    /**
     * Returns whether the program is wrong only where the right value lies beyond the constant on this side, while most
     * right values, and many different ones, lie on the other side. That keeps a program that just prints 0 when it
     * goes wrong from being called capped.
     */
    private static boolean stopsOnlyPast(BigDecimal constant, int side, List<Values> all, List<Values> differing) {
        List<BigDecimal> within = all.stream()
                .map(Values::right)
                .filter(right -> right.compareTo(constant) == -side)
                .toList();
        return differing.stream().allMatch(value -> value.right().compareTo(constant) == side)
                && within.size() > all.size() / 2
                && within.stream().distinct().count() >= MANY_ANSWERS;
    }

    private record Values(String text, BigDecimal right) {
        BigDecimal printed() {
            return new BigDecimal(text);
        }
    }

    private static boolean varied(Stream<List<String>> answers) {
        return answers.distinct().count() > 1;
    }

    private static boolean isNumeric(Evidence<?> one) {
        return one.actual().size() == one.expected().size()
                && Stream.concat(one.actual().stream(), one.expected().stream()).allMatch(NUMBER.asMatchPredicate());
    }

    private static Stream<BigDecimal> differences(Evidence<?> one) {
        List<String> actual = one.actual();
        List<String> expected = one.expected();
        return IntStream.range(0, actual.size())
                .mapToObj(at -> new BigDecimal(actual.get(at)).subtract(new BigDecimal(expected.get(at))));
    }
}
