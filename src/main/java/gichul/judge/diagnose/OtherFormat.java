package gichul.judge.diagnose;

import gichul.contract.Case;
import gichul.contract.Format;
import gichul.judge.run.CaseRunner;
import gichul.judge.run.Evidence;
import gichul.judge.run.RunResult;
import gichul.judge.run.Suite;
import gichul.runner.language.Source;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Recognises a failing program that was written for the format that it is not being judged in. */
final class OtherFormat {
    private OtherFormat() {}

    static <I> Optional<Diagnosis> hint(Suite<I> suite, Source source, CaseRunner<I> runner) {
        if (suite.problem().hasTheExamsFormat()) {
            return Optional.empty();
        }
        boolean mentionsLabel = Pattern.compile("[\"']#").matcher(source.text()).find();
        List<Case<I>> sample = suite.cases().stream()
                .filter(one -> !one.answer().equals("0"))
                .limit(Evidence.SEVERAL)
                .toList();
        if (suite.format() == Format.SINGLE) {
            // The right answers of a user's own problem may bear such labels themselves.
            boolean printsLabels = mentionsLabel
                    && sample.stream().noneMatch(one -> one.answer().contains("#"))
                    && RunResult.tokens(runner.probe(sample, Format.EXAM).output())
                            .containsAll(List.of("#1", "#2"));
            return printsLabels ? Optional.of(Diagnosis.of("exam-format")) : Optional.empty();
        }
        // The program need not be right on every case. It must print an answer without a label for each input without a
        // count, and be right at least once.
        Predicate<Case<I>> answersBare = one -> {
            RunResult result = runner.probe(List.of(one), Format.SINGLE);
            List<String> printed = RunResult.tokens(result.output());
            return result.answered()
                    && printed.size() == RunResult.tokens(one.answer()).size()
                    && !result.output().contains("#");
        };
        boolean isSingle = sample.stream().allMatch(answersBare)
                && sample.stream()
                        .anyMatch(one ->
                                !runner.probe(List.of(one), Format.SINGLE).failed());
        return isSingle ? Optional.of(Diagnosis.of("single-case-format")) : Optional.empty();
    }
}
