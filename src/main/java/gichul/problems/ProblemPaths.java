package gichul.problems;

import gichul.contract.Problem;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * Tells from a file's path which problem it solves. Judging a program against the wrong problem would call a right
 * program wrong, so a title counts only where no word beside it could belong to it: 퇴사 2 and 감시 피하기 are other problems.
 *
 * @param candidates the problems that the path points to
 * @param namesAnother whether it bears the number of a problem that gichul does not know, or only part of a name fits
 */
public record ProblemPaths(List<Problem<?>> candidates, boolean namesAnother) {
    public static ProblemPaths of(Path file) {
        List<PathPart> parts = PathPart.upwardsFrom(file);
        ProblemPaths named = namedIn(parts);
        // Codetree's problems have no numbers, so a path with one of our numbers cannot mean a variant.
        if (parts.stream().anyMatch(part -> !matching(part::hasNumberOf).isEmpty())) {
            return named;
        }
        if (named.candidates.isEmpty() && !named.namesAnother) {
            return new ProblemPaths(
                    parts.stream()
                            .limit(2)
                            .flatMap(part -> part.everydayTitle().stream())
                            .distinct()
                            .toList(),
                    false);
        }
        return new ProblemPaths(
                named.candidates.stream()
                        .<Problem<?>>map(problem -> OtherSite.meantBy(file, problem))
                        .distinct()
                        .toList(),
                named.namesAnother || OtherSite.mayShortenATitle(file, named.candidates));
    }

    /** Reads the names from the file upwards. A folder of several problems agrees with a file that names one. */
    private static ProblemPaths namedIn(List<PathPart> parts) {
        List<Problem<?>> agreed = new ArrayList<>();
        boolean byNumber = false;
        for (int depth = 0; depth < parts.size(); depth++) {
            PathPart part = parts.get(depth);
            List<Problem<?>> numbered = matching(part::hasNumberOf);
            List<Problem<?>> named = namedBy(part, numbered);
            if (named.isEmpty() && agreed.isEmpty() && depth <= 1) {
                named = namedAmongWords(part, depth == 0);
            }
            boolean isNamed = !named.isEmpty() || !agreed.isEmpty();
            // A number further up than the file's own folder is more likely a user's or a course's.
            boolean foreignNumber = depth <= 1
                    && !byNumber
                    && numbered.isEmpty()
                    && !part.numbers().isEmpty()
                    && !(isNamed && part.numbersMayBeDates());
            if (foreignNumber || (!isNamed && hasOtherTitle(parts, depth))) {
                return new ProblemPaths(agreed.isEmpty() ? matching(part::mentions) : agreed, true);
            }
            byNumber |= !numbered.isEmpty();
            if (agreed.isEmpty()) {
                agreed.addAll(named);
            } else if (!named.isEmpty() && Collections.disjoint(agreed, named)) {
                agreed.addAll(named);
                break;
            } else if (!byNumber && depth == 1 && isOtherProblem(part)) {
                return new ProblemPaths(agreed, true);
            }
        }
        return new ProblemPaths(agreed, false);
    }

    /** Returns the problem, if the path leaves no doubt. */
    public Optional<Problem<?>> certain() {
        return candidates.size() == 1 && !namesAnother ? Optional.of(candidates.get(0)) : Optional.empty();
    }

    /** Beside a number, any mention of another title raises doubt. */
    private static List<Problem<?>> namedBy(PathPart part, List<Problem<?>> numbered) {
        if (numbered.isEmpty()) {
            return matching(part::isTitleOf);
        }
        return withOthersMentioned(part, numbered);
    }

    private static List<Problem<?>> withOthersMentioned(PathPart part, List<Problem<?>> named) {
        List<Problem<?>> all = new ArrayList<>(named);
        all.addAll(matching(problem ->
                named.stream().allMatch(other -> !other.equals(problem) && part.mentionsBesides(problem, other))));
        return all;
    }

    /**
     * Finds a title among other words. A folder's name often holds a title by chance, as in {@code gears-study}, or is
     * a month that looks like a recent problem's number. So the test for a folder is stricter.
     */
    private static List<Problem<?>> namedAmongWords(PathPart part, boolean isFile) {
        if (part.isLookalike()) {
            return List.of();
        }
        List<Problem<?>> named =
                matching(problem -> part.holdsTitleOf(problem, !isFile) || (isFile && part.isRecentNumberOf(problem)));
        return named.isEmpty() ? named : withOthersMentioned(part, named);
    }

    /**
     * Returns whether this part of the path may be another problem's title. A file's name that merely mentions one of
     * our titles counts too. Inside a folder with one of our numbers, the number decides instead.
     */
    private static boolean hasOtherTitle(List<PathPart> parts, int depth) {
        PathPart part = parts.get(depth);
        if (depth + 1 < parts.size()
                && !matching(parts.get(depth + 1)::hasNumberOf).isEmpty()) {
            return false;
        }
        return isOtherProblem(part) || (depth == 0 && !matching(part::mentions).isEmpty());
    }

    private static boolean isOtherProblem(PathPart part) {
        return part.isLookalike()
                || (matching(part::isTitleOf).isEmpty()
                        && !matching(part::isSequelOf).isEmpty());
    }

    private static List<Problem<?>> matching(Predicate<Problem<?>> test) {
        return Catalogue.PROBLEMS.stream().filter(test).toList();
    }
}
