package gichul.problems;

import gichul.contract.ContestLimits;
import gichul.contract.Counterpart;
import gichul.contract.Problem;
import gichul.problems.adultshark.MonopolyProblem;
import gichul.problems.fishbowls.FishbowlsProblem;
import gichul.problems.tetromino.TetrominoProblem;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;

/**
 * A problem as one site sets it. A program that was written for Codetree's variant is held only to that site's time,
 * memory and sizes of input, though it counts as progress on our problem.
 */
public record Edition(Problem<?> problem, ContestLimits limits) {
    /** The problems whose variants give our answers but allow fewer inputs, each with the variant's own limits. */
    private static final Map<String, Problem<?>> NARROWER = Map.of(
            "tetromino", new TetrominoProblem(200),
            "fishbowls", new FishbowlsProblem(3000),
            "adult-shark", new MonopolyProblem());

    public static Edition ofOurs(Problem<?> problem) {
        return new Edition(problem, problem.facts().limits());
    }

    /** Returns the edition that a PROBLEM argument names. */
    public static Edition named(String name) {
        Problem<?> problem = ProblemNames.named(name);
        return Variant.named(name)
                .filter(Variant::hasOurAnswers)
                .map(Edition::of)
                .orElseGet(() -> ofOurs(problem));
    }

    /** Returns the variant's edition if the path shows that the file was written for that, and otherwise this one. */
    public Edition forFile(Path file) {
        return Variant.of(problem.facts())
                .filter(variant -> variant.hasOurAnswers() && OtherSite.isWrittenFor(file, variant))
                .map(Edition::of)
                .orElse(this);
    }

    /** Returns the same problem as the other site sets it, if a program could fail here and pass there. */
    public Optional<Counterpart> counterpart() {
        return Variant.of(problem.facts()).flatMap(variant -> {
            if (variant.hasOurAnswers()) {
                return Optional.ofNullable(NARROWER.get(variant.problemId()))
                        .filter(narrower -> !narrower.equals(problem))
                        .map(narrower -> new Counterpart(narrower, variant.fileName(), variant.difference()));
            }
            Problem<?> other = problem.facts().isVariant() ? variant.problem() : variant.judgedAs();
            return Optional.of(new Counterpart(other, other.facts().id(), variant.difference()));
        });
    }

    static boolean isNarrower(Variant variant) {
        return NARROWER.containsKey(variant.problemId());
    }

    private static Edition of(Variant variant) {
        return new Edition(NARROWER.getOrDefault(variant.problemId(), variant.problem()), variant.limits());
    }
}
