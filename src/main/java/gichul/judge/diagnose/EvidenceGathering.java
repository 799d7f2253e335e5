package gichul.judge.diagnose;

import gichul.contract.Case;
import gichul.contract.Progress;
import gichul.judge.run.CaseRunner;
import gichul.judge.run.Evidence;
import gichul.judge.run.JudgeTexts;
import gichul.judge.run.RunResult;
import gichul.judge.run.Suite;
import gichul.judge.run.Verdict;
import gichul.judge.run.WorkerPool;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;

/**
 * Tries the quick cases that come after the first failure, since a mistake is recognised by its outputs on all the
 * cases.
 */
record EvidenceGathering<I>(Suite<I> suite, CaseRunner<I> runner, Progress progress) {
    /** Where runs are expected to take longer than this in all, only every second or third case is tried. */
    private static final long EXPECTED_MICROS = 24_000_000;

    private static final Duration CPU_GUARD = Duration.ofSeconds(24);
    /** Runs that are stopped at a limit are slow and give no output to compare. They may take this long together. */
    private static final Duration PAST_LIMITS = Duration.ofSeconds(12);

    private static final Duration PAST_LIMITS_AFTER_A_HANG = Duration.ofSeconds(4);
    /** Whether to go on is decided after each round, so the number of cores does not change what is tried. */
    private static final int ROUND = 16;

    private static final int ROUND_AFTER_A_HANG = 4;

    /**
     * A crash can be slow, as when it fills the stack. After this many cases with no answer, only every fourth round is
     * run.
     */
    private static final int ENOUGH_CRASHES = 48;

    /** Takes the cases up to the first failure, and returns them with the later ones. */
    List<Evidence<I>> after(List<Evidence<I>> known, WorkerPool workers) {
        if (!runner.mostlyPauses()) {
            return gather(known, workers);
        }
        try (WorkerPool many = new WorkerPool(ROUND)) {
            return gather(known, many);
        }
    }

    private List<Evidence<I>> gather(List<Evidence<I>> known, WorkerPool workers) {
        Evidence<I> last = known.get(known.size() - 1);
        List<Case<I>> cases = affordable(suite.cases().stream()
                .dropWhile(one -> !one.input().equals(last.tried().input()))
                .skip(1)
                .toList());
        RunResult first = last.result();
        long pastLimitsAllowed = (isPastLimits(first) ? PAST_LIMITS_AFTER_A_HANG : PAST_LIMITS)
                .dividedBy(runner.limits().unscaledProbe());
        BooleanSupplier tooSlow = runner.guard(CPU_GUARD);
        List<Evidence<I>> evidence = new ArrayList<>(known);
        long pastLimits = 0;
        for (int done = 0; done < cases.size() && !tooSlow.getAsBoolean(); ) {
            progress.report(JudgeTexts.message("stage.evidence"), done, cases.size());
            int size = pastLimits > 0 || isPastLimits(first) ? ROUND_AFTER_A_HANG : ROUND;
            List<Evidence<I>> round = workers.map(
                    cases.subList(done, Math.min(done + size, cases.size())),
                    one -> Evidence.of(one, runner.probe(one), suite.format()));
            evidence.addAll(round);
            boolean neverAnswers = evidence.size() >= ENOUGH_CRASHES
                    && evidence.stream().noneMatch(one -> one.result().answered());
            done += round.size() * (neverAnswers ? 4 : 1);
            pastLimits +=
                    round.stream().filter(one -> isPastLimits(one.result())).count();
            if (pastLimits >= pastLimitsAllowed
                    || (pastLimits > Evidence.SEVERAL && pastLimits > evidence.size() / 2)) {
                break;
            }
        }
        return evidence;
    }

    private List<Case<I>> affordable(List<Case<I>> quick) {
        long micros = quick.stream()
                .mapToLong(one -> runner.cost().micros(suite.problem().steps(one.instance())))
                .sum();
        long stride = 1 + micros / EXPECTED_MICROS;
        return IntStream.range(0, quick.size())
                .filter(index -> index % stride == 0)
                .mapToObj(quick::get)
                .toList();
    }

    private static boolean isPastLimits(RunResult result) {
        return result.wasCutShort() || result.verdict() == Verdict.MLE;
    }
}
