package gichul.web;

import gichul.contract.Problem;
import gichul.description.BrokenLimits.Placed;
import gichul.kit.DescribedProblem;
import gichul.text.Language;
import java.text.Normalizer;
import java.util.List;

/**
 * Puts each contest limit that an input breaks at its line of the text as it was typed. The learner may have a title above
 * the data, or other spaces and line breaks, so a place is found by counting letters and digits from the end.
 */
final class LimitNotes {
    private static final int MOST = 20;

    private LimitNotes() {}

    static <I> List<LineNote> of(Problem<I> problem, I instance, String typed, Language language) {
        List<Placed> broken = problem instanceof DescribedProblem<I> described
                ? described.limitsOf(instance).placed()
                : problem.brokenLimits(instance).stream()
                        .map(limit -> new Placed(limit, 0, 0))
                        .toList();
        List<String> written =
                broken.isEmpty() ? List.of() : problem.write(instance).lines().toList();
        return broken.stream()
                .limit(MOST)
                .map(placed -> new LineNote(
                        "warning",
                        placed.line() == 0 ? 0 : lineIn(typed.lines().toList(), signsFrom(placed, written)),
                        Server.TEXTS.message("past-contest", placed.limit()).in(language)))
                .toList();
    }

    private static long signsFrom(Placed place, List<String> written) {
        List<String> rest = written.subList(Math.min(place.line() - 1, written.size()), written.size());
        List<String> words = rest.isEmpty() ? List.of() : List.of(rest.get(0).split(" "));
        long before = words.stream()
                .limit(Math.min(place.word(), Math.max(0, words.size() - 1)))
                .mapToLong(LimitNotes::signs)
                .sum();
        return rest.stream().mapToLong(LimitNotes::signs).sum() - before;
    }

    private static int lineIn(List<String> typed, long signsFromTheEnd) {
        int line = typed.size();
        for (long left = signsFromTheEnd - signs(typed.get(line - 1));
                left > 0 && line > 1;
                left -= signs(typed.get(line - 1))) {
            line--;
        }
        return line;
    }

    private static long signs(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFKC)
                .chars()
                .filter(character -> Character.isLetterOrDigit(character) || character == '#' || character == '.')
                .count();
    }
}
