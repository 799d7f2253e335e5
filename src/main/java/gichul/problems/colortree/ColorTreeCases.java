package gichul.problems.colortree;

import gichul.contract.Chance;
import gichul.contract.Family;
import gichul.description.Command;
import gichul.description.Input;
import gichul.kit.cases.InputDraw;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;

/** Aims the commands of Color Tree's cases, and builds its deepest trees and its worst cases for time. */
final class ColorTreeCases {
    private static final int MOST_NODES = 20_000;
    private static final int MOST_LEVELS = 100;
    private static final int MOST_COMMANDS = 90_000;
    private static final int ROOTS = 2000;

    /** Nearly all the nodes come first. The caps of the description keep the scores few. */
    private static final String ADD_THEN_WORK = "100" + " then 100 200*700 300*280 400*2".repeat(4);

    private ColorTreeCases() {}

    /** Returns whether the id is past the end of an array that has a place for each node. */
    static boolean addsALargeId(Command command) {
        return command.is("100") && command.number("id") > MOST_NODES;
    }

    /**
     * Makes a command name a node that was really added. A repaint often names an ancestor, which has a larger subtree.
     */
    static Command aim(StampedColors solver, Command drawn, Chance chance) {
        if (drawn.is("400") || solver.added.isEmpty()) {
            return drawn;
        }
        String name = drawn.is("100") ? "parent" : "id";
        if (drawn.number(name) == Node.NO_PARENT) {
            return drawn;
        }
        Node node = solver.nodes.getOrDefault(drawn.number(name), chance.pick(solver.added));
        return drawn.with(name, drawn.is("200") && chance.percent(40) ? chance.pick(node.wayUp()).id : node.id);
    }

    /**
     * Programs that Codetree accepts are too slow for the last two slow cases, and some also for "largest". So none of
     * the three is firm.
     */
    static List<Family<Input>> built(ColorTreeProblem problem) {
        return List.of(
                Family.drawn(
                        "deepest",
                        6,
                        chance -> shaped(
                                problem.draw(chance)
                                        .with("Q", 150)
                                        .with("limit", MOST_LEVELS - chance.between(0, 1), MOST_LEVELS)
                                        .values(chance.pick(List.of(InputDraw.Values.SMALL, InputDraw.Values.ANY)))
                                        .mix("100 then 100 then 100 then 100*2 200 300*2 400"),
                                count -> Math.min(count - 1, MOST_LEVELS - chance.between(1, 2)),
                                count -> chance.between(0, count - 1))),
                Family.drawn(
                                "largest",
                                1,
                                chance -> shaped(
                                        largest(problem, chance),
                                        count -> count < ROOTS ? Node.NO_PARENT : chance.between(0, count - 1),
                                        count -> chance.between(0, count - 1)))
                        .thatIsSlow(),
                Family.drawn(
                                "deep-and-wide",
                                1,
                                chance -> shaped(
                                        largest(problem, chance),
                                        count -> Math.min(count - 1, MOST_LEVELS - 2),
                                        count -> chance.between(Math.min(count - 1, MOST_LEVELS - 1), count - 1)))
                        .thatIsSlow(),
                Family.drawn(
                                "repaints-near-the-root",
                                1,
                                chance -> shaped(
                                        largest(problem, chance),
                                        count -> count == 0 ? Node.NO_PARENT : chance.between(0, count - 1),
                                        count -> chance.between(0, Math.min(count - 1, 3))))
                        .thatIsSlow());
    }

    private static InputDraw largest(ColorTreeProblem problem, Chance chance) {
        return problem.draw(chance)
                .with("Q", MOST_COMMANDS)
                .with("limit", MOST_LEVELS)
                .mix(ADD_THEN_WORK);
    }

    /**
     * Each function is given how many nodes there are, and picks one by the order in which they came.
     *
     * @param parent picks a new node's parent, or gives -1
     * @param repainted picks the node to repaint
     */
    private static Input shaped(InputDraw draw, IntUnaryOperator parent, IntUnaryOperator repainted) {
        List<Integer> ids = new ArrayList<>();
        return draw.steered(command -> {
                    if (command.is("100")) {
                        int place = parent.applyAsInt(ids.size());
                        ids.add(command.number("id"));
                        return command.with("parent", place < 0 ? Node.NO_PARENT : ids.get(place));
                    }
                    return command.is("200") ? command.with("id", ids.get(repainted.applyAsInt(ids.size()))) : command;
                })
                .get();
    }
}
