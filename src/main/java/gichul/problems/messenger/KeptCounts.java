package gichul.problems.messenger;

import gichul.description.Input;

/**
 * A right solution as most learners write it, whose steps the mistakes in {@link TableMistakes} override. Each room
 * keeps its count, and a table of its alerts by the steps that they have left. Every change corrects the counts and
 * tables of the rooms above.
 */
class KeptCounts extends Messenger {
    /** The kind of change that a correction is made for. */
    enum Change {
        FLIP,
        POWER,
        EXCHANGE
    }

    final int[][] alerts;
    final int[] counts;

    KeptCounts(Input input) {
        super(input);
        alerts = new int[rooms + 1][Rooms.MAX_DEPTH + 1];
        counts = new int[rooms + 1];
    }

    @Override
    void setUp(int[] parents, int[] powers) {
        super.setUp(parents, powers);
        for (int room = 1; room <= rooms; room++) {
            alerts[room][reachOf(room)]++;
        }
        fillTables();
    }

    void fillTables() {
        for (int room = 1; room <= rooms; room++) {
            correctAbove(room, ownAlertOf(room), 1, Change.POWER);
        }
    }

    @Override
    void flip(int room) {
        super.flip(room);
        correctAbove(room, alerts[room], isOff[room] ? -1 : 1, Change.FLIP);
    }

    @Override
    void setPower(int room, int value) {
        addOwnAlert(room, -1);
        super.setPower(room, value);
        addOwnAlert(room, 1);
    }

    private void addOwnAlert(int room, int sign) {
        alerts[room][reachOf(room)] += sign;
        if (sendsUp(room, Change.POWER)) {
            correctAbove(room, ownAlertOf(room), sign, Change.POWER);
        }
    }

    @Override
    void exchange(int one, int other) {
        attach(one, -1);
        attach(other, -1);
        super.exchange(one, other);
        attach(one, 1);
        attach(other, 1);
    }

    private void attach(int room, int sign) {
        if (sendsUp(room, Change.EXCHANGE)) {
            correctAbove(room, alerts[room], sign, Change.EXCHANGE);
        }
    }

    boolean sendsUp(int room, Change change) {
        return !isOff[room];
    }

    private void correctAbove(int room, int[] sent, int sign, Change change) {
        int steps = 1;
        for (int at = parent[room]; at != 0; at = endsAt(at, change) ? 0 : parent[at]) {
            receive(at, sent, steps++, sign, change);
        }
    }

    boolean endsAt(int room, Change change) {
        return isOff[room];
    }

    /** Adds the alerts that were sent from {@code steps} levels below, or with a sign of -1 takes them away. */
    void receive(int room, int[] sent, int steps, int sign, Change change) {
        for (int left = steps; left < sent.length; left++) {
            alerts[room][left - steps] += sign * sent[left];
            counts[room] += sign * sent[left];
        }
    }

    private int[] ownAlertOf(int room) {
        int[] table = new int[reachOf(room) + 1];
        table[reachOf(room)] = 1;
        return table;
    }

    private int reachOf(int room) {
        return Math.min(power[room], Rooms.MAX_DEPTH);
    }

    @Override
    int count(int receiver) {
        return counts[receiver];
    }
}
