package gichul.runner.platform;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.LongSupplier;
import java.util.stream.Stream;

/** Supervises without a C compiler, by looking at a {@link ProcessTree} every few milliseconds. */
final class PortableSupervisor implements Supervisor {
    private static final int LOOK_MILLIS = 10;

    /** A shell and Java both report death by signal as 128 plus its number. */
    private static final Set<Integer> CRASH_CODES = Set.of(132, 133, 134, 135, 136, 137, 138, 139);

    private final Function<Process, ProcessTree> treeOf =
            Platform.HERE == Platform.WINDOWS ? JobObject.maker() : process -> new SampledTree(process, Platform.HERE);
    private final Map<Process, ProcessTree> trees = new ConcurrentHashMap<>();

    @Override
    public List<String> command(Job job) {
        if (Platform.HERE == Platform.WINDOWS) {
            return job.command();
        }
        // The command travels as arguments, so the shell never parses it.
        String script =
                "ulimit -c 0; ulimit -s " + job.resourceLimits().stackMegabytes() * 1024 + " 2>/dev/null; exec \"$@\"";
        return Stream.concat(Stream.of("/bin/sh", "-c", script, "sh"), job.command().stream())
                .toList();
    }

    @Override
    public boolean measuresExactly() {
        return Platform.HERE == Platform.WINDOWS;
    }

    @Override
    public void adopt(Process process) {
        trees.put(process, treeOf.apply(process));
    }

    @Override
    public LongSupplier memoryGauge(Process process) {
        ProcessTree tree = trees.get(process);
        return tree instanceof JobObject ? () -> tree.usage().peakKilobytes() : new MemoryGauge(process);
    }

    @Override
    public Run await(Process process, Job job) throws InterruptedException {
        ProcessTree tree = trees.get(process);
        if (tree == null) {
            // The workspace was closed just after the process started.
            throw new CancellationException();
        }
        IdleClock idle = new IdleClock();
        KeptErrors errors = new KeptErrors(process.getErrorStream());
        Optional<Run.Ending> stopped = Optional.empty();
        Run.Usage usage;
        try {
            while (stopped.isEmpty() && !process.waitFor(LOOK_MILLIS, TimeUnit.MILLISECONDS)) {
                stopped = limitPassed(job, tree.usage(), idle);
            }
            usage = tree.usage();
        } finally {
            stop(process);
        }
        int code = process.waitFor();
        boolean signalled = Platform.HERE != Platform.WINDOWS && CRASH_CODES.contains(code);
        Run.Ending ending = job.printedTooMuch()
                ? Run.Ending.TOO_MUCH_OUTPUT
                : stopped.orElse(signalled ? Run.Ending.SIGNALLED : Run.Ending.EXITED);
        return new Run(
                ending,
                signalled ? code - 128 : code,
                job.output(),
                errors.text(),
                usage.withIdle(idle.millis(usage.cpuMillis())));
    }

    private static Optional<Run.Ending> limitPassed(Job job, Run.Usage used, IdleClock idle) {
        ResourceLimits limits = job.resourceLimits();
        ResourceLimits waiting = limits.withTime(limits.time().plus(ResourceLimits.IDLE));
        if (limits.isExceededBy(used.cpuMillis(), used.peakKilobytes())) {
            return Optional.of(Run.Ending.OUT_OF_TIME);
        }
        if (waiting.isExceededBy(used.cpuMillis() + idle.millis(used.cpuMillis()), used.peakKilobytes())) {
            return Optional.of(Run.Ending.ASLEEP);
        }
        if (used.peakKilobytes() > limits.stopAtKilobytes()) {
            return Optional.of(Run.Ending.OUT_OF_MEMORY);
        }
        return job.printedTooMuch() ? Optional.of(Run.Ending.TOO_MUCH_OUTPUT) : Optional.empty();
    }

    @Override
    public void stop(Process process) {
        ProcessTree tree = trees.remove(process);
        if (tree != null) {
            tree.end();
        }
    }

    /**
     * Adds up the stretches in which a process computed nothing. A process that only waits for a core gets its turn
     * many times a second, so a busy machine does not make it look asleep.
     */
    private static final class IdleClock {
        private static final long SHORTEST_STRETCH_MILLIS = 300;

        private long cpuAtLastChange;
        private long lastChangeNanos = System.nanoTime();
        private long earlierStretches;

        long millis(long cpu) {
            long still = Duration.ofNanos(System.nanoTime() - lastChangeNanos).toMillis();
            long total = earlierStretches + (still < SHORTEST_STRETCH_MILLIS ? 0 : still);
            if (cpu != cpuAtLastChange) {
                cpuAtLastChange = cpu;
                lastChangeNanos = System.nanoTime();
                earlierStretches = total;
            }
            return total;
        }
    }

    /**
     * Keeps the start and the end of standard error, as {@code supervise.c} does. It reads on a thread of its own,
     * which an orphan that holds the pipe can block without harm.
     */
    private static final class KeptErrors {
        private static final int EACH_END = 16 << 10;

        private final Thread reader;
        private final ByteArrayOutputStream kept = new ByteArrayOutputStream();
        private boolean isCut;

        KeptErrors(InputStream errors) {
            reader = new Thread(() -> drain(errors), "gichul-stderr");
            reader.setDaemon(true);
            reader.start();
        }

        private void drain(InputStream errors) {
            byte[] chunk = new byte[EACH_END];
            try (errors) {
                for (int count = errors.read(chunk); count >= 0; count = errors.read(chunk)) {
                    keep(chunk, count);
                }
            } catch (IOException closed) {
                // The process is gone, and what was read so far is all there is.
            }
        }

        private synchronized void keep(byte[] chunk, int count) {
            kept.write(chunk, 0, count);
            if (kept.size() > 2 * EACH_END) {
                byte[] all = kept.toByteArray();
                kept.reset();
                kept.write(all, 0, EACH_END);
                kept.write(all, all.length - EACH_END, EACH_END);
                isCut = true;
            }
        }

        String text() throws InterruptedException {
            reader.join(200);
            return textSoFar();
        }

        private synchronized String textSoFar() {
            byte[] all = kept.toByteArray();
            if (!isCut) {
                return Platform.HERE.textOf(all);
            }
            String start = Platform.HERE.textOf(Arrays.copyOfRange(all, 0, EACH_END));
            String end = Platform.HERE.textOf(Arrays.copyOfRange(all, EACH_END, all.length));
            return start + "\n...\n" + end;
        }
    }
}
