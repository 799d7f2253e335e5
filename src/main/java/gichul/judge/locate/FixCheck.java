package gichul.judge.locate;

import gichul.contract.Case;
import gichul.contract.Progress;
import gichul.judge.run.CaseRunner;
import gichul.judge.run.Evidence;
import gichul.judge.run.FailingInput;
import gichul.judge.run.Inspection;
import gichul.judge.run.JudgeTexts;
import gichul.judge.run.Setup;
import gichul.judge.run.Suite;
import gichul.judge.run.TimeLimits;
import gichul.judge.run.WorkerPool;
import gichul.runner.Program;
import gichul.runner.c.SanitizerReport;
import gichul.runner.language.Source;
import gichul.runner.language.SubmissionRules;
import gichul.runner.platform.Workspace;
import gichul.source.Edit;
import gichul.source.ParsedProgram;
import gichul.trial.Variants;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * Decides whether an edited program may be offered. It must pass the quick cases of another seed, and then every case
 * of its own seed, as for a verdict. In C and C++ it must not pass by luck either.
 *
 * @param trialRules the rules under which trial builds are made: the original program's, or those of a checked trial
 *     build
 * @param shown the input on which the original failed
 * @param sanitized what the sanitizers found there
 * @param asForAVerdict tries a compiled program on a suite
 */
public record FixCheck<I>(
        Workspace workspace,
        Suite<I> suite,
        SubmissionRules trialRules,
        TimeLimits limits,
        List<Case<I>> shown,
        Sanitized sanitized,
        Function<Setup<I>, Tried<I>> asForAVerdict,
        Progress progress) {
    /** What a program did on a whole suite: the first input that it failed, and the cases before that. */
    public record Tried<I>(Optional<FailingInput<I>> failure, List<Evidence<I>> evidence) {}

    public enum Sanitized {
        /** The language or the machine has no sanitizers. */
        UNCHECKED,
        CLEAN,
        UNDEFINED_BEHAVIOUR
    }

    /** {@code failure} is an input that the program failed, if there is one that is quick to run. */
    public record Result(boolean passed, Optional<Example> failure) {
        static final Result REFUSED = new Result(false, Optional.empty());

        static <I> Result failing(Suite<I> suite, List<Case<I>> cases) {
            return cases.stream().anyMatch(Case::slow)
                    ? REFUSED
                    : new Result(false, Optional.of(Example.of(suite, cases)));
        }
    }

    /** Returns whether the trial builds are unchecked, and this machine could make checked ones. */
    boolean canCheckTrials() {
        return sanitized != Sanitized.UNCHECKED && !trialRules.checkedTrial();
    }

    /** Returns the same check, with trial builds that stop at undefined behaviour. */
    FixCheck<I> withCheckedTrials() {
        return new FixCheck<>(
                workspace, suite, trialRules.forACheckedTrial(), limits, shown, sanitized, asForAVerdict, progress);
    }

    /** Builds the edits to run under the same limits as the original. */
    Variants trialsOf(ParsedProgram program, List<Edit> edits) {
        return new Variants(workspace, trialRules, program, edits);
    }

    public Result of(ParsedProgram original, Edit edit, WorkerPool workers) {
        Progress checking = (stage, done, total) -> progress.report(JudgeTexts.message("stage.fix-check"), done, total);
        checking.report(JudgeTexts.message("stage.compiling"), 0, Progress.UNKNOWN);
        Source edited = original.with(edit);
        // A new size moves other variables, so an overrun may then land in padding, and junk may happen to be zeros.
        boolean mayBeLucky = sanitized != Sanitized.UNCHECKED && original.resizes(edit);
        if (mayBeLucky && !passesShownInACheckedTrial(edited)) {
            return Result.REFUSED;
        }
        Suite<I> other = suite.withAnotherSeed();
        other.prepare();
        try (Program program = new Program(workspace, edited, suite.rulesFor(edited.language()))) {
            if (program.compile().isPresent()) {
                return Result.REFUSED;
            }
            CaseRunner<I> runner = new CaseRunner<>(program, suite, limits);
            if (runner.fresh(shown).failed()) {
                return Result.failing(suite, shown);
            }
            List<Evidence<I>> passed = List.of();
            for (Suite<I> cases : List.of(other, suite)) {
                Tried<I> tried = asForAVerdict.apply(new Setup<>(workspace, cases, edited, runner, workers, checking));
                if (tried.failure().isPresent()) {
                    return Result.failing(suite, tried.failure().get().cases());
                }
                passed = tried.evidence();
            }
            Inspection inspection = new Inspection(program, workers);
            boolean isLucky = bringsUndefinedBehaviour(program)
                    || (mayBeLucky && inspection.warningAmong(passed).isPresent());
            return new Result(!isLucky, Optional.empty());
        }
    }

    private boolean passesShownInACheckedTrial(Source edited) {
        Example example = Example.of(suite, shown);
        try (Variants trial = withCheckedTrials().trialsOf(new ParsedProgram(edited), List.of())) {
            return trial.isBuilt()
                    && example.isPassedBy(trial.runUnedited(example.input(), example.ampleBudget(edited.language())));
        }
    }

    private boolean bringsUndefinedBehaviour(Program edited) {
        return sanitized == Sanitized.CLEAN
                && edited.sanitize(suite.format().input(shown))
                        .flatMap(SanitizerReport::warning)
                        .isPresent();
    }
}
