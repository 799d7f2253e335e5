package gichul.problems.messenger;

import gichul.description.Command;
import gichul.description.Input;
import gichul.description.Table;
import gichul.kit.shrink.CommandEdits;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Makes a tree smaller by cutting rooms off its bottom. The kit drops rooms by their numbers, which mostly leaves an
 * illegal tree in which a room has three children.
 */
final class SmallerTrees {
    private final Input input;
    private final Command setUp;
    private final int[] parent;
    private final List<Integer> fromTheTop;

    SmallerTrees(Input input) {
        this.input = input;
        setUp = input.commands().get(0);
        parent = Rooms.byRoom(setUp, "parent");
        int[] depth = IntStream.range(0, parent.length)
                .map(room -> Rooms.depthOf(room, parent))
                .toArray();
        fromTheTop = IntStream.range(1, parent.length)
                .boxed()
                .sorted(Comparator.comparingInt(room -> depth[room]))
                .toList();
    }

    /** Keeps this share of the rooms, those nearest to the root, and numbers them from the top. */
    Input top(double share) {
        return withOnly(fromTheTop.subList(0, (int) Math.ceil(share * fromTheTop.size())));
    }

    /** Keeps the rooms that some command names, with those above them. */
    Input named() {
        Set<Integer> kept = new HashSet<>();
        for (Command command : input.commands()) {
            for (int room : Rooms.namedBy(command)) {
                IntStream.iterate(room, at -> at != 0, at -> parent[at]).forEach(kept::add);
            }
        }
        return withOnly(fromTheTop.stream().filter(kept::contains).toList());
    }

    /**
     * Keeps only these rooms, numbered in this order. A command on a dropped room goes to its nearest kept ancestor.
     */
    private Input withOnly(List<Integer> rooms) {
        int[] number = new int[parent.length];
        for (int place = 0; place < rooms.size(); place++) {
            number[rooms.get(place)] = place + 1;
        }
        for (int room : fromTheTop) {
            number[room] = number[room] == 0 ? number[parent[room]] : number[room];
        }
        Table powers = setUp.table("power");
        List<Command> commands = new ArrayList<>();
        commands.add(setUp.with("parent", Table.of(rooms.size(), 1, (row, column) -> number[parent[rooms.get(row)]]))
                .with("power", Table.of(rooms.size(), 1, (row, column) -> powers.get(rooms.get(row) - 1, 0))));
        for (Command command : input.commands().subList(1, input.commands().size())) {
            commands.add(command.map((field, value) -> field.isAmount() ? value : number[(int) value]));
        }
        return CommandEdits.mended(input.with("N", rooms.size()).withCommands(commands));
    }
}
