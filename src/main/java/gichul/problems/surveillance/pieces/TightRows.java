package gichul.problems.surveillance.pieces;

import java.util.Arrays;

/**
 * The graph in which {@link OddCycles} looks for cuts. A node is a gap, or a set of one camera's aims, whose value is a
 * fraction. An edge is a row with two such nodes, or joins two sets of the same camera. Around a cycle every node comes
 * twice, so its factor is even. An edge's length is what its other terms lose in a {@link HalfCut}, and it is odd if it
 * makes the right side odd.
 */
final class TightRows {
    static final int NO_ROW = -1;

    private static final int NO_NODE = -1;
    private static final int AIM_SETS = 1 << Piece.AIMS;
    private static final double NEARLY_WHOLE = 0.03;
    private static final double MAX_LENGTH = 0.8;

    /** More fractions than this in one row leave too much to round. */
    private static final int MAX_FRACTIONS = 5;

    /** Each node's first edge, or 0. Edge e and edge e ^ 1 are the two ways along the same edge. */
    final int[] firstEdge;

    int[] nextEdge = new int[64];
    int[] to = new int[64];
    int[] rows = new int[64];
    boolean[] odd = new boolean[64];
    double[] lengths = new double[64];

    private final Relaxation relaxation;
    private final LinearProgram program;
    private int edges = 2;

    /** The fractions of the row being read. */
    private final int[] nodes = new int[MAX_FRACTIONS];

    private final double[] values = new double[MAX_FRACTIONS];
    private int fractions;
    private double rowLength;
    private boolean rowIsOdd;

    TightRows(Relaxation relaxation) {
        this.relaxation = relaxation;
        program = relaxation.program;
        firstEdge = new int[relaxation.cameras * AIM_SETS + relaxation.gaps];
        for (int row = relaxation.cameras; row < relaxation.ownRows(); row++) {
            addRow(row);
        }
        for (int camera = 0; camera < relaxation.cameras; camera++) {
            joinSets(camera);
        }
    }

    private void addRow(int row) {
        rowLength = program.slack(row);
        // The right side of every row of the relaxation is 1 or -1.
        rowIsOdd = true;
        fractions = 0;
        int term = program.firstTerm(row);
        while (term < program.firstTerm(row + 1) && rowLength < MAX_LENGTH + 1) {
            term = readNode(term, program.firstTerm(row + 1));
        }
        for (int i = 0; i < fractions; i++) {
            for (int j = 0; j < i; j++) {
                boolean isOdd = rowIsOdd ^ (values[i] > 0.5) ^ (values[j] > 0.5);
                join(nodes[i], nodes[j], row, rowLength - loss(values[i]) - loss(values[j]), isOdd);
            }
        }
    }

    /** Reads one term, or all of one camera's, and returns the next. */
    private int readNode(int first, int end) {
        int column = program.column(first);
        if (column >= relaxation.dark(0)) {
            int gap = column - relaxation.dark(0);
            note(gap < relaxation.gaps ? relaxation.cameras * AIM_SETS + gap : NO_NODE, program.value(column));
            return first + 1;
        }
        int camera = column / Piece.AIMS;
        int aims = 0;
        int term = first;
        while (term < end && program.column(term) / Piece.AIMS == camera) {
            aims |= 1 << (program.column(term++) % Piece.AIMS);
        }
        note(camera * AIM_SETS + aims, relaxation.share(camera, aims));
        return term;
    }

    private void note(int node, double value) {
        rowLength += loss(value);
        rowIsOdd ^= value > 0.5;
        if (node != NO_NODE && loss(value) > NEARLY_WHOLE && fractions < MAX_FRACTIONS) {
            nodes[fractions] = node;
            values[fractions++] = value;
        }
    }

    private void joinSets(int camera) {
        int base = camera * AIM_SETS;
        for (int one = 1; one < AIM_SETS; one++) {
            for (int other = 1; other < one && firstEdge[base + one] != 0; other++) {
                if (firstEdge[base + other] != 0) {
                    double value = relaxation.share(camera, one ^ other);
                    join(base + one, base + other, NO_ROW, loss(value), value > 0.5);
                }
            }
        }
    }

    private static double loss(double value) {
        return Math.max(0, Math.min(value, 1 - value));
    }

    private void join(int one, int other, int row, double length, boolean isOdd) {
        if (length < MAX_LENGTH) {
            addEdge(one, other, row, length, isOdd);
            addEdge(other, one, row, length, isOdd);
        }
    }

    private void addEdge(int from, int end, int row, double length, boolean isOdd) {
        if (edges == to.length) {
            nextEdge = Arrays.copyOf(nextEdge, 2 * edges);
            to = Arrays.copyOf(to, 2 * edges);
            rows = Arrays.copyOf(rows, 2 * edges);
            odd = Arrays.copyOf(odd, 2 * edges);
            lengths = Arrays.copyOf(lengths, 2 * edges);
        }
        nextEdge[edges] = firstEdge[from];
        to[edges] = end;
        rows[edges] = row;
        odd[edges] = isOdd;
        lengths[edges] = Math.max(0, length);
        firstEdge[from] = edges++;
    }
}
