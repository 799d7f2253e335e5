package gichul.runner;

import gichul.runner.platform.Allowance;
import gichul.runner.platform.Job;
import gichul.runner.platform.Scratch;
import gichul.runner.platform.Workspace;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;

/**
 * One process that runs a program on input after input, far faster than starting it for each. It measures nothing, and
 * gives no result whenever it is in doubt.
 */
final class WarmRunner implements AutoCloseable {
    private static final Duration START_UP = Duration.ofSeconds(10);
    private static final int ENDED = -1;

    private final Workspace workspace;
    private final Job job;
    private final Process process;
    private final BlockingQueue<Integer> replies = new LinkedBlockingQueue<>(16);
    private boolean ready;

    WarmRunner(Workspace workspace, Build build, Allowance allowance) {
        this.workspace = workspace;
        job = new Job(
                build.recipe().warm(),
                workspace.newFolder(),
                build.readable(),
                allowance.withTime(Duration.ofHours(1)));
        process = workspace.startTalking(job);
        Thread listener = new Thread(this::listen, "gichul-warm");
        listener.setDaemon(true);
        listener.start();
    }

    private void listen() {
        try (InputStream in = process.getInputStream()) {
            int reply = in.read();
            while (reply != ENDED && replies.offer(reply)) {
                reply = in.read();
            }
        } catch (IOException stopped) {
            // The same as its ending.
        }
        replies.offer(ENDED);
    }

    /** After an empty result the runner is in an unknown state, and must be closed. */
    Optional<WarmRun> run(String input, Duration patience) {
        try {
            ready = ready || await(START_UP) == 'R';
            if (!ready) {
                return Optional.empty();
            }
            Scratch.write(job.folder().resolve(Job.INPUT), input);
            // Truncating a file that holds data makes some file systems flush it to disk.
            Scratch.remove(job.folder().resolve(Job.OUTPUT));
            long start = System.nanoTime();
            process.getOutputStream().write('\n');
            process.getOutputStream().flush();
            int reply = await(patience);
            Duration took = Duration.ofNanos(System.nanoTime() - start);
            return (reply == 'S' || reply == 'F') && !job.printedTooMuch()
                    ? Optional.of(new WarmRun(reply == 'S', job.output(), took))
                    : Optional.empty();
        } catch (IOException died) {
            return Optional.empty();
        } catch (InterruptedException e) {
            throw Workspace.cancelled();
        }
    }

    private int await(Duration patience) throws InterruptedException {
        long deadline = System.nanoTime() + patience.toNanos();
        do {
            Integer reply = replies.poll(20, TimeUnit.MILLISECONDS);
            if (reply != null) {
                return reply;
            }
        } while (System.nanoTime() < deadline && !job.printedTooMuch());
        return ENDED;
    }

    @Override
    public void close() {
        workspace.stop(process);
        process.destroy(); // closes the pipes
        Scratch.remove(job.folder());
    }
}
