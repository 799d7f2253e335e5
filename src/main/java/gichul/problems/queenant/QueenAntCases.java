package gichul.problems.queenant;

import gichul.contract.Chance;
import gichul.contract.Family;
import gichul.description.Command;
import gichul.description.Input;
import gichul.description.Table;
import java.util.List;

/** Aims the commands of Queen Ant's cases, and makes its worst cases for time. */
final class QueenAntCases {
    /** The simulation's work grows with the number of ants, so only the built families have more than this. */
    private static final int FEW_ANTS = 8;

    private QueenAntCases() {}

    /** A demolition may name a nest that is gone. Such a command is refused, and another is drawn. */
    static Command aim(TimeSearch solver, Command drawn, Chance chance) {
        if (drawn.is("300")) {
            return drawn.with("q", chance.percent(20) ? solver.newest() : chance.between(1, solver.newest()));
        }
        if (drawn.is("400")) {
            int most = Math.min(FEW_ANTS, chance.percent(60) ? (solver.standing() + 1) / 2 : solver.standing());
            return drawn.with("r", chance.between(1, Math.max(1, most)));
        }
        return drawn;
    }

    static List<Family<Input>> built(QueenAntProblem problem) {
        return List.of(
                Family.drawn(
                        "many-ants",
                        6,
                        chance -> problem.draw(chance)
                                .with("Q", 12)
                                .with("N", 40)
                                .steered(command ->
                                        command.is("400") ? command.with("r", chance.between(9, 40)) : command)
                                .get()),
                Family.drawn(
                        "whole-line",
                        4,
                        chance -> problem.draw(chance)
                                .with("Q", 2)
                                .with("N", 2)
                                .steered(command ->
                                        command.is("100") ? command.with("x", farApart(chance)) : command.with("r", 1))
                                .get()),
                largest(problem, "largest", "200*100 300*99 400").thatIsFirm(),
                largest(problem, "most-nests", "200 then 200 then 200 then 200 then 300*79 400")
                        .thatIsSlow());
    }

    private static Table farApart(Chance chance) {
        return Table.of(
                2, 1, (nest, column) -> nest == 0 ? chance.between(1, 2) : 1_000_000_000 - chance.between(0, 1));
    }

    /** A patrol has from one to thousands of ants. */
    private static Family<Input> largest(QueenAntProblem problem, String name, String mix) {
        return Family.drawn(
                name,
                1,
                chance -> problem.draw(chance)
                        .with("Q", 20_000)
                        .with("N", 10_000)
                        .with("x", 1, 60_000)
                        .mix(mix)
                        .steered(command -> command.is("400")
                                ? command.with("r", chance.between(1, chance.pick(List.of(10, 300, 5000))))
                                : command)
                        .get());
    }
}
