package gichul.problems.judgequeue;

import gichul.contract.Chance;
import gichul.contract.Family;
import gichul.description.Command;
import gichul.description.Input;
import gichul.kit.shrink.CommandEdits;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Makes the urls of Judge Queue's cases, and its worst cases for time. */
final class JudgeQueueCases {
    private static final int MOST = 50_000;
    private static final int SHORT_WORD = 3;

    /** Some of these domains start alike, and the two longest differ only in their last letter. */
    private static final List<String> SHORT_DOMAINS = List.of("a", "b", "ab", "a.b");

    private static final List<String> LONG_DOMAINS =
            List.of("practice.judge.co.a", "practice.judge.co.b", "site.com", "z");

    private JudgeQueueCases() {}

    static boolean hasAUrl(Command command) {
        return command.is("100") || command.is("200");
    }

    /** Each drawn word stands for one url, so that urls come again. Most finishes name a judge who is busy. */
    static Command aim(DomainHeaps solver, Command drawn, Chance chance) {
        if (hasAUrl(drawn)) {
            return drawn.with("url", urlFor(drawn.word("url")));
        }
        if (drawn.is("400") && !solver.workByJudge.isEmpty() && chance.percent(75)) {
            return drawn.with("judge", chance.pick(List.copyOf(solver.workByJudge.keySet())));
        }
        return drawn;
    }

    private static String urlFor(String word) {
        Chance fixed = new Chance(word.hashCode());
        if (word.length() <= SHORT_WORD) {
            return fixed.pick(SHORT_DOMAINS) + "/" + fixed.pick(List.of(1, 2, 3, 11));
        }
        return fixed.pick(LONG_DOMAINS) + "/" + fixed.pick(List.of(1, 1_000_000_000, fixed.between(1, 1_000_000_000)));
    }

    /** Domains become a, b, c and numbers 1, 2, 3, in the order in which they first come. */
    static Input withShortUrls(Input input) {
        Map<String, String> domains = new HashMap<>();
        Map<String, Integer> numbers = new HashMap<>();
        return CommandEdits.renamed(input, "url", url -> {
            String[] halves = url.split("/", -1);
            return domains.computeIfAbsent(halves[0], unseen -> domain(domains.size())) + "/"
                    + numbers.computeIfAbsent(halves[1], unseen -> numbers.size() + 1);
        });
    }

    private static String domain(int index) {
        return (index < 26 ? "" : domain(index / 26 - 1)) + (char) ('a' + index % 26);
    }

    /** Only "all-domains-free" is harder than the real tests: all 300 domains are free at every try. */
    static List<Family<Input>> large(JudgeQueueProblem problem) {
        return List.of(
                largest(problem, "largest", JudgeQueueProblem.MAX_DOMAINS, "200 300 400 500")
                        .thatIsFirm(),
                largest(problem, "few-busy-domains", 5, "200*5 300*4 400 500").thatIsFirm(),
                largest(problem, "many-left-waiting", JudgeQueueProblem.MAX_DOMAINS, "200*30 300 500")
                        .thatIsSlow(),
                largest(
                                problem,
                                "all-domains-free",
                                JudgeQueueProblem.MAX_DOMAINS,
                                "200 then cycle 300 400 then cycle 300 400")
                        .thatIsSlow());
    }

    private static Family<Input> largest(JudgeQueueProblem problem, String name, int domains, String mix) {
        return Family.drawn(
                name,
                1,
                chance -> problem.draw(chance)
                        .with("Q", MOST)
                        .with("N", MOST)
                        .with("p", 1, MOST)
                        .with("t", 1, 20)
                        .with("url", 1)
                        .mix(mix)
                        .steered(command -> hasAUrl(command)
                                ? command.with(
                                        "url",
                                        "site." + domain(chance.between(0, domains - 1)) + "/"
                                                + chance.between(1, 1_000_000_000))
                                : command)
                        .get());
    }
}
