package gichul.problems.surveillance.pieces;

import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** Work on another thread, with its failures and this thread's interrupt passed on as they are. */
final class Background {
    private Background() {}

    static void start(FutureTask<?> task) {
        Thread thread = new Thread(task, "gichul-surveillance");
        thread.setDaemon(true);
        thread.start();
    }

    /** Waits for a while, and returns whether the task has ended. */
    static boolean await(FutureTask<?> task, long millis) {
        try {
            task.get(millis, TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } catch (ExecutionException | TimeoutException e) {
            return task.isDone();
        }
        return task.isDone();
    }

    /** Waits for the task's value. */
    static <T> T result(FutureTask<T> task) {
        try {
            return task.get();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("the solving thread was interrupted");
        } catch (ExecutionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException unchecked ? unchecked : new IllegalStateException(e);
        }
    }
}
