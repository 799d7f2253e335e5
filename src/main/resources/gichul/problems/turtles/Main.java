import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Queue;
import java.util.Scanner;

public class Main {
    // Right, down, left, up, which is a turtle's order of preference.
    static final int[] DR = {0, 1, 0, -1};
    static final int[] DC = {1, 0, -1, 0};

    static int n, m, k;
    static boolean[][] coral, taken; // A cell is taken by a turtle or a fossil.
    static int[] turtleRow, turtleColumn, arrival;
    static boolean[] swimming;
    static int[] volcanoRow, volcanoColumn, threshold, pressure;

    public static void main(String[] args) {
        readInput();
        for (int turn = 1; turn <= 100; turn++) {
            for (int i = 0; i < m; i++) {
                if (swimming[i]) moveTurtle(i, turn);
            }
            int[][] heat = runVolcanoes();
            for (int i = 0; i < m; i++) {
                // A turtle that becomes a fossil stops swimming, and its cell stays taken.
                if (heat[turtleRow[i]][turtleColumn[i]] >= 20) swimming[i] = false;
            }
        }
        for (int i = 0; i < m; i++) {
            System.out.println(arrival[i]);
        }
    }

    static void readInput() {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        m = in.nextInt();
        k = in.nextInt();
        coral = new boolean[n][n];
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                coral[r][c] = in.nextInt() == 1;
            }
        }
        taken = new boolean[n][n];
        turtleRow = new int[m];
        turtleColumn = new int[m];
        arrival = new int[m];
        swimming = new boolean[m];
        for (int i = 0; i < m; i++) {
            turtleRow[i] = in.nextInt();
            turtleColumn[i] = in.nextInt();
            taken[turtleRow[i]][turtleColumn[i]] = true;
            arrival[i] = -1;
            swimming[i] = true;
        }
        volcanoRow = new int[k];
        volcanoColumn = new int[k];
        threshold = new int[k];
        pressure = new int[k];
        for (int v = 0; v < k; v++) {
            volcanoRow[v] = in.nextInt();
            volcanoColumn[v] = in.nextInt();
            threshold[v] = in.nextInt();
        }
    }

    static void moveTurtle(int i, int turn) {
        int way = firstStep(turtleRow[i], turtleColumn[i]);
        if (way == -1) return;
        taken[turtleRow[i]][turtleColumn[i]] = false;
        turtleRow[i] += DR[way];
        turtleColumn[i] += DC[way];
        if (turtleRow[i] == n - 1 && turtleColumn[i] == n - 1) {
            arrival[i] = turn;
            swimming[i] = false;
        } else {
            taken[turtleRow[i]][turtleColumn[i]] = true;
        }
    }

    // Returns the direction of the first step to the shelter, or -1 if there is no route.
    // In the BFS, each cell stores the first step of the route that reached it.
    static int firstStep(int startRow, int startColumn) {
        int[][] first = new int[n][n];
        for (int[] row : first) Arrays.fill(row, -1);
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {startRow, startColumn});
        while (!queue.isEmpty()) {
            int[] cell = queue.poll();
            int soFar = first[cell[0]][cell[1]];
            for (int d = 0; d < 4; d++) {
                int r = cell[0] + DR[d];
                int c = cell[1] + DC[d];
                if (!isWater(r, c) || taken[r][c] || first[r][c] != -1) continue;
                first[r][c] = soFar == -1 ? d : soFar;
                queue.add(new int[] {r, c});
            }
        }
        return first[n - 1][n - 1];
    }

    // Returns each cell's heat in this turn.
    static int[][] runVolcanoes() {
        for (int v = 0; v < k; v++) pressure[v] += 10;
        int[][] heat = new int[n][n];
        boolean[] erupted = new boolean[k];
        // One eruption can set off another, so the volcanoes are checked again until no new one erupts.
        boolean changed = true;
        while (changed) {
            changed = false;
            for (int v = 0; v < k; v++) {
                if (erupted[v] || pressure[v] + heat[volcanoRow[v]][volcanoColumn[v]] < threshold[v]) continue;
                erupted[v] = true;
                pressure[v] = 0;
                spreadHeat(v, heat);
                changed = true;
            }
        }
        return heat;
    }

    static void spreadHeat(int v, int[][] heat) {
        heat[volcanoRow[v]][volcanoColumn[v]] += threshold[v];
        for (int d = 0; d < 4; d++) {
            int r = volcanoRow[v] + DR[d];
            int c = volcanoColumn[v] + DC[d];
            for (int amount = threshold[v] / 2; isWater(r, c); amount /= 2) {
                heat[r][c] += amount;
                r += DR[d];
                c += DC[d];
            }
        }
    }

    static boolean isWater(int r, int c) {
        return r >= 0 && r < n && c >= 0 && c < n && !coral[r][c];
    }
}
