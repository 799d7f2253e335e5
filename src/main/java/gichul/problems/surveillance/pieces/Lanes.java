package gichul.problems.surveillance.pieces;

/** The stretches between walls in every row, or in every column. A camera can see all of its two lanes. */
final class Lanes {
    private final Floor floor;
    private final int forward;
    private final int backward;

    /** Each cell's lane. Lane 0 stands for every lane without a camera. */
    private final int[] laneOf;

    /** Lane i's cameras are {@code members[first[i]]} up to {@code first[i + 1]}. */
    private final int[] first;

    private final int[] members;
    private final boolean[] hasAllWaysCamera;
    private int count = 1;

    /** Takes {@link Floor#RIGHT} for rows, or {@link Floor#DOWN} for columns. */
    Lanes(Floor floor, int forward) {
        this.floor = floor;
        this.forward = forward;
        backward = forward == Floor.RIGHT ? Floor.LEFT : Floor.UP;
        laneOf = new int[floor.codes.length];
        first = new int[floor.cameras.length + 2];
        members = new int[floor.cameras.length];
        hasAllWaysCamera = new boolean[first.length];
        for (int cell : floor.cameras) {
            if (laneOf[cell] == 0) {
                spread(cell, count++);
            }
            first[laneOf[cell]]++;
            hasAllWaysCamera[laneOf[cell]] |= floor.codes[cell] == Floor.ALL_WAYS;
        }
        for (int lane = 1; lane <= count; lane++) {
            first[lane] += first[lane - 1];
        }
        for (int camera = members.length - 1; camera >= 0; camera--) {
            members[--first[laneOf[floor.cameras[camera]]]] = camera;
        }
    }

    boolean isAlwaysSeen(int cell) {
        return hasAllWaysCamera[laneOf[cell]];
    }

    int cameras(int cell) {
        return first[laneOf[cell] + 1] - first[laneOf[cell]];
    }

    /** Adds a link for each camera in the cell's lane, and returns the new number of links. */
    int addWatchers(int cell, int[] links, int listed) {
        int next = listed;
        int mark = forward == Floor.DOWN ? Piece.IN_COLUMN : 0;
        for (int i = first[laneOf[cell]]; i < first[laneOf[cell] + 1]; i++) {
            int way = floor.cameras[members[i]] < cell ? forward : backward;
            links[next++] = Piece.link(members[i], floor.aimsLooking(members[i], way) | mark);
        }
        return next;
    }

    private void spread(int from, int lane) {
        boolean across = forward == Floor.RIGHT;
        int step = across ? 1 : floor.columns;
        int start = across ? from - from % floor.columns : 0;
        int end = across ? start + floor.columns : laneOf.length;
        for (int cell = from; cell >= start && floor.codes[cell] != Floor.WALL; cell -= step) {
            laneOf[cell] = lane;
        }
        for (int cell = from; cell < end && floor.codes[cell] != Floor.WALL; cell += step) {
            laneOf[cell] = lane;
        }
    }
}
