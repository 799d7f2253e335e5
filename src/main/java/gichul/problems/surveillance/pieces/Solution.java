package gichul.problems.surveillance.pieces;

/** An aim for each camera of a piece, the cells that it leaves blind, and a number that no aiming goes below. */
@SuppressWarnings("ArrayRecordComponent") // never compared, and too large to box
record Solution(int[] aims, int blind, int lowerBound) {
    /** Returns the first allowed aim of each camera, with a lower bound of 0. */
    static Solution first(Piece piece) {
        int[] aims = new int[piece.cameras()];
        for (int camera = 0; camera < aims.length; camera++) {
            aims[camera] = Integer.numberOfTrailingZeros(piece.allowed[camera]);
        }
        return new Solution(aims, piece.blind(aims), 0);
    }

    boolean isProved() {
        return blind == lowerBound;
    }

    Solution atLeast(int bound) {
        return new Solution(aims, blind, Math.max(lowerBound, bound));
    }

    /** Returns the better aiming with the better bound. */
    Solution and(Solution other) {
        Solution better = other.blind < blind ? other : this;
        return new Solution(better.aims, better.blind, Math.max(lowerBound, other.lowerBound));
    }
}
