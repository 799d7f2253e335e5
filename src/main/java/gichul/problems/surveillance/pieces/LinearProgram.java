package gichul.problems.surveillance.pieces;

import gichul.contract.Deadline;
import java.util.Arrays;

/**
 * Minimises a sum of costs over variables from 0 to 1, subject to rows of the form "a sum is at least a number".
 *
 * <p>Each row has a price. {@link #improve} takes the rows in turn, raising the price of one that is broken and lowering
 * that of one with slack, while the variables follow the prices a step at a time (the proximal method of multipliers).
 * That is only approximate, but nothing rests on its accuracy: any prices that are not negative give a true
 * {@link #lowerBound}, and better prices a higher one.
 */
final class LinearProgram {
    /** How far a variable moves for a difference in cost of 1, if it is in one row. Found by trial. */
    private static final double MOBILITY = 0.5;

    /** Prices on a variable that add up to more than this make it move less. Found by trial. */
    private static final double HIGH_PRICE = 10;

    /** The bound is worked out in whole multiples of 1 / UNIT, so that no rounding error can raise it. */
    private static final long UNIT = 1L << 28;

    private final int[] costs;
    private final double[] values;

    /** Row r's terms lie from {@code first[r]} up to {@code first[r + 1]}. */
    private int[] first = new int[64];

    private int[] columns = new int[64];
    private int[] factors = new int[64];
    private int[] least = new int[64];
    private double[] prices = new double[64];
    private int rows;

    LinearProgram(int[] costs) {
        this.costs = costs;
        values = new double[costs.length];
    }

    /** Adds a term to the row that {@link #endRow} will finish. */
    void addTerm(int column, int factor) {
        int next = first[rows + 1]++;
        if (next == columns.length) {
            columns = Arrays.copyOf(columns, 2 * next);
            factors = Arrays.copyOf(factors, 2 * next);
        }
        columns[next] = column;
        factors[next] = factor;
    }

    void endRow(int atLeast) {
        if (rows + 3 > first.length) {
            first = Arrays.copyOf(first, 2 * first.length);
            least = Arrays.copyOf(least, first.length);
            prices = Arrays.copyOf(prices, first.length);
        }
        least[rows] = atLeast;
        prices[rows++] = 0;
        first[rows + 1] = first[rows];
    }

    /** Removes the rows from this one on that have no price. */
    void dropIdleRows(int from) {
        int kept = from;
        for (int row = from, start = first[from]; row < rows; row++) {
            int end = first[row + 1];
            if (prices[row] > 0) {
                System.arraycopy(columns, start, columns, first[kept], end - start);
                System.arraycopy(factors, start, factors, first[kept], end - start);
                least[kept] = least[row];
                prices[kept] = prices[row];
                first[kept + 1] = first[kept] + end - start;
                kept++;
            }
            start = end;
        }
        rows = kept;
        first[rows + 1] = first[rows];
    }

    int rows() {
        return rows;
    }

    int columns() {
        return costs.length;
    }

    int firstTerm(int row) {
        return first[row];
    }

    int column(int term) {
        return columns[term];
    }

    int factor(int term) {
        return factors[term];
    }

    int atLeast(int row) {
        return least[row];
    }

    double value(int column) {
        return values[column];
    }

    double slack(int row) {
        return Math.max(0, sum(row, values) - least[row]);
    }

    /** Moves the values and the prices toward the optimum, with this many passes over the rows. */
    void improve(int passes, Deadline deadline) {
        double[] mobilities = mobilities();
        // Where each variable would go next if it could leave the range from 0 to 1.
        double[] drawnTo = new double[costs.length];
        long[] reduced = reducedCosts();
        for (int column = 0; column < costs.length; column++) {
            drawnTo[column] = values[column] - mobilities[column] * reduced[column] / UNIT;
        }
        double[] steps = new double[rows];
        for (int row = 0; row < rows; row++) {
            steps[row] = step(row, mobilities);
        }
        for (int pass = 0; pass < passes && !deadline.passed(); pass++) {
            reprice(steps, mobilities, drawnTo);
            follow(drawnTo);
        }
    }

    /**
     * Returns how freely each variable moves. A row's price changes by larger steps if its variables move less. So
     * variables under high prices are made to move less. Otherwise a price that must reach thousands, as in a long
     * corridor, would take thousands of passes.
     */
    private double[] mobilities() {
        double[] terms = new double[costs.length];
        double[] priced = new double[costs.length];
        for (int row = 0; row < rows; row++) {
            for (int term = first[row]; term < first[row + 1]; term++) {
                terms[columns[term]] += Math.abs(factors[term]);
                priced[columns[term]] += Math.abs(factors[term]) * prices[row];
            }
        }
        double[] mobilities = new double[costs.length];
        for (int column = 0; column < costs.length; column++) {
            mobilities[column] =
                    MOBILITY / Math.max(Math.sqrt(Math.max(1, terms[column])), priced[column] / HIGH_PRICE);
        }
        return mobilities;
    }

    /**
     * Returns a number that no solution's cost is below. Subtracting each row times its price from the cost can only
     * lower it, and what is left is least when each variable is 0 or 1 by the sign of its reduced cost.
     */
    double lowerBound() {
        long bound = 0;
        for (int row = 0; row < rows; row++) {
            bound += wholePrice(row) * least[row];
        }
        for (long reduced : reducedCosts()) {
            bound += Math.min(0, reduced);
        }
        return (double) bound / UNIT;
    }

    private long[] reducedCosts() {
        long[] reduced = new long[costs.length];
        for (int column = 0; column < costs.length; column++) {
            reduced[column] = costs[column] * UNIT;
        }
        for (int row = 0; row < rows; row++) {
            for (int term = first[row]; term < first[row + 1]; term++) {
                reduced[columns[term]] -= wholePrice(row) * factors[term];
            }
        }
        return reduced;
    }

    private long wholePrice(int row) {
        return (long) (prices[row] * UNIT);
    }

    /** The change of price that moves the row's sum by 1. */
    private double step(int row, double[] mobilities) {
        double response = 0;
        for (int term = first[row]; term < first[row + 1]; term++) {
            response += mobilities[columns[term]] * factors[term] * factors[term];
        }
        return response == 0 ? 0 : 1 / response;
    }

    private void reprice(double[] steps, double[] mobilities, double[] drawnTo) {
        for (int row = 0; row < rows; row++) {
            double wanted = steps[row] * (least[row] - sum(row, drawnTo));
            double change = wanted < -prices[row] ? -prices[row] : wanted;
            if (change != 0) {
                prices[row] += change;
                for (int term = first[row]; term < first[row + 1]; term++) {
                    drawnTo[columns[term]] += change * factors[term] * mobilities[columns[term]];
                }
            }
        }
    }

    private void follow(double[] drawnTo) {
        for (int column = 0; column < values.length; column++) {
            double value = inRange(drawnTo[column]);
            drawnTo[column] += value - values[column];
            values[column] = value;
        }
    }

    private double sum(int row, double[] of) {
        double sum = 0;
        for (int term = first[row]; term < first[row + 1]; term++) {
            sum += factors[term] * inRange(of[columns[term]]);
        }
        return sum;
    }

    /** The nearest number from 0 to 1, without a branch to mispredict. */
    private static double inRange(double value) {
        return 0.5 * (Math.abs(value) - Math.abs(value - 1) + 1);
    }
}
