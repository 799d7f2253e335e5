import java.util.ArrayDeque;
import java.util.Queue;
import java.util.Scanner;

public class Main {
    // Right, down, left, up: the laser's order of preference.
    static final int[] DR = {0, 1, 0, -1};
    static final int[] DC = {1, 0, -1, 0};

    static int n, m;
    static int[][] power, lastFired;
    static boolean[][] involved;

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        m = in.nextInt();
        int k = in.nextInt();
        power = new int[n][m];
        lastFired = new int[n][m];
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < m; c++) {
                power[r][c] = in.nextInt();
            }
        }
        for (int turn = 1; turn <= k; turn++) {
            int[] attacker = null;
            int[] target = null;
            for (int r = 0; r < n; r++) {
                for (int c = 0; c < m; c++) {
                    if (power[r][c] > 0) {
                        int[] cell = {r, c};
                        if (attacker == null || isWeaker(cell, attacker)) attacker = cell;
                        if (target == null || isWeaker(target, cell)) target = cell;
                    }
                }
            }
            if (attacker == target) break; // Only one turret is left.
            involved = new boolean[n][m];
            involved[attacker[0]][attacker[1]] = true;
            lastFired[attacker[0]][attacker[1]] = turn;
            power[attacker[0]][attacker[1]] += n + m;
            int damage = power[attacker[0]][attacker[1]];
            int[][][] from = search(attacker);
            hit(target[0], target[1], damage);
            if (from[target[0]][target[1]] != null) {
                // The laser's route is followed backwards, from the target to the attacker.
                for (int[] cell = from[target[0]][target[1]]; cell != attacker; cell = from[cell[0]][cell[1]]) {
                    hit(cell[0], cell[1], damage / 2);
                }
            } else {
                for (int dr = -1; dr <= 1; dr++) {
                    for (int dc = -1; dc <= 1; dc++) {
                        hit((target[0] + dr + n) % n, (target[1] + dc + m) % m, damage / 2);
                    }
                }
            }
            repair();
        }
        int best = 0;
        for (int[] row : power) {
            for (int value : row) {
                best = Math.max(best, value);
            }
        }
        System.out.println(best);
    }

    static boolean isWeaker(int[] a, int[] b) {
        if (power[a[0]][a[1]] != power[b[0]][b[1]]) return power[a[0]][a[1]] < power[b[0]][b[1]];
        if (lastFired[a[0]][a[1]] != lastFired[b[0]][b[1]]) return lastFired[a[0]][a[1]] > lastFired[b[0]][b[1]];
        if (a[0] + a[1] != b[0] + b[1]) return a[0] + a[1] > b[0] + b[1];
        return a[1] > b[1];
    }

    // This BFS returns, for each cell, the cell before it on the laser's route, or null if there is no route.
    static int[][][] search(int[] start) {
        int[][][] from = new int[n][m][];
        from[start[0]][start[1]] = start;
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(start);
        while (!queue.isEmpty()) {
            int[] cell = queue.poll();
            for (int d = 0; d < 4; d++) {
                int r = (cell[0] + DR[d] + n) % n;
                int c = (cell[1] + DC[d] + m) % m;
                if (power[r][c] > 0 && from[r][c] == null) {
                    from[r][c] = cell;
                    queue.add(new int[] {r, c});
                }
            }
        }
        return from;
    }

    // A turret is hit at most once a turn.
    // The attacker and the target are marked first, so they never take the half damage.
    static void hit(int r, int c, int damage) {
        if (!involved[r][c]) {
            power[r][c] -= damage;
            involved[r][c] = true;
        }
    }

    static void repair() {
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < m; c++) {
                if (power[r][c] > 0 && !involved[r][c]) power[r][c]++;
            }
        }
    }
}
