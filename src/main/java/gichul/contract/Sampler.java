package gichul.contract;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Draws any number of inputs from families. */
public final class Sampler {
    /** After this many rounds in a row with no new input, the drawing stops and the inputs are repeated. */
    private static final int BARREN_ROUNDS = 20;

    private Sampler() {}

    /** The families take turns, so even a few inputs are varied. The first round holds exactly the judge's cases. */
    public static <I> List<Case<I>> draw(Problem<I> problem, List<Family<I>> families, long seed, int count) {
        Chance chance = new Chance(seed);
        Map<String, Case<I>> drawn = new LinkedHashMap<>();
        int barren = 0;
        for (long round = 0; drawn.size() < count && barren < BARREN_ROUNDS; round++) {
            int before = drawn.size();
            Deque<Map.Entry<Family<I>, Deque<I>>> turns = new ArrayDeque<>();
            for (Family<I> family : chance.shuffled(families)) {
                turns.add(Map.entry(family, new ArrayDeque<>(chance.shuffled(family.instances(seed + (round << 32))))));
            }
            while (!turns.isEmpty() && drawn.size() < count) {
                Map.Entry<Family<I>, Deque<I>> turn = turns.remove();
                if (!turn.getValue().isEmpty()) {
                    I instance = turn.getValue().remove();
                    drawn.computeIfAbsent(
                            problem.write(instance), input -> Case.of(problem, turn.getKey(), instance, input));
                    turns.add(turn);
                }
            }
            barren = drawn.size() == before ? barren + 1 : 0;
        }
        List<Case<I>> distinct = List.copyOf(drawn.values());
        problem.checkCases(distinct);
        return IntStream.range(0, count)
                .mapToObj(index -> distinct.get(index % distinct.size()))
                .toList();
    }
}
