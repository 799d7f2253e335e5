package gichul.judge;

import gichul.contract.Case;
import gichul.contract.Format;
import gichul.judge.diagnose.Analysis;
import gichul.judge.diagnose.CounterpartCheck;
import gichul.judge.diagnose.Diagnosis;
import gichul.judge.diagnose.ExamBatches;
import gichul.judge.diagnose.Explanation;
import gichul.judge.diagnose.FailureAnalysis;
import gichul.judge.diagnose.Habits;
import gichul.judge.diagnose.StartingValues;
import gichul.judge.locate.EndlessLoop;
import gichul.judge.locate.FixCheck;
import gichul.judge.locate.FixOutcome;
import gichul.judge.locate.FixSearch;
import gichul.judge.report.FirstFailure;
import gichul.judge.report.Judgement;
import gichul.judge.report.Summary;
import gichul.judge.rules.BrokenRule;
import gichul.judge.rules.Moment;
import gichul.judge.rules.RuleFindings;
import gichul.judge.run.CaseRunner;
import gichul.judge.run.Evidence;
import gichul.judge.run.FailingInput;
import gichul.judge.run.JudgeTexts;
import gichul.judge.run.Layout;
import gichul.judge.run.RunResult;
import gichul.judge.run.Setup;
import gichul.judge.run.Suite;
import gichul.judge.run.Verdict;
import gichul.judge.slow.WhySlow;
import gichul.runner.Program;
import gichul.runner.c.SanitizerReport;
import gichul.runner.language.ProgramError;
import gichul.runner.language.Warning;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The judging of one program. Each stage takes the results of those before it, and returns its own. */
record JudgeSession<I>(Setup<I> setup, boolean saysWhySlow) {
    Judgement judge(boolean fixing, Consumer<FirstFailure> listener, Retrial retrial) {
        Optional<ProgramError> compileError = compile();
        if (compileError.isPresent()) {
            return judgement(
                    Verdict.CE, CasesTried.none(), Optional.empty(), Remarks.onACompileError(compileError.get()));
        }
        Optional<FailingInput<I>> stillFailing = new Retrying<>(setup).carryOut(retrial);
        CasesTried<I> tried = CasesTried.of(setup, listener);
        Optional<Analysis<I>> analysis = tried.failure()
                .map(found -> new FailureAnalysis<>(setup).of(found.failure(), found.shrunk(), tried.evidence()))
                .or(() -> failedBatch(tried));
        return analysis.map(found -> ofWrongValues(tried, found, fixing))
                .or(() -> stillFailing.flatMap(earlier -> failedAgain(earlier, tried, fixing)))
                .orElseGet(() -> ofRightValues(tried));
    }

    private Optional<ProgramError> compile() {
        setup.announce("compiling");
        Optional<ProgramError> error = setup.machine().compile();
        if (setup.suite().problem().policies().runsPrograms()) {
            // A broken reference solution must be reported even if the learner's program does not compile.
            setup.announce("own-cases");
            setup.suite().cases();
        }
        if (error.isEmpty()) {
            setup.machine().checkCanStart();
            setup.runner().limits().measure();
        }
        return error;
    }

    private Optional<Analysis<I>> failedBatch(CasesTried<I> tried) {
        if (setup.suite().format() != Format.EXAM || setup.suite().isOneInput()) {
            return Optional.empty();
        }
        Optional<Explanation<I>> together =
                new ExamBatches<>(setup.suite(), setup.runner(), setup.workers(), setup.progress()).firstFailure();
        together.ifPresent(found -> setup.notTheMachines(found.failure()));
        return together.map(found -> Analysis.of(setup.suite().problem(), found, tried.evidence()));
    }

    /**
     * An earlier counterexample need not be in the suite. A program that still fails it is wrong, even if it passes the
     * suite.
     */
    private Optional<Judgement> failedAgain(FailingInput<I> earlier, CasesTried<I> tried, boolean fixing) {
        return FailingInput.confirm(earlier.cases(), earlier.result(), setup.runner(), setup.workers())
                .map(failure -> Explanation.of(setup.notTheMachines(failure), false, Optional.empty()))
                .map(shown -> Analysis.of(setup.suite().problem(), shown, tried.evidence()))
                .map(found -> ofWrongValues(tried, found, fixing).summedUpAs(JudgeTexts.message("summary.earlier")));
    }

