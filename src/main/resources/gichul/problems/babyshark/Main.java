import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Queue;
import java.util.Scanner;

public class Main {
    static final int[] DR = {-1, 1, 0, 0};
    static final int[] DC = {0, 0, -1, 1};

    static int n, sharkRow, sharkCol;
    static int size = 2;
    static int[][] sea;

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        sea = new int[n][n];
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                sea[r][c] = in.nextInt();
                if (sea[r][c] == 9) {
                    sharkRow = r;
                    sharkCol = c;
                    sea[r][c] = 0; // The shark's cell must count as empty, and not as a fish of size 9.
                }
            }
        }

        int seconds = 0, eaten = 0;
        while (true) {
            int[][] distance = distances();
            // Only a strictly nearer fish replaces the best, so a tie goes to the smallest row and column.
            int nearest = Integer.MAX_VALUE;
            for (int r = 0; r < n; r++) {
                for (int c = 0; c < n; c++) {
                    boolean edible = sea[r][c] != 0 && sea[r][c] < size;
                    if (edible && distance[r][c] != -1 && distance[r][c] < nearest) {
                        nearest = distance[r][c];
                        sharkRow = r;
                        sharkCol = c;
                    }
                }
            }
            if (nearest == Integer.MAX_VALUE) break;
            seconds += nearest;
            sea[sharkRow][sharkCol] = 0;
            eaten++;
            if (eaten == size) {
                size++;
                eaten = 0;
            }
        }
        System.out.println(seconds);
    }

    // Breadth-first search from the shark. A cell that it cannot reach keeps -1.
    static int[][] distances() {
        int[][] distance = new int[n][n];
        for (int[] row : distance) Arrays.fill(row, -1);
        Queue<int[]> queue = new ArrayDeque<>();
        distance[sharkRow][sharkCol] = 0;
        queue.add(new int[] {sharkRow, sharkCol});
        while (!queue.isEmpty()) {
            int[] cell = queue.poll();
            for (int d = 0; d < 4; d++) {
                int r = cell[0] + DR[d];
                int c = cell[1] + DC[d];
                if (r < 0 || r >= n || c < 0 || c >= n) continue;
                if (distance[r][c] != -1 || sea[r][c] > size) continue;
                distance[r][c] = distance[cell[0]][cell[1]] + 1;
                queue.add(new int[] {r, c});
            }
        }
        return distance;
    }
}
