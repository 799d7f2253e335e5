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
 * of its own seed in fresh processes. In C and C++ it must not pass by luck either.
 *
 * @param draftRules those of the original, or of a checked draft
 * @param shown the input on which the original failed
 * @param sanitized what the sanitizers found there
 */
record FixCheck<I>(
        Workspace workspace,
        Suite<I> suite,
        SubmissionRules draftRules,
        TimeLimits limits,
        List<Case<I>> shown,
        Sanitized sanitized,
        Progress progress) {
    enum Sanitized {
        /** The language or the machine has no sanitizers. */
        UNCHECKED,
        CLEAN,
        UNDEFINED_BEHAVIOUR
    }

    /** {@code failure} is an input that the program failed, if there is one that is quick to run. */
    record Result(boolean passed, Optional<Example> failure) {
        static final Result REFUSED = new Result(false, Optional.empty());
    }

    /** Returns whether its drafts are plain ones, and checked ones could be had. */
    boolean canCheckDrafts() {
        return sanitized != Sanitized.UNCHECKED && !draftRules.checkedDraft();
    }

    /** Returns the same check, with drafts that stop at undefined behaviour. */
    FixCheck<I> withCheckedDrafts() {
        return new FixCheck<>(workspace, suite, draftRules.forACheckedDraft(), limits, shown, sanitized, progress);
    }

    /** Builds the edits to run under the same limits as the original. */
    Variants draftsOf(ParsedProgram program, List<Edit> edits) {
        return new Variants(workspace, draftRules, program, edits);
    }

    Result of(ParsedProgram original, Edit edit, WorkerPool workers) {
        Progress checking =
                (stage, done, total) -> progress.report(Judge.TEXTS.message("stage.fix-check"), done, total);
        checking.report(Judge.TEXTS.message("stage.compiling"), 0, Progress.UNKNOWN);
        Source edited = original.with(edit);
        // A new size moves other variables, so an overrun may then land in padding, and junk may happen to be zeros.
        boolean mayBeLucky = sanitized != Sanitized.UNCHECKED && original.resizes(edit);
        if (mayBeLucky && !passesShownInACheckedDraft(edited)) {
            return Result.REFUSED;
        }
        CompletableFuture<Suite<I>> other = CompletableFuture.supplyAsync(suite::withAnotherSeed);
        try (Program program = new Program(workspace, edited, suite.rulesFor(edited.language()))) {
            if (program.compile().isPresent()) {
                return Result.REFUSED;
            }
            CaseRunner<I> runner = new CaseRunner<>(program, suite, limits);
            Search<I> ownSeed = new Search<>(suite, runner, workers, checking);
            Optional<List<Case<I>>> failure = Optional.of(shown)
                    .filter(cases -> runner.fresh(cases).failed())
                    .or(() -> firstFailure(WorkerPool.await(other), runner, workers, checking))
                    .or(() -> {
                        runner.useFreshProcessesOnly();
                        return ownSeed.firstFailure()
                                .map(FailingInput::cases)
                                .or(() -> failedBatch(suite, runner, workers, checking));
                    });
            if (failure.isPresent()) {
                return new Result(
                        false,
                        failure.filter(cases -> cases.stream().noneMatch(Case::slow))
                                .map(cases -> Example.of(suite, cases)));
            }
            boolean isLucky = bringsUndefinedBehaviour(program)
                    || (mayBeLucky
                            && new Inspection(program, suite.format(), workers)
                                    .warningAmong(ownSeed.evidence())
                                    .isPresent());
            return new Result(!isLucky, Optional.empty());
        }
    }

    private boolean passesShownInACheckedDraft(Source edited) {
        Example example = Example.of(suite, shown);
        try (Variants draft = withCheckedDrafts().draftsOf(new ParsedProgram(edited), List.of())) {
            return draft.isBuilt()
                    && example.isPassedBy(draft.runUnedited(example.input(), example.ampleBudget(edited.language())));
        }
    }

    private boolean bringsUndefinedBehaviour(Program edited) {
        return sanitized == Sanitized.CLEAN
                && edited.sanitize(suite.format().input(shown))
                        .flatMap(SanitizerReport::warning)
                        .isPresent();
    }

    private Optional<List<Case<I>>> firstFailure(
            Suite<I> cases, CaseRunner<I> runner, WorkerPool workers, Progress checking) {
        return new Search<>(cases, runner, workers, checking)
                .firstFailure()
                .map(FailingInput::cases)
                .or(() -> failedBatch(cases, runner, workers, checking));
    }

    private Optional<List<Case<I>>> failedBatch(
            Suite<I> cases, CaseRunner<I> runner, WorkerPool workers, Progress checking) {
        return cases.format() == Format.SINGLE
                ? Optional.empty()
                : new ExamBatches<>(cases, runner, workers, checking)
                        .firstFailure()
                        .map(together -> together.failure().cases());
    }
}
