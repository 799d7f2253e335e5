package gichul.problems.judgequeue;

import gichul.description.Command;
import gichul.kit.stream.StreamSolver;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;

/**
 * Solves Judge Queue with one heap for each domain. A try skips the domains that are busy or resting, and looks only at
 * the top of each other heap. There are at most 300 domains.
 */
final class DomainHeaps implements StreamSolver {
    private static final int BEING_JUDGED = Integer.MAX_VALUE;

    private static final class Domain {
        final PriorityQueue<Task> waiting = new PriorityQueue<>(Task.MOST_URGENT_FIRST);
        int freeFrom;
    }

    private final Map<String, Domain> domains = new LinkedHashMap<>();
    private final Set<String> waitingUrls = new HashSet<>();
    private final PriorityQueue<Integer> idleJudges = new PriorityQueue<>();
    final TreeMap<Integer, Work> workByJudge = new TreeMap<>();

    @Override
    public void obey(Command command, Consumer<Object> output) {
        switch (command.code()) {
            case "100" -> {
                for (int judge = 1; judge <= command.number("N"); judge++) {
                    idleJudges.add(judge);
                }
                request(Task.of(command));
            }
            case "200" -> request(Task.of(command));
            case "300" -> tryToStart(command.number("t"));
            case "400" -> finish(command.number("t"), command.number("judge"));
            default -> output.accept(waitingUrls.size());
        }
    }

    private void request(Task task) {
        if (waitingUrls.add(task.url())) {
            domainOf(task).waiting.add(task);
        }
    }

    private void tryToStart(int now) {
        Task best = null;
        for (Domain domain : domains.values()) {
            Task top = domain.waiting.peek();
            if (top != null
                    && domain.freeFrom <= now
                    && (best == null || Task.MOST_URGENT_FIRST.compare(top, best) < 0)) {
                best = top;
            }
        }
        if (best != null && !idleJudges.isEmpty()) {
            domainOf(best).waiting.remove();
            domainOf(best).freeFrom = BEING_JUDGED;
            waitingUrls.remove(best.url());
            workByJudge.put(idleJudges.remove(), new Work(best, now));
        }
    }

    private void finish(int now, int judge) {
        Work work = workByJudge.remove(judge);
        if (work != null) {
            domainOf(work.task()).freeFrom = work.restEnd(now);
            idleJudges.add(judge);
        }
    }

    private Domain domainOf(Task task) {
        return domains.computeIfAbsent(task.domain(), unseen -> new Domain());
    }

    /** Returns how many different domains there would be after a request for this one. */
    int domainsWith(String domain) {
        return domains.size() + (domains.containsKey(domain) ? 0 : 1);
    }
}
