package gichul.judge;

import gichul.picture.Scene;
import gichul.problem.Budget;
import gichul.problem.Case;
import gichul.problem.Format;
import gichul.problem.Problem;
import gichul.problem.Progress;
import gichul.runner.Fault;
import gichul.runner.Program;
import gichul.runner.SanitizerReport;
import gichul.runner.Source;
import gichul.runner.Warning;
import gichul.runner.platform.Allowance;
import gichul.runner.platform.Run;
import gichul.text.Message;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The judging of one program, from compiling it to putting the judgement together. */
final class Hearing<I> {
    /** A hanging program gets its verdict within 20 seconds, so after a longer time-out nothing more is tried. */
    private static final Duration LONG_TIME_OUT = Duration.ofSeconds(8);

    private final Suite<I> suite;
    private final Source source;
    private final Program program;
    private final Crew crew;
    private final Progress progress;
    private final Trials<I> trials;
    private final Search<I> search;
    private final Inspection inspection;

    /** The fresh runs of several cases at once, which {@link Trials} does not keep. */
    private final List<Trial> sittings = new ArrayList<>();

    Hearing(Suite<I> suite, Source source, Program program, Crew crew, Progress progress) {
        this.suite = suite;
        this.source = source;
        this.program = program;
        this.crew = crew;
        this.progress = progress;
        trials = new Trials<>(program, suite.format());
        search = new Search<>(trials, crew, progress);
        inspection = new Inspection(program, suite.format(), crew);
    }

    Judgement hold() {
        progress.report(Judge.TEXTS.message("stage.compiling"), 0, Progress.UNKNOWN);
        Optional<Fault> compileError = program.compile();
        if (compileError.isPresent()) {
            return judgement(Verdict.CE, Optional.empty(), compileError, Optional.empty());
        }
        Optional<Finding<I>> finding = suite.isLearnersOwn() ? tryOwnInput() : tryAllCases();
        if (finding.isEmpty()) {
            progress.report(Judge.TEXTS.message("stage.checking"), 0, Progress.UNKNOWN);
            Optional<Warning> warning = suite.isLearnersOwn()
                    ? program.sanitize(suite.format().input(suite.cases())).flatMap(SanitizerReport::warning)
                    : inspection.warningAmong(suite.cases());
            return judgement(Verdict.AC, finding, Optional.empty(), warning);
        }
        Trial failed = finding.get().failure().trial();
        Optional<SanitizerReport> report = inspection.of(failed);
        Optional<Fault> crash = failed.fresh()
                .flatMap(run -> failed.verdict() == Verdict.RE ? Optional.of(program.crash(run)) : program.thrown(run))
                .map(fault -> fault.line() > 0
                        ? fault
                        : new Fault(
                                fault.cause(),
                                report.map(SanitizerReport::crashLine).orElse(0),
                                fault.details()));
        Optional<Fault> missingReturn = report.flatMap(SanitizerReport::missingReturn);
        Optional<Warning> warning =
                report.filter(found -> missingReturn.isEmpty()).flatMap(SanitizerReport::warning);
        return judgement(failed.verdict(), finding, missingReturn.or(() -> crash), warning);
    }

    private Optional<Finding<I>> tryOwnInput() {
        Trial trial = search.retriedIfTooSlow(suite.cases(), trials.fresh(suite.cases()));
        sittings.add(trial);
        return Failure.confirm(suite.cases(), trial, trials, crew)
                .map(failure -> Finding.of(failure, Optional.empty()));
    }

    private Optional<Finding<I>> tryAllCases() {
        Optional<Failure<I>> first = search.firstFailure(suite.cases());
        if (first.isEmpty()) {
            return suite.format() == Format.EXAM
                    ? new Exam<>(suite, trials, search, crew, progress).sit(sittings::add)
                    : Optional.empty();
        }
        if (first.get().trial().verdict() == Verdict.TLE
                && trials.timeFor(first.get().cases()).compareTo(LONG_TIME_OUT) > 0) {
            return Optional.of(Finding.of(first.get(), Optional.empty()));
        }
        return OtherFormat.hint(suite, source, trials)
                .map(hint -> new Finding<I>(first.get(), Optional.of(hint), Optional.empty()))
                .or(() -> Optional.of(new Inquiry<>(suite, trials, inspection, crew, progress).into(first.get())));
    }

    private Judgement judgement(
            Verdict verdict, Optional<Finding<I>> finding, Optional<Fault> fault, Optional<Warning> found) {
        Optional<Run.Usage> slowest = Stream.concat(trials.evidence().stream().map(Evidence::trial), sittings.stream())
                .flatMap(trial -> trial.fresh().stream())
                .map(Run::usage)
                .max(Comparator.comparingLong(Run.Usage::cpuMillis));
        Optional<Warning> slow = slowest.filter(used -> verdict == Verdict.AC
                        && used.cpuMillis() > program.allowance().time().toMillis())
                .map(used -> new Warning(
                        "slow",
                        Judge.TEXTS.message(
                                "slow",
                                used.cpuMillis(),
                                program.allowance().time().toSeconds()),
                        0));
        return new Judgement(
                suite.problem().facts(),
                source,
                suite.seed(),
                suite.format(),
                program.allowance(),
                verdict,
                summary(verdict, finding),
                suite.isLearnersOwn() ? sittings.size() : search.tried(),
                finding.map(one -> counterexample(suite.problem(), one)),
                finding.flatMap(Finding::diagnosis),
                fault,
                Stream.of(program.warnings().stream(), found.stream(), slow.stream())
                        .flatMap(warnings -> warnings)
                        .toList(),
                slowest);
    }

    private Message summary(Verdict verdict, Optional<Finding<I>> finding) {
        Allowance allowance = program.allowance();
        Message what = Judge.TEXTS.message(
                "did." + verdict,
                allowance.time().toSeconds(),
                allowance.memoryMegabytes(),
                Allowance.OUTPUT_BYTES >> 20);
        if (verdict == Verdict.CE) {
            return what;
        }
        int together = finding.map(one -> one.failure().cases().size()).orElse(0);
        String where = suite.isLearnersOwn()
                ? "own-input"
                : together == 0 ? "all-cases" : together == 1 ? "one-case" : "together";
        return Judge.TEXTS.message("summary." + where, what, together > 1 ? together : search.tried());
    }

    /** Static, so that a judgement that is kept does not keep every trial. */
    private static <I> Counterexample counterexample(Problem<I> problem, Finding<I> finding) {
        Trial trial = finding.failure().trial();
        Case<I> shown = finding.failure().last();
        Supplier<Scene> picture = () -> finding.form()
                .filter(form -> form.failsOn(shown))
                .flatMap(form -> form.picture(shown.instance()))
                .orElseGet(
                        () -> problem.story(shown.instance(), Budget.standard()).solution());
        return new Counterexample(trial.input(), trial.expected(), trial.output(), picture);
    }
}
