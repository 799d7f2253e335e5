import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

public class Main {
    static final int[] SIDE_ROW = {-1, 1, 0, 0};
    static final int[] SIDE_COLUMN = {0, 0, -1, 1};
    static final int[] DIAGONAL_ROW = {-1, -1, 1, 1};
    static final int[] DIAGONAL_COLUMN = {-1, 1, -1, 1};
    static final int WALL = -1;

    static int n, reach, duration, year;
    static int[][] trees;
    static int[][] poisonedThrough; // The last year in which the cell has herbicide.

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        int years = in.nextInt();
        reach = in.nextInt();
        duration = in.nextInt();
        trees = new int[n][n];
        poisonedThrough = new int[n][n];
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) trees[r][c] = in.nextInt();
        }
        long killed = 0;
        for (year = 1; year <= years; year++) {
            grow();
            spread();
            int most = 0, bestRow = 0, bestColumn = 0;
            for (int r = 0; r < n; r++) {
                for (int c = 0; c < n; c++) {
                    if (trees[r][c] <= 0) continue;
                    int victims = 0;
                    for (int[] cell : coveredFrom(r, c)) victims += trees[cell[0]][cell[1]];
                    if (victims > most) {
                        most = victims;
                        bestRow = r;
                        bestColumn = c;
                    }
                }
            }
            if (most == 0) break;
            killed += most;
            for (int[] cell : coveredFrom(bestRow, bestColumn)) poison(cell[0], cell[1]);
        }
        System.out.println(killed);
    }

    static void grow() {
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                if (trees[r][c] <= 0) continue;
                for (int d = 0; d < 4; d++) {
                    int nextRow = r + SIDE_ROW[d], nextColumn = c + SIDE_COLUMN[d];
                    if (inside(nextRow, nextColumn) && trees[nextRow][nextColumn] > 0) trees[r][c]++;
                }
            }
        }
    }

    static void spread() {
        // All cells spread at once, so nothing is planted until every share is known.
        int[][] seedlings = new int[n][n];
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                if (trees[r][c] <= 0) continue;
                int free = 0;
                for (int d = 0; d < 4; d++) {
                    if (isFree(r + SIDE_ROW[d], c + SIDE_COLUMN[d])) free++;
                }
                for (int d = 0; d < 4; d++) {
                    int nextRow = r + SIDE_ROW[d], nextColumn = c + SIDE_COLUMN[d];
                    if (isFree(nextRow, nextColumn)) seedlings[nextRow][nextColumn] += trees[r][c] / free;
                }
            }
        }
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) trees[r][c] += seedlings[r][c];
        }
    }

    // Returns the cells that spraying this cell covers.
    static List<int[]> coveredFrom(int row, int column) {
        List<int[]> covered = new ArrayList<>();
        covered.add(new int[] {row, column});
        for (int d = 0; d < 4; d++) {
            for (int step = 1; step <= reach; step++) {
                int r = row + DIAGONAL_ROW[d] * step, c = column + DIAGONAL_COLUMN[d] * step;
                if (!inside(r, c) || trees[r][c] == WALL) break;
                covered.add(new int[] {r, c});
                // An empty cell ends the diagonal, but only after it has been covered.
                if (trees[r][c] == 0) break;
            }
        }
        return covered;
    }

    static void poison(int r, int c) {
        trees[r][c] = 0;
        poisonedThrough[r][c] = year + duration;
    }

    static boolean isFree(int r, int c) {
        return inside(r, c) && trees[r][c] == 0 && poisonedThrough[r][c] < year;
    }

    static boolean inside(int r, int c) {
        return 0 <= r && r < n && 0 <= c && c < n;
    }
}
