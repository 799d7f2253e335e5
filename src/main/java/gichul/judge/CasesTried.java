package gichul.judge;

import gichul.contract.Case;
import gichul.judge.locate.EndlessLoop;
import gichul.judge.report.FirstFailure;
import gichul.judge.run.CaseRunner;
import gichul.judge.run.Evidence;
import gichul.judge.run.FailingInput;
import gichul.judge.run.RunResult;
import gichul.judge.run.Search;
import gichul.judge.run.Setup;
import gichul.judge.run.Suite;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * The first stage of a judging: the cases, one at a time, up to the first failure that counts.
 *
 * @param count how many cases were reached, without the skipped ones
 * @param setAside how many of those were harsh ones that the program did not finish
 * @param unfinished the failure on a harsh case that was set aside
 * @param skipped how many others were not tried, since the program was slow on so many
 * @param evidence what the program did on the cases that count
 */
record CasesTried<I>(
        Optional<EndlessLoop.Finding<I>> failure,
        int count,
        int setAside,
        Optional<FailingInput<I>> unfinished,
        int skipped,
        List<Evidence<I>> evidence) {
    static <I> CasesTried<I> none() {
        return new CasesTried<>(Optional.empty(), 0, 0, Optional.empty(), 0, List.of());
    }

    /** The cases of a user's own problem may be meant to take long, so none of those is skipped. */
    static <I> CasesTried<I> of(Setup<I> setup, Consumer<FirstFailure> listener) {
        boolean maySkip = setup.suite().problem().policies().trustsSteps();
        return setup.suite().isOneInput() ? ofOneInput(setup) : ofSuite(setup, listener, maySkip);
    }

    /** The learner is told that an edit passes every case, so no case is skipped for an edit, however slow it is. */
    static <I> CasesTried<I> forAnEdit(Setup<I> setup) {
        return setup.suite().isOneInput() ? ofOneInput(setup) : ofSuite(setup, first -> {}, false);
    }

    /** In the exam's format the input may hold several cases. The run is then recorded as evidence on the last case. */
    private static <I> CasesTried<I> ofOneInput(Setup<I> setup) {
        List<Case<I>> cases = setup.suite().cases();
        CaseRunner<I> runner = setup.runner();
        RunResult result = runner.retriedIfTooSlow(cases, runner.fresh(cases));
        Optional<FailingInput<I>> failure = FailingInput.confirm(cases, result, runner, setup.workers());
        return new CasesTried<>(
                failure.map(setup::notTheMachines).map(first -> EndlessLoop.lookInto(setup, first, false)),
                1,
                0,
                Optional.empty(),
                0,
                List.of(Evidence.of(
                        cases.get(cases.size() - 1), result, setup.suite().format())));
    }

    /**
     * Too much time or memory on a harsh case is a verdict only if the case is firm, or if it can be shrunk to a case
     * that is not harsh, as with an endless loop. Otherwise the case is set aside and the search goes on.
     */
    private static <I> CasesTried<I> ofSuite(Setup<I> setup, Consumer<FirstFailure> listener, boolean maySkip) {
        Suite<I> suite = setup.suite();
        Search<I> search = new Search<>(suite, setup.runner(), setup.workers(), setup.progress(), maySkip);
        Optional<FailingInput<I>> unfinished = Optional.empty();
        while (true) {
            Optional<FailingInput<I>> first = search.firstFailure().map(setup::notTheMachines);
            boolean isOnAFirmCase = first.filter(failure -> !counts(suite, failure))
                    .filter(new FirmCases<>(setup)::convict)
                    .isPresent();
            first.filter(failure -> isOnAFirmCase || counts(suite, failure))
                    .ifPresent(failure -> listener.accept(FirstFailure.of(failure.result())));
            Optional<EndlessLoop.Finding<I>> found =
                    first.map(failure -> EndlessLoop.lookInto(setup, failure, isWorthShrinking(setup, failure)));
            if (found.isEmpty() || isOnAFirmCase || counts(suite, found.get().failure())) {
                return new CasesTried<>(
                        found,
                        search.tried() - search.skipped(),
                        search.unfinished(),
                        unfinished,
                        search.skipped(),
                        search.evidence());
            }
            unfinished = first;
            search.setLastAside();
        }
    }

    private static <I> boolean counts(Suite<I> suite, FailingInput<I> failure) {
        return !failure.result().wasTooCostly() || !suite.mayBeHarsh(failure.last());
    }

    private static <I> boolean isWorthShrinking(Setup<I> setup, FailingInput<I> first) {
        return setup.suite().problem().shrinking().hasMoves()
                && (setup.suite().mayBeHarsh(first.last())
                        || !first.tookLong(setup.runner().limits()));
    }
}
