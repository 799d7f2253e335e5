package gichul.problems.foodsupply;

import gichul.contract.Chance;
import gichul.contract.Family;
import gichul.description.Command;
import gichul.description.Input;
import java.util.List;

/** Makes the cases of Food Supply that chance alone would not, and its worst case for time. */
final class FoodSupplyCases {
    private static final long MAX_STOCK = 1_000_000_000;
    private static final long MAX_FOOD = 1_000_000_000_000L;

    private FoodSupplyCases() {}

    /**
     * A random amount of food would nearly always lift every house. So many winters get about the amount that makes the
     * poorest few houses equal, and many newcomers get a stock near another house's.
     */
    static Command aim(SortedStocks solver, Command drawn, Chance chance) {
        if (drawn.is("100") || drawn.is("300") || chance.percent(50)) {
            return drawn;
        }
        int poorest = chance.between(1, solver.houses());
        if (drawn.is("200")) {
            return drawn.with(
                    "x", Math.max(1, Math.min(MAX_STOCK, solver.stockOfLast(poorest) + chance.between(-2, 2))));
        }
        long food = solver.foodToEven(poorest) + chance.between(-1, 2 * poorest);
        return drawn.with("p", Math.max(0, Math.min(MAX_FOOD, food)));
    }

    static List<Family<Input>> built(FoodSupplyProblem problem) {
        return List.of(
                Family.drawn(
                        "highest-level",
                        4,
                        chance -> problem.draw(chance)
                                .with("N", 1)
                                .mix("300 400")
                                .steered(command -> command.is("400")
                                        ? command.with("p", MAX_FOOD - chance.between(0, 1))
                                        : command)
                                .get()),
                Family.drawn(
                                "largest",
                                1,
                                chance -> problem.draw(chance)
                                        .with("Q", 200_000)
                                        .with("N", 20_000)
                                        .mix("200*2 300*40 400*120")
                                        .get())
                        .thatIsSlow());
    }
}
