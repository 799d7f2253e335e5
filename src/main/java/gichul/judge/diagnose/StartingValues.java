package gichul.judge.diagnose;

import gichul.judge.run.CaseRunner;
import gichul.judge.run.Evidence;
import gichul.judge.run.FailingInput;
import gichul.judge.run.Setup;
import gichul.runner.Program;
import gichul.runner.language.Source;
import gichul.source.Change;
import gichul.source.Edit;
import gichul.source.MinimumStarts;
import gichul.source.Node;
import gichul.source.ParsedProgram;
import gichul.text.LineNumbers;
import gichul.text.MachineFault;
import gichul.text.Printable;
import gichul.text.Texts;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * Names the line on which a minimum starts too low, if a copy of the program with a huge starting value passes the
 * failing cases.
 */
public record StartingValues<I>(Setup<I> setup) {
    private static final Texts TEXTS = new Texts("judge/symptoms");
    private static final String HUGE = "1000000000";

    private static final int MOST_TRIED_ALONE = 4;
    private static final int OTHER_CASES = 12;

    /** A copy costs a compile, so none is made where something is named already. */
    public Explanation<I> namedIn(Analysis<I> analysis) {
        Explanation<I> explanation = analysis.explanation();
        FailingInput<I> failure = explanation.failure();
        if (explanation.diagnosis().isPresent()
                || analysis.rules().broken().isPresent()
                || !failure.result().canBeShrunk()
                || failure.otherwise().isPresent()) {
            return explanation;
        }
        return parsed().map(program -> atFault(program, analysis))
                .filter(starts -> !starts.isEmpty())
                .map(starts -> new Explanation<>(
                        failure, explanation.shrunk(), Optional.of(diagnosis(starts)), Optional.empty()))
                .orElse(explanation);
    }

    /** A verdict must survive on a machine where the parser cannot be loaded. */
    private Optional<ParsedProgram> parsed() {
        try {
            return Optional.of(new ParsedProgram(setup.source()));
        } catch (MachineFault noParser) {
            return Optional.empty();
        }
    }

    /**
     * Returns one starting value if raising it alone cures the program, or all of them if raising all does, or else
     * none.
     */
    private List<Node> atFault(ParsedProgram program, Analysis<I> analysis) {
        List<Node> starts = MinimumStarts.in(program.root());
        if (starts.isEmpty() || !isCured(raised(program, starts), analysis)) {
            return List.of();
        }
        return starts.stream()
                .limit(MOST_TRIED_ALONE)
                .map(List::of)
                .filter(alone -> starts.size() == 1 || isCured(raised(program, alone), analysis))
                .findFirst()
                .orElse(starts);
    }

    private static Source raised(ParsedProgram program, List<Node> starts) {
        return program.with(new Edit(
                1, starts.stream().map(start -> Change.replace(start, HUGE)).toList()));
    }

    /**
     * A changed program may pass one input by luck. So it must also pass half of some other failing cases, and still
     * pass some cases that the original passes.
     */
    private boolean isCured(Source copy, Analysis<I> analysis) {
        try (Program program = new Program(
                setup.workspace(), copy, setup.suite().rulesFor(copy.language()).forAnExperiment())) {
            CaseRunner<I> runner =
                    new CaseRunner<>(program, setup.suite(), setup.runner().limits());
            if (program.compile().isPresent()
                    || runner.fresh(analysis.explanation().failure().cases()).failed()) {
                return false;
            }
            List<Evidence<I>> failures = some(analysis, true);
            long stillFailed = failures.stream()
                    .filter(one -> runner.probe(one.tried()).failed())
                    .count();
            return 2 * stillFailed <= failures.size()
                    && some(analysis, false).stream()
                            .noneMatch(one -> runner.probe(one.tried()).failed());
        }
    }

    /** The cases that shrinking made are much alike, so the suite's come first. */
    private List<Evidence<I>> some(Analysis<I> analysis, boolean failed) {
        return analysis.evidence().stream()
                .filter(one -> one.result().failed() == failed && !one.result().wasCutShort())
                .sorted(Comparator.comparing(one -> one.tried().family().isEmpty()))
                .limit(OTHER_CASES)
                .toList();
    }

    private static Diagnosis diagnosis(List<Node> starts) {
        return new Diagnosis(
                "low-start",
                TEXTS.message("low-start.name"),
                TEXTS.message(
                        "low-start",
                        new LineNumbers(starts.stream().map(start -> start.line).toList()),
                        Printable.line(String.join(
                                ", ", starts.stream().map(Node::text).toList()))));
    }
}
