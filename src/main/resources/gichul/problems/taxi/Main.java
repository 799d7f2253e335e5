import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Queue;
import java.util.Scanner;

public class Main {
    // A cell that cannot be reached has this distance, so driving there always uses up the fuel.
    static final int FAR = 1000000000;
    static final int[] DR = {-1, 1, 0, 0};
    static final int[] DC = {0, 0, -1, 1};

    static int n;
    static int[][] map;

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        int m = in.nextInt();
        int fuel = in.nextInt();
        map = new int[n][n];
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                map[r][c] = in.nextInt();
            }
        }
        int[] taxi = {in.nextInt() - 1, in.nextInt() - 1};
        // destination[r][c] is where the passenger who waits on (r, c) wants to go, or null if nobody waits there.
        // Passengers may share a destination, but never an origin.
        int[][][] destination = new int[n][n][];
        for (int i = 0; i < m; i++) {
            int r = in.nextInt() - 1;
            int c = in.nextInt() - 1;
            destination[r][c] = new int[] {in.nextInt() - 1, in.nextInt() - 1};
        }

        for (int i = 0; i < m; i++) {
            int[][] distance = distancesFrom(taxi);
            // Only a strictly nearer passenger replaces the best, so a tie goes to the smallest row and column.
            int[] origin = null;
            for (int r = 0; r < n; r++) {
                for (int c = 0; c < n; c++) {
                    if (destination[r][c] == null) continue;
                    if (origin == null || distance[r][c] < distance[origin[0]][origin[1]]) origin = new int[] {r, c};
                }
            }
            taxi = destination[origin[0]][origin[1]];
            destination[origin[0]][origin[1]] = null;
            int trip = distancesFrom(origin)[taxi[0]][taxi[1]];
            fuel -= distance[origin[0]][origin[1]] + trip;
            if (fuel < 0) {
                System.out.println(-1);
                return;
            }
            fuel += 2 * trip;
        }
        System.out.println(fuel);
    }

    static int[][] distancesFrom(int[] start) {
        int[][] distance = new int[n][n];
        for (int[] row : distance) Arrays.fill(row, FAR);
        distance[start[0]][start[1]] = 0;
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(start);
        while (!queue.isEmpty()) {
            int[] cell = queue.poll();
            for (int d = 0; d < 4; d++) {
                int r = cell[0] + DR[d];
                int c = cell[1] + DC[d];
                if (r < 0 || r >= n || c < 0 || c >= n) continue;
                if (map[r][c] == 0 && distance[r][c] == FAR) {
                    distance[r][c] = distance[cell[0]][cell[1]] + 1;
                    queue.add(new int[] {r, c});
                }
            }
        }
        return distance;
    }
}
