package gichul.judge.run;

import gichul.runner.Program;
import gichul.runner.python.HashSeeds;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;

/** Tries the cases that a Python program has passed again with its sets in other orders, if it may depend on them. */
record HashOrders<I>(CaseRunner<I> runner, WorkerPool workers) {
    /** If there are more cases than this, each hash seed gets a different part of them. */
    private static final int CASES_PER_SEED = 50;

    private static final Duration PATIENCE = Duration.ofSeconds(2);
    private static final Duration CPU_GUARD = Duration.ofSeconds(12);

    Optional<FailingInput<I>> firstFailure(List<Evidence<I>> passed) {
        if (!runner.program().mayDependOnHashes()) {
            return Optional.empty();
        }
        List<Evidence<I>> quick =
                passed.stream().filter(one -> !one.tried().slow()).toList();
        BooleanSupplier tooSlow = runner.guard(CPU_GUARD);
        return workers.map(HashSeeds.OTHERS, seed -> firstFailedWith(seed, quick, tooSlow)).stream()
                .flatMap(Optional::stream)
                .flatMap(one -> FailingInput.confirm(List.of(one.tried()), one.result(), runner, workers).stream())
                .filter(failure -> failure.result().canBeShrunk())
                .findFirst();
    }

    private Optional<Evidence<I>> firstFailedWith(int seed, List<Evidence<I>> passed, BooleanSupplier tooSlow) {
        int shares = 1 + (passed.size() - 1) / CASES_PER_SEED;
        try (Program program = runner.program().withHashSeed(seed)) {
            return IntStream.range(0, passed.size())
                    .filter(index -> index % shares == seed % shares)
                    .mapToObj(passed::get)
                    .takeWhile(one -> !tooSlow.getAsBoolean())
                    .filter(one -> !printsTheSame(program, one.result()))
                    .filter(one ->
                            runner.fresh(List.of(one.tried()), program::run).failed())
                    .findFirst();
        }
    }

    private static boolean printsTheSame(Program program, RunResult before) {
        return program.canRunWarm()
                && program.runWarm(before.input(), PATIENCE)
                        .filter(run -> run.succeeded() && run.output().equals(before.output()))
                        .isPresent();
    }
}
