package gichul.problems.operators;

import gichul.contract.Shrinking;
import gichul.kit.lists.Lists;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.stream.Stream;

/** Shrinks a puzzle: first to fewer numbers, then to plainer operators and smaller numbers. */
final class OperatorsShrinking implements Shrinking<Puzzle> {
    private static final List<Integer> TINY_NUMBERS = List.of(1, 2, 3);

    @Override
    public List<Puzzle> simpler(Puzzle puzzle) {
        List<Integer> numbers = puzzle.numbers();
        List<Operator> operators = puzzle.operators();
        List<Puzzle> simpler = new ArrayList<>();
        for (Operator dropped : new LinkedHashSet<>(operators)) {
            List<Operator> fewer = Lists.without(operators, operators.indexOf(dropped), operators.indexOf(dropped) + 1);
            for (int i = 0; i < numbers.size(); i++) {
                List<Integer> rest = Lists.without(numbers, i, i + 1);
                simpler.add(new Puzzle(rest, fewer));
                // Multiplying a neighbour by the dropped number keeps a large value large.
                if (i < rest.size()) {
                    int folded = Math.min(OperatorsProblem.CONTEST_NUMBER, numbers.get(i) * rest.get(i));
                    simpler.add(new Puzzle(Lists.with(rest, i, folded), fewer));
                }
            }
        }
        Lists.eachReplaced(operators, operator -> List.of(Operator.PLUS))
                .forEach(plainer -> simpler.add(new Puzzle(numbers, plainer)));
        Lists.eachReplaced(numbers, number -> Lists.lower(number, 1))
                .forEach(lower -> simpler.add(new Puzzle(lower, operators)));
        return simpler;
    }

    @Override
    public List<Puzzle> rearranged(Puzzle puzzle) {
        return Lists.swapped(puzzle.numbers()).stream()
                .map(numbers -> new Puzzle(numbers, puzzle.operators()))
                .toList();
    }

    @Override
    public List<Puzzle> nudged(Puzzle puzzle) {
        return Stream.concat(
                        Lists.eachReplaced(puzzle.numbers(), number -> List.of(Math.max(1, number - 1), number + 1))
                                .stream()
                                .map(numbers -> new Puzzle(numbers, puzzle.operators())),
                        Lists.eachReplaced(puzzle.operators(), operator -> Operator.ALL).stream()
                                .map(operators -> new Puzzle(puzzle.numbers(), operators)))
                .filter(other -> !other.equals(puzzle))
                .distinct()
                .toList();
    }

    /** Every puzzle of two or three small numbers, and the largest product of each length. */
    @Override
    public Stream<Puzzle> tiny() {
        Stream<Puzzle> small = Stream.of(2, 3)
                .flatMap(count -> Lists.sequences(count, TINY_NUMBERS)
                        .flatMap(numbers -> Lists.sequences(count - 1, Operator.ALL)
                                .map(operators -> new Puzzle(numbers, operators))));
        Stream<Puzzle> large = Stream.of(2, 3, 4)
                .map(count -> OperatorsCases.product(Collections.nCopies(count, OperatorsProblem.CONTEST_NUMBER)));
        return Stream.concat(small.distinct(), large)
                .sorted(Comparator.comparingInt(puzzle -> puzzle.numbers().size()));
    }

    @Override
    public long clutter(Puzzle puzzle) {
        return puzzle.operators().stream()
                .filter(operator -> operator != Operator.PLUS)
                .count();
    }
}
