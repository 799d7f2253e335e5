package gichul.judge.rules;

import gichul.contract.Case;
import gichul.contract.Chance;
import gichul.contract.Problem;
import gichul.contract.Shrinking;
import gichul.contract.TaskRule;
import gichul.judge.run.Evidence;
import gichul.judge.run.Verdict;
import gichul.judge.run.WorkerPool;
import gichul.kit.lists.Lists;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The runs that are made for the sake of the rules: each rule's own cases, and inputs near those that fail. */
final class Experiments<I> {
    /** Whether to go on is decided after each round, so the number of cores does not change what is tried. */
    private static final int ROUND = 16;

    private static final int ENOUGH_CUT_SHORT = 3;
    private static final int FAILURES_VARIED = 3;
    private static final int NEIGHBOURS_LOOKED_AT = 150;
    private static final int NEIGHBOURS_WITHOUT_EACH_RULE = 4;
    private static final int NEIGHBOURS_WITH_ALL = 6;

    private final RuleBook<I> book;
    private final Problem<I> problem;
    private final List<TaskRule> rules;
    private final Function<Case<I>, Evidence<I>> program;
    private final Supplier<BooleanSupplier> guards;
    private final WorkerPool workers;
    private final Map<String, Observation<I>> observations = new LinkedHashMap<>();
    private final List<Evidence<I>> runs = new ArrayList<>();

    Experiments(
            RuleBook<I> book,
            Function<Case<I>, Evidence<I>> program,
            Supplier<BooleanSupplier> guards,
            WorkerPool workers) {
        this.book = book;
        this.program = program;
        this.guards = guards;
        this.workers = workers;
        problem = book.problem();
        rules = book.rules();
    }

    /**
     * Runs every second one of the rules' own cases, and then the remaining cases of the rules that are still in doubt.
     * Returns what the program did.
     */
    List<Evidence<I>> runOwnCases() {
        List<Case<I>> all = book.ownCases();
        BooleanSupplier tooSlow = guards.get();
        List<Evidence<I>> made = new ArrayList<>(run(everyOther(all, 0), tooSlow));
        Set<String> beyondDoubt = suspicion().beyondDoubt().stream()
                .map(rule -> rules.get(rule).id())
                .collect(Collectors.toSet());
        made.addAll(run(
                everyOther(all, 1).stream()
                        .filter(one -> !beyondDoubt.contains(one.family()))
                        .toList(),
                tooSlow));
        return made;
    }

    private static <T> List<T> everyOther(List<T> all, int first) {
        return IntStream.iterate(first, index -> index < all.size(), index -> index + 2)
                .mapToObj(all::get)
                .toList();
    }

    Suspicion suspicion() {
        return new Suspicion(new Tally(rules, observations()));
    }

    /** Takes in runs that were made for another purpose. */
    void observe(List<Evidence<I>> evidence) {
        List<Evidence<I>> fresh = evidence.stream()
                .filter(one -> !observations.containsKey(one.tried().input()))
                .filter(one -> one.result().answered() || one.result().verdict() == Verdict.RE)
                .filter(one -> book.ownerOf(one.tried()).isPresent()
                        || book.isShort(one.tried().instance()))
                .toList();
        workers.map(fresh, this::observation)
                .forEach(one -> observations.put(one.tried().input(), one));
    }

    /** Takes in the counterexample, however large it is. Its fresh run replaces any warm one. */
    Observation<I> observeShown(Evidence<I> shown) {
        Observation<I> observed = observation(shown);
        observations.put(shown.tried().input(), observed);
        return observed;
    }

    private Observation<I> observation(Evidence<I> one) {
        return Observation.of(
                one,
                book.events(one.tried().instance()),
                rules,
                book.ownerOf(one.tried()).orElse(""));
    }

