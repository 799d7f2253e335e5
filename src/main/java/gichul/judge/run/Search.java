package gichul.judge.run;

import gichul.contract.Case;
import gichul.contract.Progress;
import gichul.kit.lists.Lists;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;

/** Works through the cases, small ones first, to the first on which a fresh process fails. */
public final class Search<I> {
    /** How many of the slowest warm runs are repeated in fresh processes, to measure them and check the warm runner. */
    private static final int REMEASURED = 4;

    /** After this many harsh cases have passed a limit, no more of them are tried. */
    private static final int ENOUGH_SET_ASIDE = 6;

    private final Suite<I> suite;
    private final CaseRunner<I> runner;
    private final WorkerPool workers;
    private final Progress progress;
    private final boolean maySkip;
    /** The results so far, by each case's place in the suite. */
    private final Map<Integer, RunResult> results = new ConcurrentHashMap<>();

    /** The places of the harsh cases that the program did not finish. They count neither for it nor against it. */
    private final Set<Integer> setAside = ConcurrentHashMap.newKeySet();

    /** The places of the cases for which a slow program left no time. They too count neither way. */
    private final Set<Integer> skipped = ConcurrentHashMap.newKeySet();

    /**
     * Whether any run was slow enough to count for the {@link Pace}. Until then the earlier runs are not added up,
     * since that would take longer than a quick program's run.
     */
    private volatile boolean anyWasCharged;

    private int tried;

    public Search(Suite<I> suite, CaseRunner<I> runner, WorkerPool workers, Progress progress, boolean maySkip) {
        this.suite = suite;
        this.runner = runner;
        this.workers = workers;
        this.progress = progress;
        this.maySkip = maySkip;
    }

    /** Returns how many cases there were up to the verdict. */
    public int tried() {
        return tried;
    }

    /** Returns how many of the cases tried were harsh ones that the program did not finish, or was not given. */
    public int unfinished() {
        return (int) IntStream.range(0, tried).filter(this::isLeftOut).count();
    }

    /** Returns how many others were skipped to keep the {@link Pace}. */
    public int skipped() {
        return (int) skipped.stream()
                .filter(index -> index < tried && !isLeftOut(index))
                .count();
    }

    /**
     * Sets the last failing case aside, so that the next search goes on after it. Other harsh cases then get only a
     * short time.
     */
    public void setLastAside() {
        setAside.add(tried - 1);
    }

    private boolean isLeftOut(int index) {
        return setAside.contains(index)
                || (setAside.size() >= ENOUGH_SET_ASIDE
                        && index > Collections.max(setAside)
                        && suite.mayBeHarsh(caseAt(index)));
    }

    /**
     * Returns the cases up to the verdict that were neither set aside nor skipped. Workers may have run a few later
     * ones, but which ones is chance, so those are left out.
     */
    public List<Evidence<I>> evidence() {
        return IntStream.range(0, tried)
                .filter(index -> !isLeftOut(index) && !skipped.contains(index))
                .mapToObj(index -> Evidence.of(caseAt(index), resultOf(index), suite.format()))
                .toList();
    }

    public Optional<FailingInput<I>> firstFailure() {
        int quick = suite.cases().size();
        while (true) {
            OptionalInt index = firstAmong(0, quick, "stage.cases");
            if (index.isEmpty() && !warmRunsHoldUp()) {
                continue;
            }
            // A slow case starts only when all the quick ones have passed.
            if (index.isEmpty()) {
                index = firstAmong(quick, suite.slowCases().size(), "stage.slow-cases");
            }
            tried = index.orElseGet(() -> quick + suite.slowCases().size() - 1) + 1;
            if (index.isEmpty()) {
                return new HashOrders<>(runner, workers).firstFailure(evidence());
            }
            if (isProbed(index.getAsInt()) && resultOf(index.getAsInt()).wasTooCostly()) {
                setLastAside();
                continue;
            }
            Optional<FailingInput<I>> failure = confirm(index.getAsInt());
            if (failure.isPresent()) {
                return failure;
            }
        }
    }

    private OptionalInt firstAmong(int first, int count, String stage) {
        AtomicInteger done = new AtomicInteger();
        OptionalInt found = workers.first(Lists.indices(count), offset -> {
            progress.report(JudgeTexts.message(stage), done.getAndIncrement(), count);
            int index = first + offset;
            if (!results.containsKey(index) && !hasTimeFor(index)) {
                skipped.add(index);
            }
            return !isLeftOut(index)
                    && !skipped.contains(index)
                    && resultOf(index).failed();
        });
        return found.isPresent() ? OptionalInt.of(first + found.getAsInt()) : found;
    }

    /** The slow cases are few, so all of them are tried. */
    private boolean hasTimeFor(int index) {
        if (!maySkip || !anyWasCharged || caseAt(index).slow()) {
            return true;
        }
        List<Long> passed = results.values().stream()
                .filter(result -> !result.failed())
                .map(RunResult::millis)
                .toList();
        return new Pace(runner.limits(), suite.cases().size()).allows(index, passed);
    }

    private Case<I> caseAt(int index) {
        List<Case<I>> quick = suite.cases();
        return index < quick.size() ? quick.get(index) : suite.slowCases().get(index - quick.size());
    }

    private boolean isProbed(int index) {
        return !setAside.isEmpty() && suite.mayBeHarsh(caseAt(index));
    }

    private RunResult resultOf(int index) {
        RunResult result = results.get(index);
        if (result == null) {
            result = isProbed(index) ? runner.probe(caseAt(index)) : runner.decide(caseAt(index));
            results.put(index, result);
            if (Pace.mayCharge(result.millis())) {
                anyWasCharged = true;
            }
        }
        return result;
    }

    /**
     * Runs a failing case again in fresh processes, and records the new result. Returns nothing if the failure does not
     * repeat.
     */
    private Optional<FailingInput<I>> confirm(int index) {
        List<Case<I>> one = List.of(caseAt(index));
        RunResult seen = runner.retriedIfTooSlow(one, resultOf(index));
        results.put(index, seen);
        if (!seen.failed()) {
            return Optional.empty();
        }
        Optional<FailingInput<I>> failure = FailingInput.confirm(one, seen, runner, workers);
        if (failure.isEmpty()
                || (failure.get().otherwise().isEmpty()
                        && !failure.get().result().agreesWith(seen))) {
            distrustWarmRuns();
        }
        failure.ifPresent(confirmed -> results.put(index, confirmed.result()));
        return failure;
    }

    private boolean warmRunsHoldUp() {
        List<Integer> slowest = results.keySet().stream()
                .filter(index -> resultOf(index).fresh().isEmpty() && !isLeftOut(index))
                // Most warm runs are too short to measure, and then the longer input is taken.
                .sorted(Comparator.<Integer>comparingLong(
                                index -> -resultOf(index).millis())
                        .thenComparing(Comparator.reverseOrder()))
                .limit(REMEASURED)
                .toList();
        List<RunResult> again = workers.map(slowest, index -> runner.fresh(List.of(caseAt(index))));
        for (int i = 0; i < slowest.size(); i++) {
            results.put(slowest.get(i), again.get(i));
        }
        boolean holdUp = again.stream().noneMatch(RunResult::failed);
        if (!holdUp) {
            distrustWarmRuns();
        }
        return holdUp;
    }

    /** Forgets what warm runners said, and uses them no more. */
    private void distrustWarmRuns() {
        runner.distrustWarmRuns();
        skipped.clear();
        results.values().removeIf(result -> result.fresh().isEmpty());
    }
}
