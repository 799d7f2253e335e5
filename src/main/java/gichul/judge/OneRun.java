package gichul.judge;

import gichul.contract.Case;
import gichul.contract.Checker;
import gichul.contract.Progress;
import gichul.judge.boards.DebugOutput;
import gichul.judge.locate.EndlessLoop;
import gichul.judge.run.JudgeTexts;
import gichul.judge.run.Layout;
import gichul.judge.run.RunResult;
import gichul.judge.run.Suite;
import gichul.judge.run.Verdict;
import gichul.runner.MachineCheck;
import gichul.runner.Program;
import gichul.runner.c.SanitizerReport;
import gichul.runner.language.ProgramError;
import gichul.runner.language.Source;
import gichul.runner.language.Warning;
import gichul.runner.platform.ResourceLimits;
import gichul.runner.platform.Run;
import gichul.runner.platform.Workspace;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A program run once on any input, for its author to look at. It says nothing of the program as a whole.
 *
 * @param verdict absent if the program ended normally and the right answer is not known
 * @param run absent if the program did not compile
 * @param fault why it did not compile, or why it crashed
 */
public record OneRun(
        Optional<Verdict> verdict,
        Optional<Run> run,
        Optional<ProgramError> fault,
        List<Warning> warnings,
        DebugOutput debugOutput) {
    /** The machine's speed is not measured here and debug prints take time, so the limit is multiplied by this. */
    private static final int TIME_FACTOR = 2;

    /** The suite gives only the problem and the format. {@code cases} are those of the input, or none if they are unknown. */
    public static <I> OneRun of(
            Workspace workspace, Suite<I> suite, Source source, String input, List<Case<I>> cases, Progress progress) {
        try (Program program = new Program(workspace, source, suite.rulesFor(source.language()))) {
            MachineCheck machine = new MachineCheck(workspace, program);
            progress.report(JudgeTexts.message("stage.compiling"), 0, Progress.UNKNOWN);
            Optional<ProgramError> error = machine.compile();
            if (error.isPresent()) {
                return new OneRun(
                        Optional.of(Verdict.CE), Optional.empty(), error, program.warnings(), DebugOutput.NONE);
            }
            machine.checkCanStart();
            progress.report(JudgeTexts.message("stage.running"), 0, Progress.UNKNOWN);
            ResourceLimits limits = program.resourceLimits()
                    .withTime(program.resourceLimits().time().multipliedBy(TIME_FACTOR));
            Run run = program.run(input, limits.time());
            RunResult result = RunResult.of(
                    input,
                    suite.format().output(cases),
                    run,
                    limits,
                    cases.isEmpty() ? Checker.NONE : suite.problem().checker());
            Optional<Warning> layout = result.layout()
                    .filter(any -> !cases.isEmpty())
                    .map(difference -> Layout.warning(difference, suite.mindsLayout()));
            if (!result.answered()) {
                machine.checkFailure(run, input);
            }
            return new OneRun(
                    Optional.of((suite.mindsLayout() ? result.mindingLayout() : result).verdict())
                            .filter(verdict -> !cases.isEmpty() || !result.answered()),
                    Optional.of(run),
                    result.passedALimit()
                            ? EndlessLoop.placeOfOneRun(workspace, suite, source, result, cases)
                                    .or(() -> program.thrown(run))
                            : crash(program, result, run),
                    Stream.concat(program.warnings().stream(), layout.stream()).toList(),
                    cases.isEmpty() ? DebugOutput.NONE : DebugOutput.of(suite.problem(), cases, result, run));
        }
    }

    /** A crash in C or C++ names no line, so the sanitized build is run to find one. */
    private static Optional<ProgramError> crash(Program program, RunResult result, Run run) {
        if (result.verdict() != Verdict.RE) {
            return program.thrown(run);
        }
        Optional<SanitizerReport> report = program.sanitize(result.input());
        return report.flatMap(SanitizerReport::missingReturn).or(() -> Remarks.crash(program, result, report));
    }
}
