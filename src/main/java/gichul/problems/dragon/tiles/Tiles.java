package gichul.problems.dragon.tiles;

import gichul.kit.lists.Tuples;

/**
 * Square parts of the plane, each known by a number. Equal tiles have the same number.
 *
 * <p>A tile of level 0 is one unit square, and its number, 0 to 15, has a bit for each marked corner. A tile of level k
 * has a side of 2^k and is made of four quarters: top left, top right, bottom left, bottom right. {@link #EMPTY} and
 * {@link #FULL} stand for tiles of any level.
 */
final class Tiles {
    static final int EMPTY = 0;
    static final int FULL = 15;

    private static final int TOUCHED = 0;
    private static final int FILLED = 1;

    private final Tuples quarters = new Tuples(2);
    private final Tuples unions = new Tuples(1);
    private final int[] key = new int[4];

    int of(int topLeft, int topRight, int bottomLeft, int bottomRight) {
        boolean uniform = topLeft == topRight && topLeft == bottomLeft && topLeft == bottomRight;
        if (uniform && (topLeft == EMPTY || topLeft == FULL)) {
            return topLeft;
        }
        key[0] = topLeft;
        key[1] = topRight;
        key[2] = bottomLeft;
        key[3] = bottomRight;
        int fresh = quarters.end();
        int tile = quarters.add(key, 4);
        if (tile == fresh) {
            sketch(tile);
        }
        return tile;
    }

    int quarter(int tile, int which) {
        return tile <= FULL ? tile : quarters.item(tile, which);
    }

    /**
     * Cuts the tile into 8 x 8 parts, and returns a bit for each in which some corner is marked. A unit square's
     * quarters are its corners, so at level 2 each part is one corner of one square.
     */
    long touched(int tile) {
        return tile > FULL ? quarters.get(tile, TOUCHED) : cornerSketch(tile);
    }

    /** Like {@link #touched}, for the parts in which every corner is marked. */
    long filled(int tile) {
        return tile > FULL ? quarters.get(tile, FILLED) : cornerSketch(tile);
    }

    /** Counts the squares with four marked corners, given what is {@link #filled} at level 2. */
    static int squares(long filled) {
        return 16 - Long.bitCount(anyOfFour(~filled));
    }

    /** Returns the tile that has the marks of both. */
    int union(int one, int other) {
        if (one <= FULL && other <= FULL) {
            return one | other;
        }
        if (one == other || one == FULL || other == EMPTY) {
            return one;
        }
        if (other == FULL || one == EMPTY) {
            return other;
        }
        key[0] = one;
        key[1] = other;
        int pair = unions.add(key, 2);
        if (unions.get(pair, 0) == EMPTY) {
            int union = of(
                    union(quarter(one, 0), quarter(other, 0)),
                    union(quarter(one, 1), quarter(other, 1)),
                    union(quarter(one, 2), quarter(other, 2)),
                    union(quarter(one, 3), quarter(other, 3)));
            unions.set(pair, 0, union);
        }
        return (int) unions.get(pair, 0);
    }

    /**
     * Works out the tile's sketch: its {@link #touched} and {@link #filled} bits. The 64 parts go quarter by quarter,
     * so four bits in a row of a quarter's sketch become one bit of the tile's.
     */
    private void sketch(int tile) {
        long touched = 0;
        long filled = 0;
        for (int which = 0; which < 4; which++) {
            touched |= anyOfFour(touched(quarter(tile, which))) << (16 * which);
            filled |= (anyOfFour(~filled(quarter(tile, which))) ^ 0xFFFF) << (16 * which);
        }
        quarters.set(tile, TOUCHED, touched);
        quarters.set(tile, FILLED, filled);
    }

    /** Repeats each of the four bits 16 times. */
    private static long cornerSketch(long corners) {
        return ((corners & 1) | (corners & 2) << 15 | (corners & 4) << 30 | (corners & 8) << 45) * 0xFFFF;
    }

    /** Returns 16 bits: bit i says whether any of the bits 4i to 4i + 3 is set. */
    private static long anyOfFour(long bits) {
        long packed = (bits | bits >>> 1 | bits >>> 2 | bits >>> 3) & 0x1111_1111_1111_1111L;
        packed = (packed | packed >>> 3) & 0x0303_0303_0303_0303L;
        packed = (packed | packed >>> 6) & 0x000F_000F_000F_000FL;
        packed = (packed | packed >>> 12) & 0x0000_00FF_0000_00FFL;
        return (packed | packed >>> 24) & 0xFFFF;
    }
}
