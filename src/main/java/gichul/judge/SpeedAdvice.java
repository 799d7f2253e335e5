package gichul.judge;

import gichul.contract.Case;
import gichul.contract.ContestLimits;
import gichul.judge.run.CaseRunner;
import gichul.judge.run.Evidence;
import gichul.judge.run.FailingInput;
import gichul.judge.run.JudgeTexts;
import gichul.judge.run.RunResult;
import gichul.judge.run.Setup;
import gichul.judge.run.Suite;
import gichul.judge.run.TimeLimits;
import gichul.judge.run.Verdict;
import gichul.runner.Program;
import gichul.runner.language.ProgrammingLanguage;
import gichul.runner.language.Source;
import gichul.runner.language.Warning;
import gichul.runner.platform.Tool;
import gichul.runner.platform.Workspace;
import gichul.text.Message;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Warns of a program that is right but may exceed the online judge's limits, and tells a Python learner whether PyPy
 * would be fast enough.
 */
record SpeedAdvice<I>(Workspace workspace, Suite<I> suite, Source source, CaseRunner<I> runner) {
    SpeedAdvice(Setup<I> setup) {
        this(setup.workspace(), setup.suite(), setup.source(), setup.runner());
    }

    static final String SLOW = "slow";
    private static final String OF_MEMORY = "slow.memory";

    /** The estimate of an online judge's speed is rough, so the warning starts below the limit. */
    private static final double NEAR_THE_LIMIT = 0.6;

    /** {@code unfinished} is the first case that was set aside for passing a limit, if one was. */
    Optional<Warning> ifSlow(List<Evidence<I>> passed, Optional<FailingInput<I>> unfinished) {
        Optional<Message> time = unfinished.map(this::notFinished).or(this::nearTheTimeLimit);
        Stream<Case<I>> slowest = unfinished
                .map(FailingInput::last)
                .or(() -> passed.stream()
                        .max(Comparator.comparingLong(one -> one.result().millis()))
                        .map(Evidence::tried))
                .stream();
        boolean mayUsePyPy = source.language() == ProgrammingLanguage.PYTHON && !suite.isOneInput();
        return time.map(text -> mayUsePyPy ? JudgeTexts.message("both", text, withPyPy(worstCases(slowest))) : text)
                .or(this::pastTheMemoryLimit)
                .map(text -> new Warning(SLOW, text, 0));
    }

    static boolean isOfMemory(Warning slow) {
        return slow.text().key().equals(OF_MEMORY);
    }

    private Message notFinished(FailingInput<I> failure) {
        return JudgeTexts.message(
                "slow.unfinished",
                failure.result().verdict().text(),
                failure.last().family(),
                seconds(source.language()),
                suite.onlineMegabytesFor(source.language()));
    }

    private Optional<Message> nearTheTimeLimit() {
        long judged = suite.rulesFor(source.language()).resourceLimits().time().toMillis();
        long limit = suite.onlineTimeFor(source.language()).toMillis();
        return runner.slowest().flatMap(used -> {
            if (used.cpuMillis() > limit / 4) {
                runner.limits().measure();
            }
            long online = runner.limits().onlineMillis(used.cpuMillis());
            return online <= NEAR_THE_LIMIT * judged && Math.max(online, used.cpuMillis()) <= limit
                    ? Optional.empty()
                    : Optional.of(JudgeTexts.message("slow", used.cpuMillis(), online, seconds(source.language())));
        });
    }

    private Optional<Message> pastTheMemoryLimit() {
        int limit = suite.onlineMegabytesFor(source.language());
        long used = runner.peakKilobytes() / 1024 - source.language().runtimeMegabytes();
        return used > limit ? Optional.of(JudgeTexts.message(OF_MEMORY, used, limit)) : Optional.empty();
    }

    private String seconds(ProgrammingLanguage language) {
        return ContestLimits.text(suite.onlineTimeFor(language).toMillis() / 1000.0);
    }

    /** On a small case a time-out is an endless loop or the wrong method, which PyPy does not cure. */
    Optional<Warning> afterTimeOut(FailingInput<I> failure) {
        boolean wasHard = suite.isOneInput()
                || failure.cases().size() > 1
                || failure.last().slow();
        if (source.language() != ProgrammingLanguage.PYTHON
                || !wasHard
                || failure.result().wasAsleep()) {
            return Optional.empty();
        }
        if (suite.isFirm(failure.last())) {
            // The verdict was given only after PyPy had been tried.
            return Optional.of(new Warning("pypy", JudgeTexts.message("pypy.fails", Verdict.TLE.text()), 0));
        }
        List<List<Case<I>>> runs = failure.cases().size() == 1 && failure.last().slow()
                ? worstCases(Stream.of(failure.last()))
                : List.of(failure.cases());
        return Optional.of(new Warning("pypy", withPyPy(runs), 0));
    }

    /** Returns the slow cases, each as a run of its own. The case on which CPython was slowest comes first. */
    private List<List<Case<I>>> worstCases(Stream<Case<I>> slowest) {
        return Stream.concat(slowest, suite.slowCases().stream())
                .distinct()
                .map(List::of)
                .toList();
    }

    /** PyPy is advised only if it meets its own real limit, which may be shorter than CPython's. */
    private Message withPyPy(List<List<Case<I>>> runs) {
        if (workspace.tools().find(Tool.PYPY).isEmpty()) {
            return JudgeTexts.message("pypy.missing", Tool.PYPY.howToInstall(), seconds(ProgrammingLanguage.PYPY));
        }
        Source same = new Source(source.name(), ProgrammingLanguage.PYPY, source.text());
        try (Program program = new Program(workspace, same, suite.rulesFor(ProgrammingLanguage.PYPY))) {
            if (program.compile().isPresent()) {
                return JudgeTexts.message("pypy.fails", Verdict.CE.text());
            }
            TimeLimits limits = new TimeLimits(program.resourceLimits().time(), program::measureSlowdown);
            limits.measure();
            CaseRunner<I> pypy = new CaseRunner<>(program, suite, limits);
            long limit = suite.onlineTimeFor(ProgrammingLanguage.PYPY).toMillis();
            for (List<Case<I>> cases : runs) {
                RunResult result = pypy.fresh(cases);
                if (result.failed()) {
                    return JudgeTexts.message("pypy.fails", result.verdict().text());
                }
                if (limits.onlineMillis(result.millis()) > limit) {
                    return JudgeTexts.message("pypy.too-slow", result.millis(), seconds(ProgrammingLanguage.PYPY));
                }
            }
            return JudgeTexts.message(
                    "pypy.passes", pypy.slowest().orElseThrow().cpuMillis());
        }
    }
}