    private Judgement ofWrongValues(CasesTried<I> tried, Analysis<I> found, boolean fixing) {
        Analysis<I> byHabits = found.explainedBy(new Habits<>(
                        setup.workspace(),
                        setup.suite(),
                        setup.source(),
                        setup.runner().limits())
                .namedIn(found.explanation()));
        CounterpartCheck counterpart = new CounterpartCheck(setup);
        Optional<Warning> otherSite = counterpart.passesWithOtherAnswers();
        Analysis<I> analysis = otherSite.isPresent()
                ? CounterpartCheck.asTheCause(byHabits)
                : byHabits.explainedBy(new StartingValues<>(setup).namedIn(byHabits));
        FailingInput<I> shown = analysis.explanation().failure();
        Remarks remarks = Remarks.onAFailure(setup, shown, tried.failure().flatMap(EndlessLoop.Finding::place))
                .and(layoutWarning(analysis.evidence()))
                .and(otherSite.or(() -> counterpart.failsOnlyPastTheVariant(analysis)));
        Judgement judgement = judgement(shown.result().verdict(), tried, Optional.of(analysis), remarks);
        if (saysWhySlow) {
            WhySlow.Known known = new WhySlow.Known(
                    tried.failure().filter(EndlessLoop.Finding::isEndless).isPresent(),
                    analysis.explanation().shrunk(),
                    judgement.diagnosis().isPresent());
            judgement = judgement.with(new WhySlow<>(setup).afterFailure(shown, known));
        }
        return fixing ? judgement.with(fix(analysis, remarks)) : judgement;
    }

    /** Wrong values matter more than layout, so the layout decides the verdict only when all the values are right. */
    private Judgement ofRightValues(CasesTried<I> tried) {
        Optional<Explanation<I>> layout =
                setup.suite().mindsLayout() ? wrongLayout(tried.evidence()) : Optional.empty();
        if (layout.isPresent()) {
            return judgement(
                    Verdict.WA,
                    tried,
                    layout.map(wrong -> Analysis.of(setup.suite().problem(), wrong, tried.evidence())),
                    Remarks.onAFailure(setup, layout.get().failure(), Optional.empty()));
        }
        Remarks remarks = Remarks.onARightProgram(setup, tried)
                .and(Remarks.onSkippedCases(setup, tried))
                .and(layoutWarning(tried.evidence()));
        return judgement(Verdict.AC, tried, Optional.empty(), remarks)
                .with(remarks.warnings().stream()
                        .filter(warning -> saysWhySlow && warning.id().equals(SpeedAdvice.SLOW))
                        .findFirst()
                        .map(warning -> new WhySlow<>(setup)
                                .afterWarning(SpeedAdvice.isOfMemory(warning), tried.evidence(), tried.unfinished())));
    }

    private Optional<Explanation<I>> wrongLayout(List<Evidence<I>> evidence) {
        return firstInWrongLayout(evidence).flatMap(one -> {
            List<Case<I>> cases = List.of(one.tried());
            RunResult result = setup.runner().fresh(cases).mindingLayout();
            return result.layout()
                    .map(difference -> Explanation.of(
                            new FailingInput<>(cases, result, Optional.empty()),
                            false,
                            Optional.of(Diagnosis.of("layout", difference))));
        });
    }

    private Optional<Warning> layoutWarning(List<Evidence<I>> evidence) {
        return firstInWrongLayout(evidence)
                .flatMap(one -> one.result().layout())
                .map(difference -> Layout.warning(difference, setup.suite().mindsLayout()));
    }

    private Optional<Evidence<I>> firstInWrongLayout(List<Evidence<I>> evidence) {
        return evidence.stream()
                .filter(one -> one.result().layout().isPresent())
                .findFirst();
    }

