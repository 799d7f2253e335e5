package gichul.web;

import gichul.contract.Format;
import gichul.contract.Problem;
import gichul.contract.Progress;
import gichul.judge.Judge;
import gichul.judge.report.Judgement;
import gichul.judge.run.Suite;
import gichul.problems.Edition;
import gichul.runner.language.Source;
import gichul.runner.platform.Protection;
import gichul.runner.platform.Toolbox;
import gichul.runner.platform.Workspace;
import gichul.text.Language;
import java.io.IOException;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;

/** Judges one program at a time, since two would disturb each other's timing. A few more may wait. */
final class Judgings implements AutoCloseable {
    static final int MAX_WAITING = 3;
    /** One core is left to the browser and to Play, except by the search for a fix, which takes long. */
    private static final int CORES = Math.max(1, Runtime.getRuntime().availableProcessors() - 1);

    private static final long SEED = 1;
    private static final int REPORT_MILLISECONDS = 120;
    private static final Map<Map.Entry<Edition, Format>, Suite<?>> SUITES = new ConcurrentHashMap<>();

    private final Workers workers = new Workers("gichul-judge", 1, MAX_WAITING);

    private final Protection ofOwnCode;
    private final Protection ofFolders;

    Judgings(Protection ofOwnCode, Protection ofFolders) {
        this.ofOwnCode = ofOwnCode;
        this.ofFolders = ofFolders;
    }

    /** Work that needs compilers and processes. */
    @FunctionalInterface
    interface Job {
        Object run(Problem<?> problem, Workspace workspace, JobProgress progress);
    }

    /** Judges, and lets {@code keeper} store the judgement and make the last line of the reply. */
    void judge(Call call, Subject subject, Source source, Function<Judgement, Object> keeper) {
        Format format = call.format();
        boolean fixing = call.flag("fix");
        stream(
                call,
                subject,
                (problem, workspace, progress) -> keeper.apply(new Judge(workspace, fixing ? CORES + 1 : CORES)
                        .judge(suite(problem, source, format), source, fixing, progress, progress::show)));
    }

    /** A learner's own problem may change between judgings, so its cases are not kept. */
    private static Suite<?> suite(Problem<?> problem, Source source, Format format) {
        if (problem.policies().runsPrograms()) {
            return Suite.of(problem, SEED, format);
        }
        Edition edition = Edition.ofOurs(problem).forFile(DroppedFile.pathOf(source.name()));
        return SUITES.computeIfAbsent(
                Map.entry(edition, format),
                key -> Suite.of(edition.problem(), SEED, format)
                        .under(edition.limits())
                        .beside(edition.counterpart()));
    }

    /** Replies with lines of progress and then the result. A line that cannot be sent cancels the job. */
    void stream(Call call, Subject subject, Job job) {
        Format format = call.format();
        Language language = call.language();
        JobProgress progress = new JobProgress(language);
        Future<Object> pending = workers.submit(() -> inAWorkspace(subject, format, job, progress));
        try {
            while (true) {
                try {
                    call.send(pending.get(REPORT_MILLISECONDS, TimeUnit.MILLISECONDS));
                    return;
                } catch (TimeoutException underWay) {
                    call.send(progress.latest());
                } catch (ExecutionException | InterruptedException | CancellationException e) {
                    call.send(HttpError.of(e).json(language));
                    return;
                }
            }
        } catch (IOException gone) {
            // The learner cancelled or closed the tab, so there is nobody to tell.
        } finally {
            pending.cancel(true);
        }
    }

    /** Each job has its own workspace, so it leaves nothing behind, and finds a compiler installed meanwhile. */
    private Object inAWorkspace(Subject subject, Format format, Job job, JobProgress progress) {
        progress.report(Server.TEXTS.message("starting"), 0, Progress.UNKNOWN);
        try (Workspace workspace =
                Workspace.open(new Toolbox(System.getenv()), subject.isAFolder() ? ofFolders : ofOwnCode)) {
            return subject.use(() -> workspace, format, problem -> job.run(problem, workspace, progress));
        } finally {
            // A judging makes much garbage. Without this, the JVM would grow its heap for that and never shrink it.
            System.gc();
        }
    }

    @Override
    public void close() {
        workers.close();
    }
}
