package gichul.problems.streetlights;

import gichul.contract.Chance;
import gichul.contract.Family;
import gichul.description.Command;
import gichul.description.Input;
import gichul.description.Table;
import gichul.kit.shrink.CommandEdits;
import java.util.List;
import java.util.function.LongUnaryOperator;

/** Makes the streets of Street Lights' cases, its worst cases for time, and shorter streets for shrinking. */
final class StreetLightsCases {
    private static final int MOST = 100_000;
    private static final int LONGEST = 1_000_000_000;

    private StreetLightsCases() {}

    static Command aim(GapHeap solver, Command drawn, Chance chance) {
        return switch (drawn.code()) {
            case "100" -> street(drawn, chance);
            case "300" -> drawn.with("D", lampToRemove(solver, chance));
            default -> drawn;
        };
    }

    /** Most streets are short, so that gaps tie and places come again. */
    private static Command street(Command drawn, Chance chance) {
        int lamps = drawn.number("M");
        if (chance.percent(20)) {
            int step = chance.between(2, 12);
            return drawn.with("N", 1 + (lamps - 1L) * step + chance.between(0, 1))
                    .with("x", Table.of(lamps, 1, (lamp, column) -> 1 + (long) lamp * step));
        }
        boolean isLong = drawn.number("N") > MOST && chance.percent(40);
        return scattered(
                drawn, isLong ? drawn.number("N") : lamps * chance.between(1, 9) + chance.between(0, 4), chance);
    }

    /**
     * Each lamp stands somewhere in its own share of the street. An outer lamp often stands at the very end, since
     * otherwise the end, and not a gap, would decide the answer.
     */
    private static Command scattered(Command setUp, int length, Chance chance) {
        int lamps = setUp.number("M");
        int share = length / lamps;
        Table places = Table.of(lamps, 1, (lamp, column) -> (long) lamp * share + chance.between(1, share));
        places = chance.percent(60) ? places.with(0, 0, 1) : places;
        places = chance.percent(60) ? places.with(lamps - 1, 0, length) : places;
        return setUp.with("N", length).with("x", places);
    }

    /** The lamp may be gone already. Such a command is refused, and another is drawn. */
    private static int lampToRemove(GapHeap solver, Chance chance) {
        if (solver.standing() < MOST / 100 && chance.percent(45)) {
            Gap widest = solver.widest();
            return chance.pick(List.of(widest.left().number(), widest.right().number(), solver.newest()));
        }
        return chance.between(1, solver.newest());
    }

    static List<Family<Input>> built(StreetLightsProblem problem) {
        return List.of(
                Family.drawn(
                        "longest-street",
                        8,
                        chance -> longest(problem, chance, chance.between(2, 4), 14, "200*2 300 400*2")),
                Family.drawn("largest", 1, chance -> longest(problem, chance, MOST, MOST, "200 300 400"))
                        .thatIsFirm(),
                Family.drawn("most-lamps", 1, chance -> longest(problem, chance, MOST, MOST, "200*200 400"))
                        .thatIsSlow());
    }

    private static Input longest(StreetLightsProblem problem, Chance chance, int lamps, int commands, String mix) {
        return problem.draw(chance)
                .with("Q", commands)
                .with("M", lamps)
                .mix(mix)
                .steered(command -> command.is("100") ? scattered(command, LONGEST, chance) : command)
                .get();
    }

    /** The street and its places must shrink together, or its right end becomes the answer. */
    static Input shortened(Input input, int times) {
        LongUnaryOperator shorten = place -> (place + times - 1) / times;
        return CommandEdits.changed(CommandEdits.changed(input, "x", shorten), "N", shorten);
    }

    /** Takes one unit out of the street, just before that lamp. */
    static Input closedUp(Input input, int place) {
        LongUnaryOperator close = other -> other >= place ? other - 1 : other;
        return CommandEdits.changed(CommandEdits.changed(input, "x", close), "N", close);
    }
}
