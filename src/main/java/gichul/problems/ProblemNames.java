package gichul.problems;

import gichul.contract.Facts;
import gichul.contract.Problem;
import gichul.text.Language;
import gichul.text.Printable;
import gichul.text.Texts;
import gichul.text.UserError;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.ResourceBundle;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Finds a problem by what a person calls it. */
public final class ProblemNames {
    private static final Texts TEXTS = new Texts("problems/messages");

    private ProblemNames() {}

    /**
     * Returns the problem with this id, number or title, in any letter case. A variant with our answers gives our
     * problem.
     *
     * @throws UserError with a suggestion if there is a near miss
     */
    public static Problem<?> named(String name) {
        Optional<Problem<?>> found = find(name);
        if (found.isPresent()) {
            return found.get();
        }
        throw new UserError(nearestTo(squeezed(name))
                .map(near -> TEXTS.message(
                        "near-miss", Printable.line(name), near.facts().id()))
                .orElse(TEXTS.message("unknown", Printable.line(name))));
    }

    public static Optional<Problem<?>> find(String name) {
        Optional<Problem<?>> withId = Catalogue.withId(name);
        if (withId.isPresent()) {
            return withId;
        }
        // The usual spellings come first, as they need no bundle to be loaded.
        for (Problem<?> problem : Catalogue.PROBLEMS) {
            if (problem.facts().id().equalsIgnoreCase(name)
                    || name.equals(Integer.toString(problem.facts().number()))) {
                return Optional.of(problem);
            }
        }
        String wanted = squeezed(name);
        for (Problem<?> problem : Catalogue.PROBLEMS) {
            if (namesOf(problem).contains(wanted)) {
                return Optional.of(problem);
            }
        }
        return Optional.empty();
    }

    /** Returns whether one of the problem's names holds these letters and digits. */
    public static boolean mentions(Problem<?> problem, String words) {
        return namesOf(problem).stream().anyMatch(name -> name.contains(squeezed(words)));
    }

    private static Optional<Problem<?>> nearestTo(String wanted) {
        return Catalogue.PROBLEMS.stream()
                .filter(problem -> distance(wanted, problem) <= Math.max(1, wanted.length() / 3))
                .min(Comparator.comparingInt(problem -> distance(wanted, problem)));
    }

    private static int distance(String wanted, Problem<?> problem) {
        return namesOf(problem).stream()
                .mapToInt(name -> wanted.length() > 1 && name.contains(wanted)
                        ? 1
                        : LevenshteinDistance.getDefaultInstance().apply(wanted, name))
                .min()
                .orElseThrow();
    }

    static List<String> namesOf(Problem<?> problem) {
        Facts facts = problem.facts();
        List<String> names = new ArrayList<>(List.of(squeezed(facts.id()), Integer.toString(facts.number())));
        for (Language language : Language.values()) {
            ResourceBundle texts = facts.texts().bundle(language);
            names.add(squeezed(texts.getString("title")));
            // Files for a recent problem often have the English name that Codetree gave it.
            if (texts.containsKey("file-name")) {
                names.add(squeezed(texts.getString("file-name")));
            }
        }
        Variant.of(facts).filter(Variant::hasOurAnswers).ifPresent(variant -> names.addAll(variant.names()));
        return names;
    }

    /** Keeps letters and digits only. macOS stores Hangul decomposed, so it is composed first. */
    static String squeezed(String name) {
        StringBuilder kept = new StringBuilder();
        for (char character : Normalizer.normalize(name, Normalizer.Form.NFKC).toCharArray()) {
            if (Character.isLetterOrDigit(character)) {
                kept.append(Character.toLowerCase(character));
            }
        }
        return kept.toString();
    }
}
