package gichul.runner;

import gichul.runner.language.WrittenFiles;
import gichul.runner.platform.CpuAccount;
import gichul.runner.platform.Job;
import gichul.runner.platform.ResourceLimits;
import gichul.runner.platform.Scratch;
import gichul.runner.platform.Workspace;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/**
 * One process that runs a program on input after input, far faster than starting it for each. It
 * gives no result whenever it is in doubt.
 */
public final class WarmRunner implements AutoCloseable {
    /** The CPU time that starting may take. */
    private static final Duration START_UP = Duration.ofSeconds(10);

    private static final Duration LOOK = Duration.ofMillis(40);
    /** A busy machine stretches a run's wall time, but not by this much. Only a program that sleeps does. */
    private static final int WALL_PER_CPU = 50;
    /** No learner's code runs during the start, so only a broken installation can sleep there. */
    private static final Duration START_UP_SLEEP = Duration.ofMinutes(2);

    /** A letter, and the CPU time of the run as the runner measured it. */
    private record Reply(int letter, Duration cpu) {
        static final Reply NONE = new Reply(-1, Duration.ZERO);
    }

    private final Workspace workspace;
    private final Job job;
    private final Process process;
    private final BlockingQueue<Reply> replies = new LinkedBlockingQueue<>(16);
    private boolean ready;

    public WarmRunner(Workspace workspace, Build build, ResourceLimits resourceLimits, int hashSeed) {
        this.workspace = workspace;
        job = new Job(
                        build.warm(),
                        workspace.newFolder(),
                        build.readable(),
                        resourceLimits.withTime(Duration.ofHours(1)))
                .withVariables(build.variables(hashSeed));
        process = workspace.startTalking(job);
        Thread listener = new Thread(this::listen, "gichul-warm");
        listener.setDaemon(true);
        listener.start();
    }

    public Path folder() {
        return job.folder();
    }

    private void listen() {
        try (DataInputStream in = new DataInputStream(process.getInputStream())) {
            boolean hasRoom = true;
            while (hasRoom) {
                hasRoom = replies.offer(new Reply(in.readUnsignedByte(), Duration.ofMillis(in.readInt())));
            }
        } catch (IOException ended) {
            replies.offer(Reply.NONE);
        }
    }

    /** After an empty result the runner is in an unknown state, and must be closed. */
    public Optional<WarmRun> run(String input, Duration patience) {
        try {
            ready = ready || await(START_UP, START_UP_SLEEP).letter() == 'R';
            if (!ready) {
                return Optional.empty();
            }
            WrittenFiles files = new WrittenFiles(job.folder());
            files.remove();
            Scratch.write(job.folder().resolve(Job.INPUT), input);
            // Truncating a file that holds data makes some file systems flush it to disk.
            Scratch.remove(job.folder().resolve(Job.OUTPUT));
            process.getOutputStream().write('\n');
            process.getOutputStream().flush();
            Reply reply = await(patience, patience);
            boolean succeeded = reply.letter() == 'S';
            if ((!succeeded && reply.letter() != 'F') || job.printedTooMuch()) {
                return Optional.empty();
            }
            String printed = job.output();
            String output = succeeded ? files.answerInPlaceOf(printed).orElse(printed) : printed;
            return Optional.of(new WarmRun(succeeded, output, reply.cpu()));
        } catch (IOException died) {
            return Optional.empty();
        } catch (InterruptedException e) {
            throw Workspace.cancelled();
        }
    }

    /**
     * Waits for the runner's reply. {@code patience} is CPU time, so that a busy machine changes nothing. {@code sleep}
     * is wall time, and ends the wait only if the runner hardly computes. Most runs end before the first check.
     */
    private Reply await(Duration patience, Duration sleep) throws InterruptedException {
        long start = System.nanoTime();
        Map<ProcessHandle, Duration> lastSeen = new HashMap<>();
        Duration cpu = Duration.ZERO;
        Reply reply = replies.poll(LOOK.toMillis(), TimeUnit.MILLISECONDS);
        while (reply == null) {
            cpu = cpu.plus(cpuSince(lastSeen));
            Duration wall = Duration.ofNanos(System.nanoTime() - start);
            boolean sleeps =
                    wall.compareTo(sleep) > 0 && wall.compareTo(cpu.plus(LOOK).multipliedBy(WALL_PER_CPU)) > 0;
            if (cpu.compareTo(patience) > 0 || sleeps || job.printedTooMuch()) {
                CpuAccount.charge((sleeps ? sleep : cpu).toMillis());
                return Reply.NONE;
            }
            reply = replies.poll(LOOK.toMillis(), TimeUnit.MILLISECONDS);
        }
        CpuAccount.charge(reply.cpu().toMillis());
        return reply;
    }

    /** Returns the CPU time used since the last look, and notes each process's total for the next. */
    private Duration cpuSince(Map<ProcessHandle, Duration> lastSeen) {
        Duration used = Duration.ZERO;
        for (Map.Entry<ProcessHandle, Duration> one : lastSeen.entrySet()) {
            Duration total = one.getKey().info().totalCpuDuration().orElse(one.getValue());
            used = used.plus(total.minus(one.setValue(total)));
        }
        // Listing processes is slow, so it is done only when the known ones used no time. On a busy machine, the fork
        // that does the work may have started late.
        if (used.isZero()) {
            ProcessHandle.of(process.pid()).stream()
                    .flatMap(runner -> Stream.concat(Stream.of(runner), runner.descendants()))
                    .forEach(one -> one.info().totalCpuDuration().ifPresent(total -> lastSeen.putIfAbsent(one, total)));
        }
        return used;
    }

    @Override
    public void close() {
        workspace.stop(process);
        process.destroy(); // closes the pipes
        Scratch.remove(job.folder());
    }
}
