import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.StringTokenizer;

public class Main {
    static class Task implements Comparable<Task> {
        String url;
        int priority;
        int requestTime;

        @Override
        public int compareTo(Task other) {
            if (priority != other.priority) {
                return priority - other.priority;
            }
            return requestTime - other.requestTime;
        }
    }

    static class Domain {
        PriorityQueue<Task> tasks = new PriorityQueue<>();
        boolean beingJudged;
        int startTime;
        int freeFrom;
    }

    static Map<String, Domain> domainByName = new HashMap<>();
    static List<Domain> domains = new ArrayList<>();
    static Set<String> waitingUrls = new HashSet<>();
    static PriorityQueue<Integer> idleJudges = new PriorityQueue<>();
    static Domain[] domainOfJudge;

    static void request(int time, int priority, String url) {
        if (!waitingUrls.add(url)) {
            return;
        }
        String name = url.substring(0, url.indexOf('/'));
        if (!domainByName.containsKey(name)) {
            domainByName.put(name, new Domain());
            domains.add(domainByName.get(name));
        }
        Task task = new Task();
        task.url = url;
        task.priority = priority;
        task.requestTime = time;
        domainByName.get(name).tasks.add(task);
    }

    static void tryToStart(int time) {
        if (idleJudges.isEmpty()) {
            return;
        }
        // All tasks of a domain are barred together, so it is enough to compare the best task of each free domain.
        Domain best = null;
        for (Domain domain : domains) {
            if (domain.tasks.isEmpty() || domain.beingJudged || time < domain.freeFrom) {
                continue;
            }
            if (best == null || domain.tasks.peek().compareTo(best.tasks.peek()) < 0) {
                best = domain;
            }
        }
        if (best != null) {
            waitingUrls.remove(best.tasks.poll().url);
            best.beingJudged = true;
            best.startTime = time;
            domainOfJudge[idleJudges.poll()] = best;
        }
    }

    static void finish(int time, int judge) {
        Domain domain = domainOfJudge[judge];
        if (domain == null) {
            return;
        }
        domain.beingJudged = false;
        domain.freeFrom = domain.startTime + 3 * (time - domain.startTime);
        domainOfJudge[judge] = null;
        idleJudges.add(judge);
    }

    public static void main(String[] args) throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        StringBuilder output = new StringBuilder();
        int commands = Integer.parseInt(reader.readLine().trim());
        for (int done = 0; done < commands; done++) {
            StringTokenizer words = new StringTokenizer(reader.readLine());
            int code = Integer.parseInt(words.nextToken());
            int number = Integer.parseInt(words.nextToken());
            if (code == 100) {
                domainOfJudge = new Domain[number + 1];
                for (int judge = 1; judge <= number; judge++) {
                    idleJudges.add(judge);
                }
                request(0, 1, words.nextToken());
            } else if (code == 200) {
                request(number, Integer.parseInt(words.nextToken()), words.nextToken());
            } else if (code == 300) {
                tryToStart(number);
            } else if (code == 400) {
                finish(number, Integer.parseInt(words.nextToken()));
            } else {
                output.append(waitingUrls.size()).append('\n');
            }
        }
        System.out.print(output);
    }
}
