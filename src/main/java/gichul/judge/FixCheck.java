package gichul.judge;

import gichul.contract.Case;
import gichul.contract.Format;
import gichul.contract.Progress;
import gichul.fix.Edit;
import gichul.fix.ParsedProgram;
import gichul.fix.Variants;
import gichul.runner.Program;
import gichul.runner.SanitizerReport;
import gichul.runner.Source;
import gichul.runner.SubmissionRules;
import gichul.runner.platform.Workspace;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/**
 * Decides whether an edited program may be offered. It must pass the quick cases of another seed, and then every case
 * of its own seed in fresh processes.
 *
 * @param shown the input on which the original failed
 * @param wasClean whether the sanitizers found nothing there. An edit must not then pass by leaving an array.
 */
record FixCheck<I>(
        Workspace workspace,
        Suite<I> suite,
        SubmissionRules rules,
        TimeLimits limits,
        List<Case<I>> shown,
        boolean wasClean,
        Progress progress) {
    /** {@code failure} is an input that the program failed, if there is one that is quick to run. */
    record Result(boolean passed, Optional<Example> failure) {}

    /** Builds the edits to run under the same limits as the original. */
    Variants draftsOf(ParsedProgram program, List<Edit> edits) {
        return new Variants(workspace, rules, program, edits);
    }

    Result of(Source edited, WorkerPool workers) {
        Progress checking =
                (stage, done, total) -> progress.report(Judge.TEXTS.message("stage.fix-check"), done, total);
        checking.report(Judge.TEXTS.message("stage.compiling"), 0, Progress.UNKNOWN);
        CompletableFuture<Suite<I>> other = CompletableFuture.supplyAsync(suite::withAnotherSeed);
        try (Program program = new Program(workspace, edited, rules)) {
            if (program.compile().isPresent()) {
                return new Result(false, Optional.empty());
            }
            CaseRunner<I> runner = new CaseRunner<>(program, suite, limits);
            Optional<List<Case<I>>> failure = Optional.of(shown)
                    .filter(cases -> runner.fresh(cases).failed())
                    .or(() -> firstFailure(WorkerPool.await(other), runner, workers, checking))
                    .or(() -> {
                        runner.useFreshProcessesOnly();
                        return firstFailure(suite, runner, workers, checking);
                    });
            boolean passed = failure.isEmpty()
                    && !(wasClean
                            && program.sanitize(suite.format().input(shown))
                                    .flatMap(SanitizerReport::warning)
                                    .isPresent());
            return new Result(
                    passed,
                    failure.filter(cases -> cases.stream().noneMatch(Case::slow))
                            .map(cases -> Example.of(suite, cases)));
        }
    }

    private Optional<List<Case<I>>> firstFailure(
            Suite<I> cases, CaseRunner<I> runner, WorkerPool workers, Progress checking) {
        return new Search<>(cases, runner, workers, checking)
                .firstFailure()
                .or(() -> cases.format() == Format.SINGLE
                        ? Optional.empty()
                        : new ExamBatches<>(cases, runner, workers, checking)
                                .firstFailure()
                                .map(Explanation::failure))
                .map(FailingInput::cases);
    }
}
