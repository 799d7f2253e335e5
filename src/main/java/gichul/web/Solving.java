package gichul.web;

import gichul.contract.SolveOptions;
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
    static final SolveOptions BUDGET = SolveOptions.unwatched(Duration.ofSeconds(3));

    /** A request may solve twice and then draw. After this it is interrupted. */
    private static final int MAX_SECONDS = 10;

    private record Turn(long number, Future<?> work) {}

    private final Workers workers = new Workers("gichul-solve", 2, 8);
    private final Map<String, Turn> latestOfTab = new ConcurrentHashMap<>();

    Object run(Callable<?> work) {
        return await(workers.submit(work));
    }

    /** A tab's new request cancels its earlier one, so that a slow input does not delay the edit that corrects it. */
    Object runInTurn(Call call, Callable<?> work) {
        Optional<String> tab = call.optional("tab");
        if (tab.isEmpty()) {
            return run(work);
        }
        Turn turn = new Turn(call.number("turn"), workers.submit(work));
        try {
            latestOfTab.merge(tab.get(), turn, Solving::keepLater);
            return await(turn.work());
        } finally {
            latestOfTab.remove(tab.get(), turn);
        }
    }

    /** Requests travel on several connections, so the earlier may arrive last. */
    private static Turn keepLater(Turn one, Turn other) {
        boolean inOrder = one.number() <= other.number();
        (inOrder ? one : other).work().cancel(true);
        return inOrder ? other : one;
    }

    private static Object await(Future<?> pending) {
        try {
            return pending.get(MAX_SECONDS, TimeUnit.SECONDS);
        } catch (TimeoutException e) {
            throw new HttpError(HttpStatus.SERVICE_UNAVAILABLE, Server.TEXTS.message("too-slow", MAX_SECONDS));
        } catch (ExecutionException | InterruptedException e) {
            throw HttpError.of(e);
        } finally {
            pending.cancel(true);
        }
    }

    @Override
    public void close() {
        workers.close();
    }
}
