package gichul.trial;

import gichul.runner.Build;
import gichul.runner.WarmRunner;
import gichul.runner.language.Source;
import gichul.runner.language.SubmissionRules;
import gichul.runner.language.WrittenFiles;
import gichul.runner.platform.Job;
import gichul.runner.platform.ResourceLimits;
import gichul.runner.platform.Run;
import gichul.runner.platform.Scratch;
import gichul.runner.platform.Workspace;
import gichul.runner.python.HashSeeds;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;

/**
 * A quickly built program for trying out edits. It runs under the learner's limits and sandbox, and only guides. Its
 * methods may be called from several threads.
 *
 * <p>A run reads the file {@code .trial}: the number of the edit to switch on, whether to survey, its fuel and its
 * milliseconds, and in Python then the program itself. Each statement burns one unit of fuel, so an endless loop ends soon.
 * What the run has to tell, it prints among its output as marks, each a letter and a number between the bytes 1 and 2.
 */
public final class TrialBuild implements AutoCloseable {

    /**
     * Most endless runs end when their fuel does. This much extra time ends a run that spins where no fuel is burnt, as
     * in a library.
     */
    private static final Duration SPARE_TIME = Duration.ofMillis(300);

    private final Workspace workspace;
    private final ResourceLimits resourceLimits;
    private final Build build;
    private final Queue<WarmRunner> idleRunners = new ConcurrentLinkedQueue<>();

    /** What one run may use before it is taken never to end. */
    public record Budget(long fuel, long millis) {}

    /** A compiled language's source must hold the calls that burn fuel. Python's is given anew with each run. */
    public TrialBuild(Workspace workspace, Source source, SubmissionRules rules) {
        this.workspace = workspace;
        resourceLimits = rules.resourceLimits();
        build = new Build(workspace, source, rules.forATrial());
    }

    /**
     * Compiles the build. If that fails, returns the lines with errors, which is an empty set if the compiler names no
     * line.
     */
    public Optional<Set<Integer>> compile() {
        return build.compileTrial().map(build.toolchain()::errorLines);
    }

    /** Runs the edit of this number, which is 0 for none. {@code edited} is the learner's source with that edit. */
    public TrialRun run(int edit, Source edited, String input, Budget budget) {
        return run(edit + " 0", edited, input, budget);
    }

    /** Runs it unedited, and notes which lines it passes and how much fuel it burns. */
    public TrialRun survey(Source source, String input, Budget budget) {
        return run("0 1", source, input, budget);
    }

    private TrialRun run(String what, Source source, String input, Budget budget) {
        String order = what + " " + budget.fuel() + " " + budget.millis() + " \n"
                + build.toolchain().loadable(source);
        Duration time = Collections.min(List.of(SPARE_TIME.plusMillis(budget.millis()), resourceLimits.time()));
        return build.warm().isEmpty() ? fresh(order, input, time) : warm(order, input, time);
    }

    private TrialRun fresh(String order, String input, Duration time) {
        Path folder = workspace.newFolder();
        try {
            Scratch.write(folder.resolve(WrittenFiles.TRIAL), order);
            Run run = workspace.run(
                    new Job(build.plan().run(), folder, build.readable(), resourceLimits.withTime(time))
                            .withVariables(build.variables(HashSeeds.FIRST)),
                    input);
            return TrialRun.of(run.succeeded(), run.output(), run.usage().cpuMillis(), new WrittenFiles(folder));
        } finally {
            Scratch.remove(folder);
        }
    }

    private TrialRun warm(String order, String input, Duration time) {
        WarmRunner idle = idleRunners.poll();
        WarmRunner runner = idle != null ? idle : new WarmRunner(workspace, build, resourceLimits, HashSeeds.FIRST);
        Optional<TrialRun> run = Optional.empty();
        try {
            Scratch.write(runner.folder().resolve(WrittenFiles.TRIAL), order);
            run = runner.run(input, time)
                    .map(ended -> TrialRun.of(
                            ended.succeeded(),
                            ended.output(),
                            ended.took().toMillis(),
                            new WrittenFiles(runner.folder())));
        } finally {
            if (run.isPresent()) {
                idleRunners.add(runner);
            } else {
                runner.close();
            }
        }
        return run.orElseGet(() -> TrialRun.of(false, "", time.toMillis()));
    }

    @Override
    public void close() {
        idleRunners.forEach(WarmRunner::close);
        build.close();
    }
}
