package gichul.problems.dragon.tiles;

import gichul.contract.Deadline;
import gichul.contract.Progress;
import gichul.kit.lists.Tuples;
import java.math.BigInteger;
import java.util.Arrays;

/**
 * Counts the squares of many curves without building their union, which could be far too large to keep.
 *
 * <p>A stack is the tiles that the curves have at one place. Going down a level at a time, each stack is cut into four.
 * A full quarter is counted, an empty one is forgotten, and equal stacks are merged into one that remembers how many
 * places it stands for. Only two levels are ever in memory.
 */
final class Census {
    /**
     * Stacks of this level are counted directly, from 16 tiles of level 2. That is quicker than cutting them further.
     */
    static final int LAST_LEVEL = 4;

    /** A number of places reaches 4^54, so it is kept as two longs of this many bits. */
    private static final int HALF = 62;

    private static final int LOW = 0;
    private static final int HIGH = 1;
    private static final int STACKS_BETWEEN_CHECKS = 256;

    private final Tiles tiles;
    private final int planeLevel;
    private Tuples stacks = new Tuples(2);
    private Tuples below = new Tuples(2);

    /** The stack that is being added. {@code filledFrom[i]} has the parts that its tiles from index i on fill. */
    private final int[] stack;

    private final long[] filledFrom;
    private final long[] sixteenths = new long[16];
    private final int[] squareCount = new int[1];

    Census(Tiles tiles, int[] planes, int planeLevel) {
        this.planeLevel = planeLevel;
        this.tiles = tiles;
        stack = Arrays.copyOf(planes, planes.length);
        filledFrom = new long[planes.length + 1];
        stacks.set(stacks.add(planes, planes.length), LOW, 1);
    }

    Count count(Deadline deadline, Progress progress) {
        BigInteger squares = BigInteger.ZERO;
        for (int level = planeLevel; level >= LAST_LEVEL; level--) {
            // The empty stack has no other use, so it gathers the full quarters.
            int full = below.add(stack, 0);
            int done = 0;
            for (int id = Tuples.FIRST_ID; id < stacks.end(); id = stacks.after(id)) {
                if (done++ % STACKS_BETWEEN_CHECKS == 0) {
                    progress.report(Plane.TEXTS.message("counting"), planeLevel - level, planeLevel - LAST_LEVEL + 1);
                    if (deadline.passed()) {
                        return new Count(squares, squares.add(openPlaces().shiftLeft(2 * level)));
                    }
                }
                if (level == LAST_LEVEL) {
                    addSquares(id);
                } else {
                    for (int which = 0; which < 4; which++) {
                        addQuarter(id, which, full);
                    }
                }
            }
            squares = squares.add(places(below, full).shiftLeft(2 * (level - 1)));
            Tuples spent = stacks;
            stacks = below;
            below = spent;
            below.clear();
        }
        for (int id = stacks.after(Tuples.FIRST_ID); id < stacks.end(); id = stacks.after(id)) {
            squares = squares.add(places(stacks, id).multiply(BigInteger.valueOf(stacks.item(id, 0))));
        }
        return new Count(squares, squares);
    }

    /** Below the last level, a stack is replaced by its number of squares. */
    private void addSquares(int parent) {
        Arrays.fill(sixteenths, 0);
        for (int i = 0; i < stacks.length(parent); i++) {
            for (int which = 0; which < 4; which++) {
                int quarter = tiles.quarter(stacks.item(parent, i), which);
                for (int part = 0; part < 4 && quarter != Tiles.EMPTY; part++) {
                    sixteenths[4 * which + part] |= tiles.filled(tiles.quarter(quarter, part));
                }
            }
        }
        squareCount[0] = 0;
        for (long filled : sixteenths) {
            squareCount[0] += Tiles.squares(filled);
        }
        addPlaces(parent, below.add(squareCount, 1));
    }

    private void addQuarter(int parent, int which, int full) {
        int height = 0;
        for (int i = 0, count = stacks.length(parent); i < count; i++) {
            int tile = tiles.quarter(stacks.item(parent, i), which);
            if (tile == Tiles.FULL) {
                addPlaces(parent, full);
                return;
            }
            if (tile != Tiles.EMPTY) {
                stack[height++] = tile;
            }
        }
        if (height > 0) {
            addPlaces(parent, below.add(stack, height == 1 ? 1 : dropHidden(height)));
        }
    }

    /** Drops each tile whose touched parts are all filled by the other tiles. Returns how many tiles are left. */
    private int dropHidden(int height) {
        filledFrom[height] = 0;
        for (int i = height - 1; i >= 0; i--) {
            filledFrom[i] = filledFrom[i + 1] | tiles.filled(stack[i]);
        }
        if (filledFrom[0] == -1) {
            return 0;
        }
        int kept = 0;
        long filledByKept = 0;
        for (int i = 0; i < height; i++) {
            if ((tiles.touched(stack[i]) & ~(filledByKept | filledFrom[i + 1])) != 0) {
                filledByKept |= tiles.filled(stack[i]);
                stack[kept++] = stack[i];
            }
        }
        return kept;
    }

    private void addPlaces(int parent, int child) {
        long low = below.get(child, LOW) + stacks.get(parent, LOW);
        below.set(child, LOW, low & ((1L << HALF) - 1));
        below.set(child, HIGH, below.get(child, HIGH) + stacks.get(parent, HIGH) + (low >>> HALF));
    }

    private BigInteger openPlaces() {
        BigInteger open = BigInteger.ZERO;
        for (int id = Tuples.FIRST_ID; id < stacks.end(); id = stacks.after(id)) {
            open = stacks.length(id) == 0 ? open : open.add(places(stacks, id));
        }
        return open;
    }

    private static BigInteger places(Tuples level, int id) {
        return BigInteger.valueOf(level.get(id, HIGH)).shiftLeft(HALF).add(BigInteger.valueOf(level.get(id, LOW)));
    }
}
