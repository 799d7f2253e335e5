package gichul.judge;

import gichul.contract.Case;
import gichul.contract.Format;
import gichul.contract.Progress;
import gichul.runner.MachineCheck;
import gichul.runner.Program;
import gichul.runner.ProgramError;
import gichul.runner.SanitizerReport;
import gichul.runner.Source;
import gichul.runner.SubmissionRules;
import gichul.runner.Warning;
import gichul.runner.platform.Run;
import gichul.text.MachineFault;
import java.time.Duration;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The judging of one program, from compiling it to putting the judgement together. */
final class JudgeSession<I> {
    /** Waiting out a time-out this long once is enough, so after it nothing more is tried. */
    private static final Duration LONG_TIME_OUT = Duration.ofSeconds(8);

    private final Judge judge;
    private final Suite<I> suite;
    private final Source source;
    private final Program program;
    private final WorkerPool workers;
    private final Progress progress;
    private final TimeLimits limits;
    private final CaseRunner<I> runner;
    private final Search<I> search;
    private final Inspection inspection;
    private final MachineCheck machine;
    private final SpeedAdvice<I> speed;
    /** By input, the cases that were tried to explain a failure. */
    private final Map<String, Evidence<I>> evidence = new LinkedHashMap<>();

    private Optional<ProgramError> endlessLoop = Optional.empty();
    private DebugOutput debugOutput = DebugOutput.NONE;
    /** What the sanitizers said of the counterexample. */
    private Optional<SanitizerReport> report = Optional.empty();

    JudgeSession(Judge judge, Suite<I> suite, Source source, Program program, WorkerPool workers, Progress progress) {
        this.judge = judge;
        this.suite = suite;
        this.source = source;
        this.program = program;
        this.workers = workers;
        this.progress = progress;
        // Cores slow each other down, so the machine is measured on as many as the runs will use.
        limits = new TimeLimits(
                program.resourceLimits().time(),
                () -> Collections.max(
                        workers.map(Collections.nCopies(judge.cores(), program), judge.slowdown()::applyAsDouble)));
        runner = new CaseRunner<>(program, suite, limits);
        search = new Search<>(suite, runner, workers, progress);
        inspection = new Inspection(program, suite.format(), workers);
        machine = new MachineCheck(judge.workspace(), program);
        speed = new SpeedAdvice<>(judge.workspace(), suite, source, runner);
    }

    Judgement judge(boolean fixing) {
        progress.report(Judge.TEXTS.message("stage.compiling"), 0, Progress.UNKNOWN);
        Optional<ProgramError> compileError = machine.compile();
        if (suite.problem().facts().isOwn()) {
            // A reference that is broken must be heard of, whatever the verdict would be.
            progress.report(Judge.TEXTS.message("stage.own-cases"), 0, Progress.UNKNOWN);
            suite.cases();
        }
        if (compileError.isPresent()) {
            return judgement(Verdict.CE, Optional.empty(), compileError, Stream.of());
        }
        machine.checkCanStart();
        limits.measure();
        Optional<Explanation<I>> explanation = suite.isLearnersOwn() ? tryOwnInput() : tryAllCases();
        Judgement judgement = explanation.map(this::rejected).orElseGet(this::accepted);
        return fixing && explanation.isPresent()
                ? judgement.with(fix(judgement, explanation.get().failure()))
                : judgement;
    }

    private FixOutcome fix(Judgement judgement, FailingInput<I> shown) {
        Set<Integer> suspectLines = Stream.concat(
                        judgement.warnings().stream()
                                .filter(Warning::isASanitizers)
                                .map(Warning::line),
                        judgement.fault().stream().map(ProgramError::line))
                .collect(Collectors.toSet());
        SubmissionRules rules = suite.rulesFor(source.language());
        FixCheck<I> check =
                new FixCheck<>(judge.workspace(), suite.whole(), rules, limits, shown.cases(), sanitized(), progress);
        return new FixSearch<>(check, judge.cores()).run(source, shown, evidence.values(), suspectLines);
    }

    private FixCheck.Sanitized sanitized() {
        if (!program.canSanitize() || machine.uncheckedAccesses().isPresent()) {
            return FixCheck.Sanitized.UNCHECKED;
        }
        return report.flatMap(SanitizerReport::warning).isPresent()
                ? FixCheck.Sanitized.UNDEFINED_BEHAVIOUR
                : FixCheck.Sanitized.CLEAN;
    }

    /** Finds the loop in which a failure spins, if it does. The failure is then shrunk, where that is wanted. */
    private FailingInput<I> withItsLoopFound(FailingInput<I> first, boolean shrinking) {
        if (!EndlessLoop.isLikely(suite, first)) {
            return first;
        }
        progress.report(Judge.TEXTS.message("stage.loop"), 0, Progress.UNKNOWN);
        try (EndlessLoop<I> loop = new EndlessLoop<>(judge.workspace(), suite, source, runner)) {
            endlessLoop = loop.errorOn(first);
            if (!shrinking || endlessLoop.isEmpty()) {
                return first;
            }
            FailingInput<I> smallest = loop.smallest(first, workers);
            endlessLoop = loop.errorOn(smallest);
            return smallest;
        } catch (MachineFault noParser) {
            // The verdict stands without its line.
            return first;
        }
    }

    private void readDebugOutput(List<Case<I>> cases, RunResult result) {
        result.fresh().ifPresent(kept -> {
            Run whole = result.wasCut() && !result.wasCutShort()
                    ? program.run(result.input(), limits.scaled(limits.unscaled(cases)))
                    : kept;
            debugOutput = DebugOutput.of(suite.problem(), cases, result, whole);
        });
    }

