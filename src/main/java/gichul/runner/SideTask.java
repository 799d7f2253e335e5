package gichul.runner;

import gichul.runner.platform.Workspace;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;

/**
 * Work that runs on its own thread during a judging. It can only add warnings, so if it fails, its result is simply
 * missing.
 */
final class SideTask<T> {
    private final FutureTask<T> task;
    private final Thread thread;

    SideTask(String name, Callable<T> work) {
        task = new FutureTask<>(work);
        thread = new Thread(task, name);
    }

    void start() {
        thread.start();
    }

    Optional<T> await() {
        try {
            return Optional.of(task.get());
        } catch (ExecutionException e) {
            return Optional.empty();
        } catch (InterruptedException e) {
            throw Workspace.cancelled();
        }
    }

    /** Returns when the work has ended, even on an interrupted thread. */
    void cancel() {
        thread.interrupt();
        boolean interrupted = Thread.interrupted();
        try {
            thread.join();
        } catch (InterruptedException e) {
            interrupted = true;
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
