package gichul.problems;

import gichul.contract.Problem;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/** Tells when a file was written for Codetree, where a problem may differ from ours of the same title. */
final class OtherSite {
    private static final Pattern NAME = Pattern.compile("codetree|코드트리");

    /** Learners shorten Codetree's AI 로봇청소기 and 뱀은 사과를 좋아해 to the titles of older problems. */
    private static final Pattern SHORTENED = Pattern.compile("로봇청소기|뱀|snake");

    private OtherSite() {}

    /**
     * Returns the variant if it has our problem's title but other answers, and the file was written for Codetree.
     * Otherwise returns our problem.
     */
    static Problem<?> meantBy(Path file, Problem<?> named) {
        return Variant.of(named.facts())
                .filter(variant -> Titles.of(variant.problem()).containsAll(variant.names()))
                .filter(variant -> isNamedIn(file) || isSavedByTheSite(PathPart.upwardsFrom(file), variant))
                .<Problem<?>>map(Variant::judgedAs)
                .orElse(named);
    }

    /**
     * Returns whether a file that solves the variant or our problem was written for the variant. Codetree's problems
     * have no numbers, so our problem's number in the path speaks against that.
     */
    static boolean isWrittenFor(Path file, Variant variant) {
        List<PathPart> parts = PathPart.upwardsFrom(file);
        return parts.stream().anyMatch(part -> Titles.of(variant).stream().anyMatch(part.words()::contains))
                || (isNamedIn(file) && parts.stream().noneMatch(part -> part.hasNumberOf(variant.problem())));
    }

    static boolean mayShortenATitle(Path file, List<Problem<?>> problems) {
        return isNamedIn(file)
                && problems.stream().anyMatch(problem -> !problem.facts().isRecent())
                && PathPart.upwardsFrom(file).stream()
                        .limit(2)
                        .anyMatch(part -> SHORTENED.matcher(part.words()).find());
    }

    private static boolean isNamedIn(Path file) {
        return NAME.matcher(
                        ProblemNames.squeezed(file.toAbsolutePath().normalize().toString()))
                .find();
    }

    /** Codetree saves a program under the English name, in a folder with the Korean title. */
    private static boolean isSavedByTheSite(List<PathPart> parts, Variant variant) {
        return parts.size() > 1
                && List.of(parts.get(1).words(), parts.get(0).words()).equals(variant.names());
    }
}
