package gichul.problems.parcels;

import java.util.Arrays;

/** How high each column of a hold is filled. Nothing else decides whether another parcel fits. */
final class Skyline {
    private final int[] heights;

    Skyline(int side) {
        heights = new int[side];
    }

    /** Returns whether a parcel lands inside the hold, and leaves at least {@code spare} cells open from above. */
    boolean takes(int height, int width, int left, int spare) {
        if (left + width > heights.length) {
            return false;
        }
        int top = base(width, left) + height;
        int open = 0;
        for (int column = 0; column < heights.length; column++) {
            open += heights.length - (left <= column && column < left + width ? top : heights[column]);
        }
        return top <= heights.length && open >= spare;
    }

    void add(int height, int width, int left) {
        Arrays.fill(heights, left, left + width, base(width, left) + height);
    }

    private int base(int width, int left) {
        int base = 0;
        for (int column = left; column < left + width; column++) {
            base = Math.max(base, heights[column]);
        }
        return base;
    }
}
