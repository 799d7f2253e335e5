package gichul.judge;

import gichul.contract.Case;
import gichul.contract.ContestLimits;
import gichul.runner.Program;
import gichul.runner.ProgrammingLanguage;
import gichul.runner.Source;
import gichul.runner.Warning;
import gichul.runner.platform.Tool;
import gichul.runner.platform.Workspace;
import gichul.text.Message;
import java.util.List;
import java.util.Optional;

/** Warns of a program that is right but near its time limit, and tells a Python learner whether PyPy would do. */
record SpeedAdvice<I>(Workspace workspace, Suite<I> suite, Source source, CaseRunner<I> runner) {
    /** The estimate of an online judge's speed is rough, so the warning starts below the limit. */
    private static final double NEAR_THE_LIMIT = 0.6;

    Optional<Warning> ifSlow() {
        long judged = suite.rulesFor(source.language()).resourceLimits().time().toMillis();
        long limit = suite.onlineTimeFor(source.language()).toMillis();
        return runner.slowest().flatMap(used -> {
            if (used.cpuMillis() > limit / 4) {
                runner.limits().measure();
            }
            long online = runner.limits().onlineMillis(used.cpuMillis());
            if (online <= NEAR_THE_LIMIT * judged && Math.max(online, used.cpuMillis()) <= limit) {
                return Optional.empty();
            }
            Message text = Judge.TEXTS.message("slow", used.cpuMillis(), online, ContestLimits.text(limit / 1000.0));
            boolean mayUsePyPy = source.language() == ProgrammingLanguage.PYTHON && !suite.isLearnersOwn();
            return Optional.of(new Warning(
                    "slow", mayUsePyPy ? Judge.TEXTS.message("both", text, withPyPy(worstCases())) : text, 0));
        });
    }

    /** On a small case a time-out is an endless loop or the wrong method, which PyPy does not cure. */
    Optional<Warning> afterTimeOut(FailingInput<I> failure) {
        boolean wasHard = suite.isLearnersOwn()
                || failure.cases().size() > 1
                || failure.last().slow();
        if (source.language() != ProgrammingLanguage.PYTHON
                || !wasHard
                || failure.result().wasAsleep()) {
            return Optional.empty();
        }
        List<List<Case<I>>> runs =
                failure.cases().size() == 1 && failure.last().slow() ? worstCases() : List.of(failure.cases());
        return Optional.of(new Warning("pypy", withPyPy(runs), 0));
    }

    private List<List<Case<I>>> worstCases() {
        List<Case<I>> cases = suite.cases();
        List<List<Case<I>>> slow = suite.slowCases().stream().map(List::of).toList();
        return slow.isEmpty() ? List.of(List.of(cases.get(cases.size() - 1))) : slow;
    }

    private Message withPyPy(List<List<Case<I>>> runs) {
        if (workspace.tools().find(Tool.PYPY).isEmpty()) {
            return Judge.TEXTS.message("pypy.missing", Tool.PYPY.howToInstall());
        }
        Source same = new Source(source.name(), ProgrammingLanguage.PYPY, source.text());
        try (Program program = new Program(workspace, same, suite.rulesFor(ProgrammingLanguage.PYPY))) {
            if (program.compile().isPresent()) {
                return Judge.TEXTS.message("pypy.fails", Verdict.CE.text());
            }
            TimeLimits limits = new TimeLimits(program.resourceLimits().time(), program::measureSlowdown);
            limits.measure();
            CaseRunner<I> pypy = new CaseRunner<>(program, suite, limits);
            for (List<Case<I>> cases : runs) {
                RunResult result = pypy.fresh(cases);
                if (result.failed()) {
                    return Judge.TEXTS.message("pypy.fails", result.verdict().text());
                }
            }
            return Judge.TEXTS.message(
                    "pypy.passes", pypy.slowest().orElseThrow().cpuMillis());
        }
    }
}
