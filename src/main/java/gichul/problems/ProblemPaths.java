package gichul.problems;

import gichul.problem.Problem;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * Tells from a file's path which problem it solves. Judging a program against the wrong problem would call a right
 * program wrong, so a title counts only when it stands alone: 퇴사 2 and 감시 피하기 are other problems.
 *
 * @param candidates the problems that the path points to
 * @param namesAnother whether it bears the number of a problem that gichul does not know, or only part of a name fits
 */
public record ProblemPaths(List<Problem<?>> candidates, boolean namesAnother) {
    /** Four or five digits, but not a year or a date such as 0412. */
    private static final Pattern NUMBER = Pattern.compile("(?<!\\d)(?!20[1-3]\\d(?!\\d))[1-9]\\d{3,4}(?!\\d)");

    private static final Pattern FILLER =
            Pattern.compile("(?i)\\.[a-z+]+$|\\[[^]]*]|^\\d{1,2}[._ -]|백준|삼성|기출|풀이|baekjoon|boj|bj|main|solution");

    public static ProblemPaths of(Path file) {
        List<String> names = new ArrayList<>();
        file.toAbsolutePath()
                .normalize()
                .forEach(name -> names.add(0, Normalizer.normalize(name.toString(), Normalizer.Form.NFKC)));
        List<Problem<?>> agreed = new ArrayList<>();
        boolean byNumber = false;
        for (int depth = 0; depth < names.size(); depth++) {
            String name = names.get(depth);
            List<String> numbers =
                    NUMBER.matcher(name).results().map(MatchResult::group).toList();
            List<Problem<?>> numbered = matching(
                    problem -> numbers.contains(Integer.toString(problem.facts().number())));
            String words = ProblemNames.squeezed(FILLER.matcher(name).replaceAll(""));
            List<Problem<?>> named = new ArrayList<>(numbered);
            matching(problem -> numbered.isEmpty()
                            ? ProblemNames.namesOf(problem).contains(words)
                            : isMentioned(problem, words))
                    .stream()
                    .filter(problem -> !numbered.contains(problem))
                    .forEach(named::add);
            // A number further up than the file's own folder is more likely a user's or a course's.
            boolean foreignNumber = numbered.isEmpty() && !numbers.isEmpty() && depth <= 1 && !byNumber;
            boolean partOfAName = named.isEmpty()
                    && agreed.isEmpty()
                    && depth == 0
                    && !numberedAbove(names)
                    && !matching(problem -> isMentioned(problem, words)).isEmpty();
            if (foreignNumber || partOfAName) {
                return new ProblemPaths(
                        agreed.isEmpty() ? matching(problem -> isMentioned(problem, words)) : agreed, true);
            }
            byNumber |= !numbered.isEmpty();
            if (!named.isEmpty() && !agreed.isEmpty() && Collections.disjoint(agreed, named)) {
                agreed.addAll(named);
                break;
            }
            if (agreed.isEmpty()) {
                agreed.addAll(named);
            } else if (!named.isEmpty() && agreed.size() == 1) {
                // A folder of several problems agrees with a file that names one of them.
                agreed.retainAll(named);
            }
        }
        return new ProblemPaths(agreed, false);
    }

    /** Returns the problem, if the path leaves no doubt. */
    public Optional<Problem<?>> certain() {
        return candidates.size() == 1 && !namesAnother ? Optional.of(candidates.get(0)) : Optional.empty();
    }

    private static boolean numberedAbove(List<String> names) {
        return names.size() > 1 && NUMBER.matcher(names.get(1)).find();
    }

    private static boolean isMentioned(Problem<?> problem, String words) {
        return ProblemNames.namesOf(problem).stream()
                .anyMatch(name -> !Character.isDigit(name.charAt(0)) && words.contains(name));
    }

    private static List<Problem<?>> matching(Predicate<Problem<?>> test) {
        return Catalogue.PROBLEMS.stream().filter(test).toList();
    }
}
