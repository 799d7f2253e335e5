package gichul.judge;

import gichul.text.Printable;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The mistakes that any problem invites, recognised from the outputs alone. Each must fit every case tried. */
final class OutputPatterns {
    private static final Pattern NUMBER = Pattern.compile("[-+]?\\d{1,40}(\\.\\d{0,40})?([eE][-+]?\\d{1,3})?");

    private final List<? extends Evidence<?>> all;
    private final List<? extends Evidence<?>> wrong;

    private OutputPatterns(List<? extends Evidence<?>> evidence) {
        all = evidence.stream().filter(one -> !one.trial().wasCutShort()).toList();
        wrong = all.stream().filter(one -> one.trial().failed()).toList();
    }

    static Optional<Diagnosis> match(List<? extends Evidence<?>> evidence) {
        OutputPatterns patterns = new OutputPatterns(evidence);
        boolean onlyWrongAnswers =
                patterns.wrong.stream().allMatch(one -> one.trial().answered());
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
        if (wrong.stream().allMatch(one -> surrounds(one, "(?s).*(?<![-\\d.])%s"))) {
            return Optional.of(Diagnosis.of("debug-output"));
        }
        if (wrong.stream().allMatch(one -> surrounds(one, "(?s)%s(?![\\d.eE]).*"))) {
            return Optional.of(Diagnosis.of("extra-output"));
        }
        return Optional.empty();
    }

    private static boolean surrounds(Evidence<?> one, String pattern) {
        return String.join(" ", one.actual())
                .matches(pattern.formatted(Pattern.quote(String.join(" ", one.expected()))));
    }

    private Optional<Diagnosis> ofValues() {
        if (all.stream().map(Evidence::actual).distinct().count() == 1
                && varied(wrong.stream().map(Evidence::expected))) {
            String constant = String.join(" ", all.get(0).actual());
            boolean isValue = constant.matches("(?i)(-?([\\d.e+]+|inf) ?){1,2}");
            return isValue ? Optional.of(Diagnosis.of("initial-value", constant)) : Optional.empty();
        }
        if (!all.stream().allMatch(OutputPatterns::isNumeric)) {
            return Optional.empty();
        }
        for (BigDecimal offset : List.of(BigDecimal.ONE, BigDecimal.ONE.negate())) {
            if (all.stream()
                    .flatMap(OutputPatterns::differences)
                    .allMatch(difference -> difference.compareTo(offset) == 0)) {
                return Optional.of(
                        Diagnosis.of("off-by-one", Judge.TEXTS.message(offset.signum() > 0 ? "one-more" : "one-less")));
            }
        }
        return constants();
    }

    /** Each value of the answer is right, or is replaced by a constant of its own whenever it is wrong. */
    private Optional<Diagnosis> constants() {
        List<String> constants = new ArrayList<>();
        boolean capped = true;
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
            outOfRange &= values.stream().allMatch(value -> value.right().compareTo(constant) < 0)
                    || values.stream().allMatch(value -> value.right().compareTo(constant) > 0);
        }
        // With one right answer among the failures, a cap cannot be told from any other way of missing it.
        boolean isCap = capped && varied(wrong.stream().map(Evidence::expected));
        return isCap || outOfRange
                ? Optional.of(Diagnosis.of(isCap ? "capped" : "initial-value", String.join(", ", constants)))
                : Optional.empty();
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
