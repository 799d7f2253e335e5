package gichul.problems;

import gichul.contract.ContestLimits;
import gichul.contract.Facts;
import gichul.contract.Problem;
import gichul.text.Message;
import gichul.text.Texts;
import java.util.List;
import java.util.Optional;

/**
 * Codetree's retelling of an older problem. All are listed in {@code problems/variants.txt}.
 *
 * @param fileName the English name under which that site saves a program
 * @param problemId the id of our problem that it retells
 * @param id the id under which it is judged, which is our problem's if it takes the same input and gives the same answers
 * @param limits the time and memory that it has on that site
 */
public record Variant(String title, String fileName, String problemId, String id, ContestLimits limits) {
    public static final List<Variant> ALL = Texts.resource("problems/variants.txt")
            .lines()
            .filter(line -> !line.startsWith("#"))
            .map(Variant::read)
            .toList();

    private static final Texts TEXTS = new Texts("problems/variants");

    private static Variant read(String line) {
        String[] fields = line.split(" \\| ", -1);
        ContestLimits limits = ContestLimits.OF_CODETREE;
        if (fields.length > 4) {
            limits = ContestLimits.of(Double.parseDouble(fields[4]), limits.megabytes())
                    .onCodetree();
        }
        return new Variant(fields[0], fields[1], fields[2], fields[3].equals("same") ? fields[2] : fields[3], limits);
    }

    /** Returns the variant of one of our problems, or the one that these facts describe. No problem has two. */
    public static Optional<Variant> of(Facts facts) {
        return ALL.stream()
                .filter(variant -> facts.isInCatalogue()
                        && (variant.problemId.equals(facts.id()) || variant.id.equals(facts.id())))
                .findFirst();
    }

    static Optional<Variant> named(String name) {
        String wanted = ProblemNames.squeezed(name);
        return ALL.stream().filter(variant -> variant.names().contains(wanted)).findFirst();
    }

    public boolean hasOurAnswers() {
        return id.equals(problemId);
    }

    /** Returns whether one of its names holds these letters and digits. */
    public boolean mentions(String words) {
        return names().stream().anyMatch(name -> name.contains(ProblemNames.squeezed(words)));
    }

    /** Says how a variant with other answers or smaller inputs differs from our problem. */
    public Message difference() {
        return TEXTS.message(fileName);
    }

    Message noteInTheTaskOf(Facts facts) {
        if (facts.isVariant()) {
            return TEXTS.message("itself", problem().facts().title(), problemId, difference());
        }
        if (!hasOurAnswers()) {
            return TEXTS.message("differs", title, id, difference());
        }
        return TEXTS.message("same", title, fileName, Edition.isNarrower(this) ? difference() : "");
    }

    Problem<?> problem() {
        return ProblemNames.named(problemId);
    }

    /** Returns the problem that a program for this variant is judged against. */
    Problem<?> judgedAs() {
        return ProblemNames.named(id);
    }

    /** Returns the title and the file name, with letters and digits only. */
    List<String> names() {
        return List.of(ProblemNames.squeezed(title), ProblemNames.squeezed(fileName));
    }
}
