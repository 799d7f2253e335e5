package gichul.judge;

import gichul.contract.Case;
import gichul.judge.boards.DebugOutput;
import gichul.judge.run.FailingInput;
import gichul.judge.run.JudgeTexts;
import gichul.judge.run.RunResult;
import gichul.judge.run.Setup;
import gichul.judge.run.Suite;
import gichul.judge.run.TimeLimits;
import gichul.judge.run.Verdict;
import gichul.runner.Program;
import gichul.runner.c.SanitizerReport;
import gichul.runner.language.ProgramError;
import gichul.runner.language.ProgrammingLanguage;
import gichul.runner.language.Warning;
import gichul.runner.platform.Run;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What there is to say beside the verdict and the diagnosis.
 *
 * @param fault why the program did not compile, crashed or did not end
 * @param report what the sanitizers said of the counterexample
 */
record Remarks(
        Optional<ProgramError> fault,
        List<Warning> warnings,
        DebugOutput debugOutput,
        Optional<SanitizerReport> report) {
    static Remarks onACompileError(ProgramError error) {
        return new Remarks(Optional.of(error), List.of(), DebugOutput.NONE, Optional.empty());
    }

    static <I> Remarks onARightProgram(Setup<I> setup, CasesTried<I> tried) {
        setup.announce("checking");
        Suite<I> suite = setup.suite();
        RunResult first = tried.evidence().get(0).result();
        Optional<Warning> access = suite.isOneInput()
                ? setup.program().sanitize(first.input()).flatMap(SanitizerReport::warning)
                : setup.inspection().warningAmong(tried.evidence());
        return new Remarks(
                Optional.empty(),
                present(
                        access.or(setup.machine()::uncheckedAccesses),
                        new SpeedAdvice<>(setup).ifSlow(tried.evidence(), tried.unfinished())),
                suite.isOneInput() ? debugOutput(setup, suite.cases(), first) : DebugOutput.NONE,
                Optional.empty());
    }

    static <I> Optional<Warning> onSkippedCases(Setup<I> setup, CasesTried<I> tried) {
        if (tried.skipped() == 0) {
            return Optional.empty();
        }
        String key = setup.source().language() == ProgrammingLanguage.PYTHON ? "skipped.python" : "skipped";
        return Optional.of(new Warning("fewer-cases", JudgeTexts.message(key, tried.skipped()), 0));
    }

    /** {@code loop} is the loop that the program was still in, if it did not end. */
    static <I> Remarks onAFailure(Setup<I> setup, FailingInput<I> failure, Optional<ProgramError> loop) {
        RunResult failed = failure.result();
        DebugOutput printed = debugOutput(setup, failure.cases(), failed);
        Optional<SanitizerReport> report = setup.inspection().of(failed);
        Optional<ProgramError> crash = crash(setup.program(), failed, report);
        Optional<ProgramError> missingReturn = report.flatMap(SanitizerReport::missingReturn);
        Optional<Warning> access =
                report.filter(found -> missingReturn.isEmpty()).flatMap(SanitizerReport::warning);
        return new Remarks(
                missingReturn.or(() -> crash).or(() -> loop),
                present(
                        access.or(setup.machine()::limitedChecks),
                        failed.verdict() == Verdict.TLE
                                ? new SpeedAdvice<>(setup).afterTimeOut(failure)
                                : Optional.empty()),
                // The report of a crash already quotes standard error, so it is not shown twice.
                crash.isPresent() ? new DebugOutput("", printed.boards()) : printed,
                report);
    }

    static Optional<ProgramError> crash(Program program, RunResult failed, Optional<SanitizerReport> report) {
        int crashLine = report.map(SanitizerReport::crashLine).orElse(0);
        return failed.fresh()
                .flatMap(run -> failed.verdict() == Verdict.RE
                        ? Optional.of(program.crash(run))
                        : program.thrown(run)
                                .filter(thrown ->
                                        !run.succeeded() || run.output().isBlank()))
                .map(fault -> fault.line() > 0 ? fault : new ProgramError(fault.cause(), crashLine, fault.details()));
    }

    private static <I> DebugOutput debugOutput(Setup<I> setup, List<Case<I>> cases, RunResult result) {
        TimeLimits limits = setup.runner().limits();
        return result.fresh()
                .map(kept -> {
                    Run whole = result.wasCut() && !result.wasCutShort()
                            ? setup.program().run(result.input(), limits.scaled(limits.unscaled(cases)))
                            : kept;
                    return DebugOutput.of(setup.suite().problem(), cases, result, whole);
                })
                .orElse(DebugOutput.NONE);
    }

    private static List<Warning> present(Optional<Warning> first, Optional<Warning> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }

    Remarks and(Optional<Warning> another) {
        return new Remarks(
                fault, Stream.concat(warnings.stream(), another.stream()).toList(), debugOutput, report);
    }
}
