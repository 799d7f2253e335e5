package gichul.bench;

import com.google.ortools.Loader;
import com.google.ortools.sat.CpModel;
import com.google.ortools.sat.CpSolver;
import com.google.ortools.sat.CpSolverStatus;
import com.google.ortools.sat.LinearExpr;
import com.google.ortools.sat.LinearExprBuilder;
import com.google.ortools.sat.Literal;
import java.io.IOException;
import java.io.Reader;
import java.io.StreamTokenizer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Surveillance's baseline: the whole office as one CP-SAT model, at its best setting. It shares nothing with the
 * solver, so the tests use it as a twin too.
 */
public final class PlainModel {
    private static final int WALL = 6;

    /** Right, up, left and down, as steps in row and column. */
    private static final int[][] STEPS = {{0, 1}, {-1, 0}, {0, -1}, {1, 0}};

    /** For each type, its aims as a bit for each of the steps. */
    private static final int[][] AIMS = {{}, {1, 2, 4, 8}, {5, 10}, {3, 6, 12, 9}, {7, 14, 13, 11}, {15}, {}};

    private PlainModel() {}

    /** Prints the answer for a file. */
    public static void main(String[] arguments) throws IOException {
        try (Reader in = Files.newBufferedReader(Path.of(arguments[0]))) {
            StreamTokenizer numbers = new StreamTokenizer(in);
            int[][] codes = new int[next(numbers)][next(numbers)];
            for (int[] row : codes) {
                for (int column = 0; column < row.length; column++) {
                    row[column] = next(numbers);
                }
            }
            System.out.println(fewestBlind(codes));
        }
    }

    public static int fewestBlind(int[][] codes) {
        Loader.loadNativeLibraries();
        CpModel model = new CpModel();
        Map<Integer, List<Literal>> watchers = new LinkedHashMap<>();
        int empty = 0;
        for (int row = 0; row < codes.length; row++) {
            for (int column = 0; column < codes[0].length; column++) {
                empty += codes[row][column] == 0 ? 1 : 0;
                List<Literal> aims = new ArrayList<>();
                for (int ways : AIMS[codes[row][column]]) {
                    Literal aimed = model.newBoolVar("");
                    aims.add(aimed);
                    for (int cell : seen(codes, row, column, ways)) {
                        watchers.computeIfAbsent(cell, key -> new ArrayList<>()).add(aimed);
                    }
                }
                if (!aims.isEmpty()) {
                    model.addExactlyOne(aims);
                }
            }
        }
        LinearExprBuilder seenCells = LinearExpr.newBuilder();
        for (List<Literal> clause : watchers.values()) {
            Literal seen = model.newBoolVar("");
            seenCells.add(seen);
            clause.add(seen.not());
            model.addBoolOr(clause);
        }
        model.maximize(seenCells);
        CpSolver solver = new CpSolver();
        solver.getParameters().setNumWorkers(1).setLinearizationLevel(2).setCatchSigintSignal(false);
        if (solver.solve(model) != CpSolverStatus.OPTIMAL) {
            throw new IllegalStateException(solver.responseStats());
        }
        return empty - (int) Math.round(solver.objectiveValue());
    }

    private static List<Integer> seen(int[][] codes, int row, int column, int ways) {
        List<Integer> seen = new ArrayList<>();
        for (int way = 0; way < STEPS.length; way++) {
            for (int r = row, c = column;
                    (ways >> way & 1) == 1 && isOpen(codes, r, c);
                    r += STEPS[way][0], c += STEPS[way][1]) {
                if (codes[r][c] == 0) {
                    seen.add(r * codes[0].length + c);
                }
            }
        }
        return seen;
    }

    private static boolean isOpen(int[][] codes, int row, int column) {
        return row >= 0 && row < codes.length && column >= 0 && column < codes[0].length && codes[row][column] != WALL;
    }

    private static int next(StreamTokenizer numbers) throws IOException {
        numbers.nextToken();
        return (int) numbers.nval;
    }
}
