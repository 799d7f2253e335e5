package gichul.problems.perfumeworkshop;

import gichul.contract.Chance;
import gichul.contract.Family;
import gichul.description.Command;
import gichul.description.Input;
import java.util.List;

/** Aims the commands of Perfume Workshop at the scents that it has, and makes its worst cases for time. */
final class PerfumeCases {
    private static final int MAX_TARGET = 3000;
    private static final int MAX_NUMBER = 1100;

    private PerfumeCases() {}

    /**
     * Mostly makes a discard name a scent that was added, or the next number. Mostly makes a target the sum of some
     * scents, or 1 more.
     */
    static Command aim(StrengthTables solver, Command drawn, Chance chance) {
        if (drawn.is("3") && chance.percent(85)) {
            return drawn.with("idx", Math.min(MAX_NUMBER, chance.between(1, solver.numbersGiven + 1)));
        }
        if (!(drawn.is("4") || drawn.is("5")) || solver.stock.isEmpty() || chance.percent(35)) {
            return drawn;
        }
        List<Integer> strengths = List.copyOf(solver.stock.values());
        int sum = chance.list(drawn.is("5") ? 3 : chance.between(1, 5), () -> chance.pick(strengths)).stream()
                .reduce(chance.percent(30) ? 1 : 0, Integer::sum);
        return sum <= MAX_TARGET ? drawn.with("K", sum) : drawn;
    }

    static List<Family<Input>> large(PerfumeWorkshopProblem problem) {
        return List.of(
                Family.drawn(
                                "most-compositions",
                                1,
                                chance -> problem.draw(chance)
                                        .with("Q", 121)
                                        .with("N", 1000)
                                        .with("S", 1, 1500)
                                        .mix("cycle 5 2*5")
                                        .get())
                        .thatIsSlow(),
                Family.drawn("largest-blends", 1, chance -> largestBlends(problem, chance))
                        .thatIsSlow());
    }

    /**
     * Draws until there is no composition, since the last command may be any query. Otherwise a program with slow
     * compositions would fail this case, which is about blends.
     */
    private static Input largestBlends(PerfumeWorkshopProblem problem, Chance chance) {
        return problem.draw(chance)
                .with("Q", 30)
                .with("N", 1000)
                .with("S", 1, 900)
                .mix("cycle 2 3 4")
                .steered(command -> command.is("4") ? command.with("K", MAX_TARGET - chance.between(0, 3)) : command)
                .until(input -> input.commands().stream().noneMatch(command -> command.is("5")))
                .orElseThrow();
    }
}
