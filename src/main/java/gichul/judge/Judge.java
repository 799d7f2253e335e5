package gichul.judge;

import gichul.contract.Progress;
import gichul.judge.report.FirstFailure;
import gichul.judge.report.Judgement;
import gichul.judge.run.CaseRunner;
import gichul.judge.run.Setup;
import gichul.judge.run.Suite;
import gichul.judge.run.TimeLimits;
import gichul.judge.run.WorkerPool;
import gichul.runner.Program;
import gichul.runner.language.Source;
import gichul.runner.platform.CpuAccount;
import gichul.runner.platform.Workspace;
import java.lang.ref.Reference;
import java.util.Collections;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;

/**
 * Judges programs in a workspace. Interrupting the calling thread cancels a judging and ends its processes.
 *
 * @param cores how many runs one judging may have under way
 * @param slowdown measures how many times slower than an online judge the machine runs a program
 * @param saysWhySlow whether it looks into a program that needs too much time or memory, which takes some seconds
 */
public record Judge(Workspace workspace, int cores, ToDoubleFunction<Program> slowdown, boolean saysWhySlow) {
    public Judge(Workspace workspace, int cores, ToDoubleFunction<Program> slowdown) {
        this(workspace, cores, slowdown, true);
    }

    public Judge(Workspace workspace, int cores) {
        this(workspace, cores, Program::measureSlowdown);
    }

    public Judge withoutSayingWhySlow() {
        return new Judge(workspace, cores, slowdown, false);
    }

    public <I> Judgement judge(Suite<I> suite, Source source, Progress progress) {
        return judge(suite, source, false, progress);
    }

    /** With {@code fixing}, a failure is followed by the search for a small edit. */
    public <I> Judgement judge(Suite<I> suite, Source source, boolean fixing, Progress progress) {
        return judge(suite, source, fixing, progress, failure -> {});
    }

    /** The listener hears of the first case that fails, before that is shrunk and explained. */
    public <I> Judgement judge(
            Suite<I> suite, Source source, boolean fixing, Progress progress, Consumer<FirstFailure> listener) {
        return judge(suite, source, fixing, progress, listener, Retrial.NONE);
    }

    /** The inputs of the retrial are run before the suite's cases. */
    public <I> Judgement judge(
            Suite<I> suite,
            Source source,
            boolean fixing,
            Progress progress,
            Consumer<FirstFailure> listener,
            Retrial retrial) {
        // The cases are worked out while the program compiles.
        Suite.Prepared<I> cases = suite.prepare();
        CpuAccount.open();
        try (Program program = new Program(workspace, source, suite.rulesFor(source.language()));
                WorkerPool workers = new WorkerPool(cores)) {
            // Cores slow each other down, so the machine is measured on as many as the runs will use.
            TimeLimits limits = new TimeLimits(
                    program.resourceLimits().time(),
                    () -> Collections.max(workers.map(Collections.nCopies(cores, program), slowdown::applyAsDouble)));
            CaseRunner<I> runner = new CaseRunner<>(program, suite, limits);
            return new JudgeSession<>(new Setup<>(workspace, suite, source, runner, workers, progress), saysWhySlow)
                    .judge(fixing, listener, retrial);
        } finally {
            Reference.reachabilityFence(cases);
        }
    }
}
