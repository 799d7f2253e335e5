package gichul.profile;

import gichul.runner.Build;
import gichul.runner.language.ProgramError;
import gichul.runner.language.Source;
import gichul.runner.language.SubmissionRules;
import gichul.runner.platform.Job;
import gichul.runner.platform.Run;
import gichul.runner.platform.Scratch;
import gichul.runner.platform.Workspace;
import gichul.runner.python.HashSeeds;
import gichul.source.ParsedProgram;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;

/**
 * Samples one run of a program. A copy is built, as optimised as the original, in which each statement first writes its
 * line to two bytes of a mapped file. gichul reads those from outside about a thousand times a second. Time in a library is
 * thereby charged to the learner's line that called it, and no signal, debugger or symbol table is needed on any system.
 */
public record Profiler(Workspace workspace, Source source, SubmissionRules rules) {
    private static final String SHARED_FILE = ".line";

    /** A run that took less memory than this before it was stopped has not come to the line at fault. */
    private static final long TELLING_KILOBYTES = 32 << 10;

    /** One line is named only if it took this share of the memory. */
    private static final double MOST_MEMORY = 1.0 / 3;

    /** Stops the run after this much CPU time. Returns {@link Profile#NONE} if the marked copy cannot be built. */
    public Profile profile(String input, Duration time, boolean watchesMemory) {
        // A Python program gets its marks from gichul_profile.py as it starts.
        Source marked = source.language().isPython() ? source : MarkedText.of(new ParsedProgram(source));
        Path folder = workspace.newFolder();
        try (Build build = new Build(workspace, marked, rules.forAProfile())) {
            if (!source.language().isPython() && !build.compileProfiled()) {
                return Profile.NONE;
            }
            Scratch.write(folder.resolve(SHARED_FILE), "\0\0");
            Job job = new Job(
                            build.plan().run(),
                            folder,
                            build.readable(),
                            rules.resourceLimits().withTime(time))
                    .withVariables(build.variables(HashSeeds.FIRST));
            return watch(build, job, input, watchesMemory);
        } catch (IOException unreadable) {
            return Profile.NONE;
        } catch (InterruptedException e) {
            throw Workspace.cancelled();
        } finally {
            Scratch.remove(folder);
        }
    }

    private Profile watch(Build build, Job job, String input, boolean watchesMemory)
            throws IOException, InterruptedException {
        try (LineWatcher watcher = new LineWatcher(job.folder().resolve(SHARED_FILE))) {
            Run run = workspace.run(job, input, watchesMemory ? watcher::watchMemory : gauge -> {});
            watcher.stop();
            int lastLine = watcher.line();
            OptionalInt refusedAt = build.toolchain().crash(run.errors()).filter(ProgramError::isOutOfMemory).stream()
                    .mapToInt(thrown -> thrown.line() > 0 ? thrown.line() : lastLine)
                    .filter(this::isALine)
                    .findFirst();
            boolean crashed = !run.succeeded()
                    && refusedAt.isEmpty()
                    && (run.ending() == Run.Ending.EXITED || run.ending() == Run.Ending.SIGNALLED);
            if (crashed) {
                return Profile.NONE;
            }
            List<Integer> samples = watcher.samples();
            // The start of a run that was cut off, where it reads its input, would count for far too much.
            int first = run.ending() == Run.Ending.OUT_OF_TIME ? samples.size() / 3 : 0;
            return new Profile(
                    Profile.linesOf(
                            samples.stream().skip(first).filter(this::isALine).toList()),
                    watchesMemory ? memoryLine(watcher.kilobytesByLine(), refusedAt) : OptionalInt.empty());
        }
    }

    /**
     * An allocation that failed does not show in the samples. Its line is blamed unless half of the memory limit had
     * been used before it.
     */
    private OptionalInt memoryLine(Map<Integer, Long> kilobytes, OptionalInt refusedAt) {
        long total = kilobytes.values().stream().mapToLong(Long::longValue).sum();
        if (refusedAt.isPresent() && total < rules.resourceLimits().memoryMegabytes() * 1024L / 2) {
            return refusedAt;
        }
        return kilobytes.entrySet().stream()
                .max(Map.Entry.comparingByValue())
                .filter(most -> total >= TELLING_KILOBYTES && most.getValue() >= total * MOST_MEMORY)
                .filter(most -> isALine(most.getKey()))
                .map(most -> OptionalInt.of(most.getKey()))
                .orElse(OptionalInt.empty());
    }

    /** The two bytes may be read while only one of them has been written. */
    private boolean isALine(int number) {
        return source.line(number).isPresent();
    }
}
