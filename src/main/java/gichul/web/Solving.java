package gichul.web;

import gichul.problem.Budget;
import gichul.problem.JsonFields;
import io.javalin.http.HttpStatus;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** Runs solvers for the page, a few at a time and none for long. */
final class Solving implements AutoCloseable {
    /** After this a solver gives the best that it has. */
    static final Budget BUDGET = Budget.unwatched(Duration.ofSeconds(3));

    /** A request may solve twice and then draw. After this it is interrupted. */
    private static final int MAX_SECONDS = 10;

    private final Workers workers = new Workers("gichul-solve", 2, 8);
    private final Map<String, Future<JsonFields>> latestInLane = new ConcurrentHashMap<>();

    /** A request ends any earlier one of the same {@code lane}, so that a slow input never holds up its correction. */
    JsonFields run(Call call, Callable<JsonFields> work) {
        Optional<String> lane = call.optional("lane");
        Future<JsonFields> pending = workers.submit(work);
        lane.map(name -> latestInLane.put(name, pending)).ifPresent(earlier -> earlier.cancel(true));
        try {
            return pending.get(MAX_SECONDS, TimeUnit.SECONDS);
        } catch (TimeoutException e) {
            throw new Rejection(HttpStatus.SERVICE_UNAVAILABLE, Server.TEXTS.message("too-slow", MAX_SECONDS));
        } catch (ExecutionException | InterruptedException e) {
            throw Rejection.of(e);
        } finally {
            pending.cancel(true);
            lane.ifPresent(name -> latestInLane.remove(name, pending));
        }
    }

    @Override
    public void close() {
        workers.close();
    }
}