    /**
     * Tries to make the failure happen without each of its rules, by small changes to the input. A failure that is found
     * with fewer rules is then varied in its turn.
     *
     * @return the counterexample's own neighbours that were run
     */
    List<Observation<I>> challenge(Observation<I> shown) {
        List<Observation<I>> beside = vary(shown);
        Set<Long> varied = new HashSet<>(List.of(shown.suspects()));
        for (int round = 1; round < FAILURES_VARIED; round++) {
            observations.values().stream()
                    .filter(one -> one.failed() && !varied.contains(one.suspects()))
                    .min(Comparator.<Observation<I>>comparingInt(one -> Long.bitCount(one.suspects()))
                            .thenComparingLong(one -> one.tried().numbers()))
                    .ifPresent(next -> {
                        varied.add(next.suspects());
                        vary(next);
                    });
        }
        return beside;
    }

    private record Neighbour<I>(I instance, long applied) {}

    private List<Observation<I>> vary(Observation<I> failure) {
        I base = failure.tried().instance();
        if (!book.isShort(base)) {
            return List.of();
        }
        List<Neighbour<I>> neighbours = workers.map(nearTo(base), this::neighbour).stream()
                .flatMap(Optional::stream)
                .sorted(Comparator.comparingInt(one -> Long.bitCount(one.applied() ^ failure.applied())))
                .toList();
        Set<Neighbour<I>> chosen = new LinkedHashSet<>();
        IntStream.range(0, rules.size())
                .filter(failure::isSuspect)
                .forEach(rule -> neighbours.stream()
                        .filter(one -> (one.applied() & Theories.bit(rule)) == 0)
                        .limit(NEIGHBOURS_WITHOUT_EACH_RULE)
                        .forEach(chosen::add));
        neighbours.stream().limit(NEIGHBOURS_WITH_ALL).forEach(chosen::add);
        List<Case<I>> cases = workers.map(List.copyOf(chosen), one -> Case.of(problem, one.instance()));
        run(cases.stream().filter(one -> !observations.containsKey(one.input())).toList(), guards.get());
        return cases.stream()
                .flatMap(one -> Optional.ofNullable(observations.get(one.input())).stream())
                .toList();
    }

    /**
     * Returns inputs near this one. A change of one value is the easiest to see, so larger changes are used only if
     * there are too few of those.
     */
    private List<I> nearTo(I base) {
        Shrinking<I> moves = problem.shrinking();
        Chance chance = new Chance(0);
        return Stream.<Function<I, List<I>>>of(moves::nudged, moves::rearranged, moves::simpler)
                .map(move -> move.apply(base))
                .flatMap(all -> chance.shuffled(Lists.indices(all.size())).stream()
                        .limit(NEIGHBOURS_LOOKED_AT)
                        .map(all::get))
                .filter(near -> !near.equals(base))
                .distinct()
                .limit(NEIGHBOURS_LOOKED_AT)
                .toList();
    }

    private Optional<Neighbour<I>> neighbour(I near) {
        return problem.isFair(near) && book.isShort(near)
                ? Optional.of(new Neighbour<>(near, Observation.applied(book.events(near), rules)))
                : Optional.empty();
    }

    /** Each run that has to be stopped takes as long as hundreds of others, so a few of those end the experiments. */
    private List<Evidence<I>> run(List<Case<I>> cases, BooleanSupplier tooSlow) {
        int before = runs.size();
        for (int from = 0; from < cases.size() && cutShort() < ENOUGH_CUT_SHORT && !tooSlow.getAsBoolean(); ) {
            int to = Math.min(from + (cutShort() > 0 ? ENOUGH_CUT_SHORT : ROUND), cases.size());
            runs.addAll(workers.map(cases.subList(from, to), program));
            from = to;
        }
        List<Evidence<I>> made = List.copyOf(runs.subList(before, runs.size()));
        observe(made);
        return made;
    }

    private long cutShort() {
        return runs.stream().filter(one -> one.result().passedALimit()).count();
    }

    List<Observation<I>> observations() {
        return List.copyOf(observations.values());
    }
}
