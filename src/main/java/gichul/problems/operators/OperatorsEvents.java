package gichul.problems.operators;

import gichul.kit.lists.Lists;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;

/** Notices the rules that apply to a puzzle and its two extremes, at each step of {@link OperatorsTrace}. */
final class OperatorsEvents {
    /** A careless program starts its maximum or minimum from a value no further from 0 than this. */
    private static final BigInteger FAR = BigInteger.valueOf(10_000);

    private final Puzzle puzzle;
    private final Extremes extremes;
    private final Consumer<String> listener;

    OperatorsEvents(Puzzle puzzle, Extremes extremes, Consumer<String> listener) {
        this.puzzle = puzzle;
        this.extremes = extremes;
        this.listener = listener;
    }

    /** Returns the events of the whole trace. Nothing is printed before any of them. */
    static Map<String, Long> of(Puzzle puzzle) {
        Map<String, Long> raised = new HashMap<>();
        Extremes extremes = OperatorsSolver.solve(puzzle);
        OperatorsEvents events = new OperatorsEvents(puzzle, extremes, name -> raised.put(name, 0L));
        Lists.indices(puzzle.operators().size()).forEach(events::apply);
        events.answer();
        return raised;
    }

    void apply(int gap) {
        for (Expression extreme : List.of(extremes.largest(), extremes.smallest())) {
            Operator operator = extreme.operators().get(gap);
            List<Operator> earlier = extreme.operators().subList(0, gap);
            listener.accept(operator.name().toLowerCase(Locale.ROOT));
            eventIf(earlier.contains(operator), "repeated-operator");
            eventIf(!isAdditive(operator) && earlier.stream().anyMatch(OperatorsEvents::isAdditive), "left-to-right");
            if (operator == Operator.DIVIDE) {
                divide(puzzle.runningValues(earlier).get(gap), puzzle.numbers().get(gap + 1));
            }
        }
    }

    void answer() {
        BigInteger largest = extremes.largest().value();
        BigInteger smallest = extremes.smallest().value();
        if (largest.equals(smallest)) {
            listener.accept("one-value");
        } else {
            List<Operator> reversed = new ArrayList<>(puzzle.operators());
            Collections.reverse(reversed);
            listener.accept("order-matters");
            eventIf(List.of(largest, smallest).contains(valueOf(puzzle.operators())), "first-order-wins");
            eventIf(List.of(largest, smallest).contains(valueOf(reversed)), "last-order-wins");
        }
        eventIf(canDivideANegative(), "negative-divided");
        eventIf(largest.signum() < 0, "all-negative");
        eventIf(smallest.compareTo(FAR) > 0 || largest.compareTo(FAR.negate()) < 0, "far-from-zero");
    }

    private void divide(BigInteger value, int number) {
        boolean exact = value.remainder(BigInteger.valueOf(number)).signum() == 0;
        eventIf(!exact, "fraction-dropped");
        eventIf(value.signum() < 0, "negative-divided");
        eventIf(value.signum() < 0, exact ? "negative-exact" : "negative-fraction");
    }

    /** Every arrangement counts, since a quotient that loses its sign can make any of them the largest. */
    private boolean canDivideANegative() {
        return puzzle.operators().containsAll(List.of(Operator.MINUS, Operator.DIVIDE))
                && Arrangements.of(puzzle).stream()
                        .map(arrangement -> arrangement.subList(0, arrangement.lastIndexOf(Operator.DIVIDE)))
                        .anyMatch(dividend -> valueOf(dividend).signum() < 0);
    }

    private BigInteger valueOf(List<Operator> arrangement) {
        return puzzle.runningValues(arrangement).get(arrangement.size());
    }

    private static boolean isAdditive(Operator operator) {
        return operator == Operator.PLUS || operator == Operator.MINUS;
    }

    private void eventIf(boolean happens, String name) {
        if (happens) {
            listener.accept(name);
        }
    }
}