    private Optional<Explanation<I>> tryOwnInput() {
        RunResult result = runner.retriedIfTooSlow(suite.cases(), runner.fresh(suite.cases()));
        if (!result.failed()) {
            readDebugOutput(suite.cases(), result);
        }
        return FailingInput.confirm(suite.cases(), result, runner, workers)
                .map(this::notTheMachines)
                .map(failure -> withItsLoopFound(failure, false))
                .map(failure -> Explanation.of(failure, false, new Symptoms(runner).of(failure.result())));
    }

    private Optional<Explanation<I>> tryAllCases() {
        Optional<Explanation<I>> explanation =
                search.firstFailure().map(this::notTheMachines).map(this::analysed);
        if (explanation.isPresent() || suite.format() == Format.SINGLE) {
            return explanation;
        }
        Optional<Explanation<I>> together = new ExamBatches<>(suite, runner, workers, progress).firstFailure();
        together.ifPresent(found -> notTheMachines(found.failure()));
        return together;
    }

    private FailingInput<I> notTheMachines(FailingInput<I> failure) {
        failure.result()
                .fresh()
                .ifPresent(run -> machine.checkFailure(run, failure.result().input()));
        return failure;
    }

    private Explanation<I> analysed(FailingInput<I> first) {
        RunResult result = first.result();
        if (result.wasAsleep()
                || (result.verdict() == Verdict.TLE
                        && limits.unscaled(first.cases()).compareTo(LONG_TIME_OUT) > 0)) {
            return Explanation.of(withItsLoopFound(first, false), false, new Symptoms(runner).of(result));
        }
        Optional<Diagnosis> otherFormat = OtherFormat.hint(suite, source, runner);
        if (otherFormat.isPresent()) {
            return new Explanation<>(first, false, otherFormat, Optional.empty());
        }
        if (first.otherwise().isPresent()) {
            return Explanation.of(first, false, Optional.empty());
        }
        boolean shrinks = suite.problem().shrinking().hasMoves();
        Explanation<I> explanation = new FailureAnalysis<>(suite, runner, inspection, workers, progress)
                .of(withItsLoopFound(first, shrinks), search.evidence(), evidence);
        return shrinks && endlessLoop.isPresent() ? explanation.asShrunk() : explanation;
    }

    private Judgement accepted() {
        progress.report(Judge.TEXTS.message("stage.checking"), 0, Progress.UNKNOWN);
        Optional<Warning> access = suite.isLearnersOwn()
                ? program.sanitize(suite.format().input(suite.cases())).flatMap(SanitizerReport::warning)
                : inspection.warningAmong(search.evidence());
        return judgement(
                Verdict.AC,
                Optional.empty(),
                Optional.empty(),
                Stream.of(access.or(machine::uncheckedAccesses), speed.ifSlow()));
    }

    private Judgement rejected(Explanation<I> explanation) {
        RunResult failed = explanation.failure().result();
        readDebugOutput(explanation.failure().cases(), failed);
        report = inspection.of(failed);
        int crashLine = report.map(SanitizerReport::crashLine).orElse(0);
        Optional<ProgramError> crash = failed.fresh()
                .flatMap(run -> failed.verdict() == Verdict.RE
                        ? Optional.of(program.crash(run))
                        : program.thrown(run)
                                .filter(thrown ->
                                        !run.succeeded() || run.output().isBlank()))
                .map(fault -> fault.line() > 0 ? fault : new ProgramError(fault.cause(), crashLine, fault.details()));
        Optional<ProgramError> missingReturn = report.flatMap(SanitizerReport::missingReturn);
        Optional<Warning> access =
                report.filter(found -> missingReturn.isEmpty()).flatMap(SanitizerReport::warning);
        Optional<Warning> pypy =
                failed.verdict() == Verdict.TLE ? speed.afterTimeOut(explanation.failure()) : Optional.empty();
        return judgement(
                failed.verdict(),
                Optional.of(explanation),
                missingReturn.or(() -> crash).or(() -> endlessLoop),
                Stream.of(access.or(machine::limitedChecks), pypy));
    }

    private Judgement judgement(
            Verdict verdict,
            Optional<Explanation<I>> explanation,
            Optional<ProgramError> fault,
            Stream<Optional<Warning>> found) {
        int cases = suite.isLearnersOwn() && verdict != Verdict.CE ? 1 : search.tried();
        Summary summary = new Summary(
                program.resourceLimits(),
                limits,
                suite.isLearnersOwn(),
                !suite.problem().shrinking().hasMoves(),
                cases);
        return new Judgement(
                suite.problem().facts(),
                source,
                suite.seed(),
                suite.format(),
                verdict,
                summary.of(verdict, explanation),
                cases,
                explanation.map(one -> one.counterexample(suite.problem())),
                explanation.flatMap(Explanation::diagnosis),
                fault,
                Stream.concat(program.warnings().stream(), found.flatMap(Optional::stream))
                        .toList(),
                runner.slowest(),
                limits.scale(),
                // Beside a program that was stopped for waiting, its tiny CPU time would only confuse.
                runner.slowest()
                        .filter(used -> explanation
                                .filter(one -> one.failure().result().wasAsleep())
                                .isEmpty())
                        .map(summary::usage),
                debugOutput,
                FixOutcome.NOT_SEARCHED);
    }
}
