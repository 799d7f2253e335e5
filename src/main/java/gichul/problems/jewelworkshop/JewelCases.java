package gichul.problems.jewelworkshop;

import gichul.contract.Chance;
import gichul.contract.Family;
import gichul.description.Command;
import gichul.description.Input;
import java.util.List;

/** Aims the commands of Jewel Workshop at the jewels that it has, and makes its worst cases for time. */
final class JewelCases {
    static final int MAX_WEIGHT = 3000;

    private static final int MAX_NUMBER = 1100;

    private JewelCases() {}

    /**
     * Most sales name a number that has been given out, or the next one. Most limits are within 1 of a sum of weights,
     * and most gaps within 1 of a difference of weights.
     */
    static Command aim(SortedWeights solver, Command drawn, Chance chance) {
        if (drawn.is("3") && chance.percent(85)) {
            return drawn.with("idx", Math.min(MAX_NUMBER, chance.between(1, solver.numbersGiven + 1)));
        }
        if (solver.weights.isEmpty() || chance.percent(35)) {
            return drawn;
        }
        int slack = chance.between(-1, 1);
        if (drawn.is("4")) {
            int sum = chance.list(chance.between(1, 4), () -> chance.pick(solver.weights)).stream()
                    .reduce(slack, Integer::sum);
            return drawn.with("W", Math.max(1, Math.min(MAX_WEIGHT, sum)));
        }
        int one = chance.pick(solver.weights);
        int difference = Math.abs(one - chance.pick(solver.weights));
        return drawn.is("5") ? drawn.with("D", Math.max(0, difference + slack)) : drawn;
    }

    static List<Family<Input>> large(JewelWorkshopProblem problem) {
        return List.of(
                Family.drawn(
                                "most-pairings",
                                1,
                                chance -> problem.draw(chance)
                                        .with("Q", 5000)
                                        .with("N", 1000)
                                        .mix("2*3 3 5*50")
                                        .get())
                        .thatIsSlow(),
                Family.drawn(
                                "largest-displays",
                                1,
                                chance -> problem.draw(chance)
                                        .with("Q", 30)
                                        .with("N", 1000)
                                        .with("jewels.w", 1, 6)
                                        .with("jewels.v", 900_000, 1_000_000)
                                        .mix("cycle 2 3 4")
                                        .steered(command -> command.is("4")
                                                ? command.with("W", MAX_WEIGHT - chance.between(0, 1))
                                                : command)
                                        .get())
                        .thatIsSlow());
    }
}
