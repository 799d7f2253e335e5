package gichul.cli;

import static java.util.Objects.requireNonNull;

import gichul.judge.Judge;
import gichul.judge.Judgement;
import gichul.judge.Suite;
import gichul.judge.Verdict;
import gichul.problem.Problem;
import gichul.problem.Progress;
import gichul.runner.platform.Workspace;
import gichul.text.Printable;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/** Judges files side by side and reports them in order. One that cannot be judged does not stop the rest. */
record Batch(Workspace workspace, Map<Problem<?>, Suite<?>> suites, Terminal terminal) {
    private static final int CORES = Runtime.getRuntime().availableProcessors();

    /** Finished judgements wait for those before them, and only so many may, so that memory stays flat. */
    private static final int MAX_AHEAD = 8 * CORES;

    /** Returns the worst exit code of any file. */
    int judge(List<Submission> submissions, List<Results> outputs) {
        int sideBySide = Math.min(CORES, submissions.size());
        Judge judge = new Judge(workspace, CORES / sideBySide);
        ExecutorService threads = Executors.newFixedThreadPool(sideBySide);
        int exitCode = ExitCode.OK;
        try (ProgressLine bar = new ProgressLine(terminal, Duration.ofMillis(300))) {
            Progress stages = submissions.size() == 1 ? bar : (stage, done, total) -> {};
            Deque<Future<Judgement>> underWay = new ArrayDeque<>();
            for (int done = 0; done < submissions.size(); done++) {
                while (underWay.size() < MAX_AHEAD && done + underWay.size() < submissions.size()) {
                    Submission next = submissions.get(done + underWay.size());
                    underWay.add(threads.submit(
                            () -> judge.judge(requireNonNull(suites.get(next.problem())), next.read(), stages)));
                }
                if (submissions.size() > 1) {
                    bar.report(JudgeCommand.TEXTS.message("stage.files"), done, submissions.size());
                }
                exitCode = Math.max(exitCode, report(submissions.get(done), underWay.remove(), bar, outputs));
                terminal.out().flush();
            }
        } finally {
            threads.shutdownNow();
        }
        outputs.forEach(Results::finish);
        return exitCode;
    }

    private int report(Submission submission, Future<Judgement> pending, ProgressLine bar, List<Results> outputs) {
        try {
            Judgement judgement = pending.get();
            bar.close();
            outputs.forEach(output -> output.add(judgement));
            return judgement.verdict() == Verdict.AC ? ExitCode.OK : ExitCode.FINDING;
        } catch (InterruptedException e) {
            throw Workspace.cancelled();
        } catch (ExecutionException e) {
            if (e.getCause() instanceof CancellationException cancelled) {
                throw cancelled;
            }
            bar.close();
            Trouble trouble = Trouble.of(requireNonNull(e.getCause()));
            terminal.note(JudgeCommand.TEXTS.message(
                    "unjudged", Printable.line(submission.file().toString()), trouble.reason()));
            outputs.forEach(output -> output.addUnjudged(submission, trouble.reason()));
            return trouble.exitCode();
        }
    }
}
