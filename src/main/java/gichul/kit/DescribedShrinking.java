package gichul.kit;

import gichul.contract.Dice;
import gichul.contract.Shrinking;
import gichul.description.Input;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Shrinks any described problem's instances by the structure of their input. */
record DescribedShrinking<I>(DescribedProblem<I> problem) implements Shrinking<I> {
    private static final int TINY_EACH = 200;

    @Override
    public List<I> simpler(I instance) {
        List<Supplier<I>> moves = new ArrayList<>();
        problem.bolderSteps(instance).forEach(step -> moves.add(() -> step));
        InputMoves.simpler(problem.inputOf(instance)).forEach(move -> moves.add(() -> made(move, instance)));
        return onDemand(moves);
    }

    @Override
    public List<I> rearranged(I instance) {
        return onDemand(InputMoves.rearranged(problem.inputOf(instance)).stream()
                .<Supplier<I>>map(move -> () -> made(move, instance))
                .toList());
    }

    @Override
    public Stream<I> tiny() {
        return tiny(problem::draw).map(problem::instanceOf);
    }

    /** There are too many small inputs to list, so these are a fixed sample. */
    static Stream<Input> tiny(Function<Dice, InputDraw> draws) {
        Dice dice = new Dice(0);
        return IntStream.range(0, 3 * TINY_EACH)
                .boxed()
                .flatMap(index -> draws.apply(dice)
                        .spread(index / TINY_EACH)
                        .values(dice.pick(List.of(InputDraw.Values.SMALL, InputDraw.Values.ANY)))
                        .filled(dice.between(10, 100))
                        .ifPossible())
                .distinct()
                .sorted(Comparator.comparingLong(input ->
                        input.toString().chars().filter(Character::isWhitespace).count()));
    }

    @Override
    public long clutter(I instance) {
        return InputMoves.clutter(problem.inputOf(instance)) + problem.unseenClutter(instance);
    }

    /**
     * A move may leave values that the problem's own types reject. It then returns the input unchanged, which the judge
     * skips.
     */
    private I made(Supplier<Input> move, I otherwise) {
        try {
            return problem.instanceOf(move.get());
        } catch (IllegalArgumentException meaningless) {
            return otherwise;
        }
    }

    /** An input may hold a million numbers, so each candidate is made only when it is looked at. */
    static <T> List<T> onDemand(List<Supplier<T>> makers) {
        return new AbstractList<>() {
            @Override
            public T get(int index) {
                return makers.get(index).get();
            }

            @Override
            public int size() {
                return makers.size();
            }
        };
    }
}
