package gichul.problems.messenger;

import gichul.description.Command;
import gichul.kit.stream.StreamSolver;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;

/**
 * Solves Messenger with a table for each room: how many alerts are in it, by the steps that they have left. A change
 * takes the room's table out of those of its ancestors, and puts it back afterwards.
 */
final class ReachTables implements StreamSolver {
    final int[] parent;

    /** The rooms at each depth, for drawing cases. No command changes a room's depth. */
    final List<List<Integer>> roomsByDepth = new ArrayList<>();

    private final int[] power;
    private final boolean[] isOff;
    private final int[][] alerts;

    ReachTables(int rooms) {
        parent = new int[rooms + 1];
        power = new int[rooms + 1];
        isOff = new boolean[rooms + 1];
        alerts = new int[rooms + 1][Rooms.MAX_DEPTH + 1];
    }

    @Override
    public void obey(Command command, Consumer<Object> output) {
        switch (command.code()) {
            case "100" -> setUp(command.numbers("parent"), command.numbers("power"));
            case "200" -> {
                int room = command.number("c");
                spread(room, -1);
                isOff[room] = !isOff[room];
                spread(room, 1);
            }
            case "300" -> {
                int room = command.number("c");
                send(room, -1);
                power[room] = command.number("value");
                send(room, 1);
            }
            case "400" -> exchange(command.number("c1"), command.number("c2"));
            default -> output.accept(Arrays.stream(alerts[command.number("c")]).sum() - 1);
        }
    }

    private void setUp(int[] parents, int[] powers) {
        System.arraycopy(parents, 0, parent, 1, parents.length);
        System.arraycopy(powers, 0, power, 1, powers.length);
        for (int depth = 0; depth <= Rooms.MAX_DEPTH; depth++) {
            roomsByDepth.add(new ArrayList<>());
        }
        for (int room = 1; room < parent.length; room++) {
            roomsByDepth.get(Rooms.depthOf(room, parent)).add(room);
            send(room, 1);
        }
    }

    private void exchange(int one, int other) {
        spread(one, -1);
        spread(other, -1);
        int parentOfOne = parent[one];
        parent[one] = parent[other];
        parent[other] = parentOfOne;
        spread(one, 1);
        spread(other, 1);
    }

    /** Adds the room's own alert to every room that the alert reaches, or with a sign of -1 takes it away. */
    private void send(int room, int sign) {
        int at = room;
        for (int left = Math.min(power[room], Rooms.MAX_DEPTH); left >= 0 && at != 0; left--) {
            alerts[at][left] += sign;
            at = isOff[at] ? 0 : parent[at];
        }
    }

    /** Adds all the alerts in this room to the rooms above that they reach, or with a sign of -1 takes them away. */
    private void spread(int room, int sign) {
        int steps = 1;
        for (int at = room; !isOff[at] && parent[at] != 0; at = parent[at]) {
            for (int left = steps; left <= Rooms.MAX_DEPTH; left++) {
                alerts[parent[at]][left - steps] += sign * alerts[room][left];
            }
            steps++;
        }
    }
}
