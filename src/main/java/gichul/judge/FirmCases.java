package gichul.judge;

import gichul.contract.Case;
import gichul.contract.Checker;
import gichul.judge.run.FailingInput;
import gichul.judge.run.RunResult;
import gichul.judge.run.Setup;
import gichul.judge.run.Suite;
import gichul.runner.Program;
import gichul.runner.language.ProgrammingLanguage;
import gichul.runner.language.Source;
import gichul.runner.platform.Run;
import gichul.runner.platform.Tool;
import java.time.Duration;

/**
 * Decides whether too much time or memory on a large case is a verdict. It is so on a firm case, which is known to be
 * no harder than the real tests.
 */
record FirmCases<I>(Setup<I> setup) {
    /** On a slow case any program may take twice its limit, so PyPy gets twice its limit on the online judge. */
    private static final int GRACE = 2;

    boolean convict(FailingInput<I> failure) {
        return setup.suite().isFirm(failure.last())
                && (setup.source().language() != ProgrammingLanguage.PYTHON || stopsPyPyToo(failure.last()));
    }

    /** Codetree seems to run Python with PyPy, so being too slow in CPython alone proves nothing. */
    private boolean stopsPyPyToo(Case<I> one) {
        if (setup.workspace().tools().find(Tool.PYPY).isEmpty()) {
            return false;
        }
        Suite<I> suite = setup.suite();
        Source same = new Source(
                setup.source().name(), ProgrammingLanguage.PYPY, setup.source().text());
        try (Program pypy = new Program(setup.workspace(), same, suite.rulesFor(ProgrammingLanguage.PYPY))) {
            if (pypy.compile().isPresent()) {
                return false;
            }
            Duration time = setup.runner()
                    .limits()
                    .scaled(suite.onlineTimeFor(ProgrammingLanguage.PYPY).multipliedBy(GRACE));
            Run run = pypy.run(one.input(), time);
            return RunResult.of(
                            one.input(),
                            one.answer(),
                            run,
                            pypy.resourceLimits().withTime(time),
                            Checker.NONE)
                    .wasTooCostly();
        }
    }
}