    private FixOutcome fix(Analysis<I> analysis, Remarks remarks) {
        FailingInput<I> shown = analysis.explanation().failure();
        Set<Integer> suspectLines = Stream.concat(
                        remarks.warnings().stream()
                                .filter(Warning::isASanitizers)
                                .map(Warning::line),
                        remarks.fault().stream().map(ProgramError::line))
                .collect(Collectors.toSet());
        FixCheck<I> check = new FixCheck<>(
                setup.workspace(),
                setup.suite().whole(),
                setup.suite().rulesFor(setup.source().language()),
                setup.runner().limits(),
                shown.cases(),
                sanitized(remarks.report()),
                JudgeSession::tryEveryCase,
                setup.progress());
        return new FixSearch<>(check, setup.workers())
                .run(
                        setup.source(),
                        shown,
                        analysis.evidence(),
                        suspectLines,
                        analysis.rules().broken().map(BrokenRule::rule));
    }

    static <I> FixCheck.Tried<I> tryEveryCase(Setup<I> setup) {
        CasesTried<I> tried = CasesTried.forAnEdit(setup);
        return new FixCheck.Tried<>(
                tried.failure()
                        .map(EndlessLoop.Finding::failure)
                        .or(() -> new JudgeSession<>(setup, false)
                                .failedBatch(tried)
                                .map(found -> found.explanation().failure())),
                tried.evidence());
    }

    private FixCheck.Sanitized sanitized(Optional<SanitizerReport> report) {
        if (!setup.program().canSanitize()
                || setup.machine().uncheckedAccesses().isPresent()) {
            return FixCheck.Sanitized.UNCHECKED;
        }
        return report.flatMap(SanitizerReport::warning).isPresent()
                ? FixCheck.Sanitized.UNDEFINED_BEHAVIOUR
                : FixCheck.Sanitized.CLEAN;
    }

    private Judgement judgement(Verdict verdict, CasesTried<I> tried, Optional<Analysis<I>> analysis, Remarks remarks) {
        Suite<I> suite = setup.suite();
        Optional<Explanation<I>> explanation = analysis.map(Analysis::explanation);
        Optional<Moment> moment = analysis.flatMap(found -> found.moment(suite.problem(), suite.format()));
        Program program = setup.program();
        CaseRunner<I> runner = setup.runner();
        Summary summary = new Summary(
                program.resourceLimits(),
                runner.limits(),
                suite.isOneInput(),
                !suite.problem().shrinking().hasMoves(),
                tried.count(),
                tried.setAside(),
                tried.skipped());
        // A program that was stopped for waiting used almost no CPU time, and showing that time would only confuse.
        boolean wasAsleep =
                explanation.filter(one -> one.failure().result().wasAsleep()).isPresent();
        List<Warning> cuts = suite.problem().cuts(suite.seed()).stream()
                .map(cut -> new Warning("fewer-cases", cut, 0))
                .toList();
        return new Judgement(
                suite.problem().facts(),
                setup.source(),
                suite.seed(),
                suite.format(),
                verdict,
                summary.of(verdict, explanation),
                tried.count(),
                explanation.map(one -> one.counterexample(
                        suite.problem(), moment.filter(Moment::replacesTheEnd).isPresent())),
                explanation.flatMap(Explanation::diagnosis),
                analysis.map(Analysis::rules)
                        .orElseGet(() -> RuleFindings.unchecked(
                                verdict == Verdict.AC
                                        ? List.of()
                                        : suite.problem().rules())),
                moment,
                remarks.fault(),
                Stream.of(program.warnings(), remarks.warnings(), cuts)
                        .flatMap(List::stream)
                        .toList(),
                runner.slowest(),
                runner.limits().scale(),
                runner.slowest().filter(used -> !wasAsleep).map(summary::usage),
                setup.workspace().isConfined(),
                remarks.debugOutput(),
                Optional.empty(),
                FixOutcome.NOT_SEARCHED);
    }
}
