package gichul.problems.messenger;

import gichul.contract.Chance;
import gichul.contract.Family;
import gichul.description.Command;
import gichul.description.Input;
import gichul.description.Table;
import gichul.kit.cases.InputDraw;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Makes the trees of Messenger's cases, and its worst cases for time. */
final class MessengerCases {
    private static final int MOST = 100_000;
    private static final int ANY_WIDTH = Integer.MAX_VALUE;

    private MessengerCases() {}

    /** Most rooms have little below them, so a count mostly goes to an ancestor of the drawn one. */
    static Command aim(ReachTables solver, Command drawn, Chance chance) {
        if (drawn.is("100")) {
            return withTree(drawn, chance.pick(List.of(1, 2, 2, 3, 4, ANY_WIDTH)), chance);
        }
        int room = Rooms.namedBy(drawn).get(0);
        int depth = Rooms.depthOf(room, solver.parent);
        if (drawn.is("400")) {
            return drawn.with("c2", chance.pick(solver.roomsByDepth.get(depth)));
        }
        boolean climbs = drawn.is("500") && chance.percent(75);
        return climbs ? drawn.with("c", Rooms.ancestorAt(chance.between(1, depth), room, solver.parent)) : drawn;
    }

    /** Each room hangs from one of the {@code width} newest that can take a child, so a width of 1 makes a chain. */
    private static Command withTree(Command setUp, int width, Chance chance) {
        int rooms = setUp.table("parent").rows();
        List<Integer> inOrder = IntStream.rangeClosed(1, rooms).boxed().toList();
        int[] parent = new int[rooms + 1];
        int[] depth = new int[rooms + 1];
        int[] children = new int[rooms + 1];
        List<Integer> open = new ArrayList<>(List.of(0));
        for (int room : chance.percent(40) ? inOrder : chance.shuffled(inOrder)) {
            int place = open.size() - chance.between(1, Math.min(width, open.size()));
            parent[room] = open.get(place);
            depth[room] = depth[parent[room]] + 1;
            if (++children[parent[room]] == 2) {
                open.set(place, open.get(open.size() - 1));
                open.remove(open.size() - 1);
            }
            if (depth[room] < Rooms.MAX_DEPTH) {
                open.add(room);
            }
        }
        return setUp.with("parent", Table.of(rooms, 1, (row, column) -> parent[row + 1]));
    }

    /**
     * The real tests are too large for a program that searches the tree at each count, and their powers are small.
     * Their changes may all be far from the root. So the firm case aims no change at the rooms near the root, and has
     * only half as many changes as the real tests seem to have.
     */
    static List<Family<Input>> built(MessengerProblem problem) {
        return List.of(
                Family.drawn("deepest", 10, chance -> {
                    int rooms = chance.between(Rooms.MAX_DEPTH, 24);
                    InputDraw draw =
                            problem.draw(chance).with("N", rooms).with("power", 18, chance.pick(List.of(20, rooms)));
                    return nearTheTop(draw.mix("200 300*2 400 500*5"), 1, Set.of("500"), chance);
                }),
                largest(problem, "counts-near-the-top", Rooms.MAX_DEPTH, "200 300 400 500*5", Set.of("500"))
                        .thatIsFirm(),
                largest(problem, "largest", Rooms.MAX_DEPTH, "200 300 400 500", Set.of())
                        .thatIsSlow(),
                largest(problem, "changes-near-the-top", MOST, "200 300 400 500", Set.of("200", "300", "400", "500"))
                        .thatIsSlow());
    }

    private static Family<Input> largest(
            MessengerProblem problem, String name, int power, String mix, Set<String> codes) {
        return Family.drawn(
                name,
                1,
                chance -> nearTheTop(
                        problem.draw(chance)
                                .with("N", MOST)
                                .with("Q", MOST)
                                .with("power", 1, power)
                                .with("value", 1, power)
                                .mix(mix),
                        ANY_WIDTH,
                        codes,
                        chance));
    }

    /** Commands with these codes name rooms within three steps of room 0, and the others name any room. */
    private static Input nearTheTop(InputDraw draw, int width, Set<String> codes, Chance chance) {
        List<int[]> trees = new ArrayList<>();
        return draw.with("c", 1, MOST)
                .with("c1", 1, MOST)
                .steered(command -> {
                    if (command.is("100")) {
                        Command setUp = withTree(command, width, chance);
                        trees.add(0, Rooms.byRoom(setUp, "parent"));
                        return setUp;
                    }
                    if (!codes.contains(command.code())) {
                        return command;
                    }
                    int depth = chance.between(1, 3);
                    return command.map((field, value) ->
                            field.isAmount() ? value : Rooms.ancestorAt(depth, (int) value, trees.get(0)));
                })
                .get();
    }
}
