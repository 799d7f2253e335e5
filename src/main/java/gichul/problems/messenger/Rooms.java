package gichul.problems.messenger;

import gichul.description.Command;
import java.util.List;

/** Helpers for the tree of rooms. Arrays are indexed by a room's number, and room 0 is the root. */
final class Rooms {
    static final int MAX_DEPTH = 20;

    private Rooms() {}

    static List<Integer> namedBy(Command command) {
        return switch (command.code()) {
            case "100" -> List.of();
            case "400" -> List.of(command.number("c1"), command.number("c2"));
            default -> List.of(command.number("c"));
        };
    }

    /** Returns one of the first command's lists, shifted by one so that a room's number is its index. */
    static int[] byRoom(Command setUp, String list) {
        int[] values = setUp.numbers(list);
        int[] byRoom = new int[values.length + 1];
        System.arraycopy(values, 0, byRoom, 1, values.length);
        return byRoom;
    }

    /** Stops just past the greatest legal depth, so that parents which form a cycle do no harm. */
    static int depthOf(int room, int[] parent) {
        int depth = 0;
        for (int at = room; at != 0 && depth <= MAX_DEPTH; at = parent[at]) {
            depth++;
        }
        return depth;
    }

    /** Returns the room's ancestor at this depth, or the room itself if it is no deeper than that. */
    static int ancestorAt(int depth, int room, int[] parent) {
        int ancestor = room;
        for (int steps = depthOf(room, parent) - depth; steps > 0; steps--) {
            ancestor = parent[ancestor];
        }
        return ancestor;
    }
}
