package gichul.problems.surveillance.pieces;

/**
 * Makes a cut: a row that every real aiming meets and the present fractional one does not. It adds up some rows, makes
 * every factor even by adding that a variable is at least 0 or at most 1, and halves the sum. The left side is then a
 * whole number, so an odd right side can be rounded up. This holds for any choice of rows.
 */
final class HalfCut {
    private static final double MIN_VIOLATION = 0.05;

    private final LinearProgram program;
    private final int aimColumns;
    private final int[] factors;

    /** A camera's aims are rounded together, as at most one of them is 1. A group is named by its first column. */
    private final int[] groups;

    private final boolean[] listed;
    private final boolean[] roundsDown;
    private int count;

    HalfCut(Relaxation relaxation) {
        program = relaxation.program;
        aimColumns = relaxation.dark(0);
        factors = new int[program.columns()];
        groups = new int[factors.length];
        listed = new boolean[factors.length];
        roundsDown = new boolean[factors.length];
    }

    /** Adds the cut from these rows to the program if it is broken by enough. */
    void add(int[] rows, int rowCount) {
        int atLeast = 0;
        double loss = 0;
        count = 0;
        for (int i = 0; i < rowCount; i++) {
            addUp(rows[i]);
            atLeast += program.atLeast(rows[i]);
            loss += program.slack(rows[i]);
        }
        int nearestHalf = 0;
        double leastRegret = Double.MAX_VALUE;
        for (int i = 0; i < count; i++) {
            double odd = oddValue(groups[i]);
            roundsDown[i] = odd > 0.5;
            atLeast -= roundsDown[i] ? 1 : 0;
            loss += Math.min(odd, 1 - odd);
            if (Math.abs(1 - 2 * odd) < leastRegret) {
                leastRegret = Math.abs(1 - 2 * odd);
                nearestHalf = i;
            }
        }
        if (atLeast % 2 == 0) {
            roundsDown[nearestHalf] = !roundsDown[nearestHalf];
            atLeast += roundsDown[nearestHalf] ? -1 : 1;
            loss += leastRegret;
        }
        boolean broken = loss < 1 - MIN_VIOLATION;
        for (int i = 0; i < count; i++) {
            takeHalf(groups[i], roundsDown[i], broken);
        }
        if (broken) {
            program.endRow((atLeast + 1) / 2);
        }
    }

    private void addUp(int row) {
        for (int term = program.firstTerm(row); term < program.firstTerm(row + 1); term++) {
            int column = program.column(term);
            factors[column] += program.factor(term);
            int group = column < aimColumns ? column - column % Piece.AIMS : column;
            if (!listed[group]) {
                listed[group] = true;
                groups[count++] = group;
            }
        }
    }

    private double oddValue(int group) {
        double value = 0;
        for (int column = group; column < end(group); column++) {
            value += factors[column] % 2 == 0 ? 0 : program.value(column);
        }
        return value;
    }

    private void takeHalf(int group, boolean down, boolean keep) {
        for (int column = group; column < end(group); column++) {
            int half = Math.floorDiv(factors[column] + (down ? 0 : 1), 2);
            if (keep && half != 0) {
                program.addTerm(column, half);
            }
            factors[column] = 0;
        }
        listed[group] = false;
    }

    private int end(int group) {
        return group + (group < aimColumns ? Piece.AIMS : 1);
    }
}
