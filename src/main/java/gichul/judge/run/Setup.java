package gichul.judge.run;

import gichul.contract.Progress;
import gichul.runner.MachineCheck;
import gichul.runner.Program;
import gichul.runner.language.Source;
import gichul.runner.platform.Workspace;

/** What every stage of one judging works with. */
public record Setup<I>(
        Workspace workspace,
        Suite<I> suite,
        Source source,
        CaseRunner<I> runner,
        WorkerPool workers,
        Progress progress) {
    public Program program() {
        return runner.program();
    }

    public MachineCheck machine() {
        return new MachineCheck(workspace, program());
    }

    public Inspection inspection() {
        return new Inspection(program(), workers);
    }

    public void announce(String stage) {
        progress.report(JudgeTexts.message("stage." + stage), 0, Progress.UNKNOWN);
    }

    /** Returns the failure, or throws a {@code MachineFault} if the machine caused it. */
    public FailingInput<I> notTheMachines(FailingInput<I> failure) {
        failure.result()
                .fresh()
                .ifPresent(run -> machine().checkFailure(run, failure.result().input()));
        return failure;
    }
}
