package gichul.problems;

import gichul.Depth;
import gichul.contract.Case;
import gichul.contract.Facts;
import gichul.contract.Problem;
import gichul.contract.Study;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The judge's cases for seed 1, worked out once for all the tests in a JVM. */
public final class Cases {
    private static final Map<List<Object>, List<?>> KNOWN = new ConcurrentHashMap<>();

    private Cases() {}

    /**
     * Returns the catalogue, or those of its problems that {@code -Dproblems=ID,ID} names. A variant shares nearly all its
     * code with its problem, and a second problem has very large cases, so only a sample of those is among them.
     */
    public static List<Problem<?>> problems() {
        String named = System.getProperty("problems");
        return named == null
                ? sampled()
                : Stream.of(named.split(","))
                        .<Problem<?>>map(ProblemNames::named)
                        .toList();
    }

    private static List<Problem<?>> sampled() {
        Map<Study.Stage, List<Problem<?>>> byStage = Catalogue.PROBLEMS.stream()
                .collect(Collectors.groupingBy(
                        problem -> problem.facts().study().stage(), LinkedHashMap::new, Collectors.toList()));
        return byStage.values().stream()
                .flatMap(stage -> Depth.oneIn(oneInHowMany(stage.get(0).facts()), stage).stream())
                .toList();
    }

    private static int oneInHowMany(Facts facts) {
        return facts.isVariant() ? 5 : facts.study().stage() == Study.Stage.SECOND_PROBLEMS ? 3 : 1;
    }

    public static <I> List<Case<I>> quick(Problem<I> problem) {
        return known(problem, false);
    }

    public static <I> List<Case<I>> all(Problem<I> problem) {
        return Stream.concat(quick(problem).stream(), known(problem, true).stream())
                .toList();
    }

    /** Makes the cases of any seed afresh, the slow ones last. */
    public static <I> List<Case<I>> all(Problem<I> problem, long seed) {
        return Stream.concat(Case.all(problem, seed, false).stream(), Case.all(problem, seed, true).stream())
                .toList();
    }

    /** Returns the quick cases of each family, from its middle one on, which is typical of it. */
    public static <I> List<List<I>> byFamily(Problem<I> problem) {
        Map<String, List<I>> families = new LinkedHashMap<>();
        quick(problem)
                .forEach(one -> families.computeIfAbsent(one.family(), unseen -> new ArrayList<>())
                        .add(one.instance()));
        families.values().forEach(instances -> Collections.rotate(instances, -instances.size() / 2));
        return List.copyOf(families.values());
    }

    @SuppressWarnings("unchecked") // the key is the problem whose cases they are
    private static <I> List<Case<I>> known(Problem<I> problem, boolean slow) {
        return (List<Case<I>>) KNOWN.computeIfAbsent(List.of(problem, slow), key -> Case.all(problem, 1, slow));
    }
}
