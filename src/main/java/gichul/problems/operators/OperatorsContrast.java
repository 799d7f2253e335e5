package gichul.problems.operators;

import gichul.contract.Behaviour;
import gichul.picture.Ink;
import gichul.picture.Scene;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Draws the right calculation beside the mistaken one: for the largest value if that is wrong, else the smallest. */
final class OperatorsContrast {
    private OperatorsContrast() {}

    static Optional<Scene> of(PlainOperators program, Puzzle puzzle, Function<Extremes, String> text) {
        Extremes right = OperatorsSolver.solve(puzzle);
        return program.printed(puzzle).map(printed -> {
            boolean first = !printed.largest().value().equals(right.largest().value());
            Expression expected = first ? right.largest() : right.smallest();
            Expression shown = first ? printed.largest() : printed.smallest();
            List<Operator> mistaken = shown.operators();
            List<BigInteger> values = IntStream.rangeClosed(0, mistaken.size())
                    .mapToObj(gaps -> program.value(puzzle, mistaken.subList(0, gaps)))
                    .toList();
            return Scene.contrast(
                    Working.TEXTS.message(first ? "contrast-largest" : "contrast-smallest"),
                    Working.of(puzzle, expected.operators()).ending(Ink.BLUE).panel(),
                    Behaviour.prints(text.apply(right)).outcome(),
                    new Working(puzzle, mistaken, values)
                            .mistaken(shown.value())
                            .panel(),
                    Behaviour.prints(text.apply(printed)).outcome());
        });
    }
}
