import java.util.ArrayDeque;
import java.util.Scanner;

public class Main {
    static final int[] DR = {-1, 1, 0, 0};
    static final int[] DC = {0, 0, -1, 1};

    static int n;
    static int[][] colour;
    static int[][] group; // The number of each cell's group, or 0 before it is found.

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        colour = new int[n][n];
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) colour[r][c] = in.nextInt();
        }
        long total = score();
        for (int rotation = 0; rotation < 3; rotation++) {
            rotate();
            total += score();
        }
        System.out.println(total);
    }

    static long score() {
        group = new int[n][n];
        int[] size = new int[n * n + 1];
        int groups = 0;
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                if (group[r][c] != 0) continue;
                groups++;
                size[groups] = fill(r, c, groups);
            }
        }
        // Each shared side is seen from both of its cells, so the sum is halved.
        long sum = 0;
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                for (int d = 0; d < 4; d++) {
                    int nextRow = r + DR[d], nextColumn = c + DC[d];
                    if (!inside(nextRow, nextColumn) || group[nextRow][nextColumn] == group[r][c]) continue;
                    int cells = size[group[r][c]] + size[group[nextRow][nextColumn]];
                    sum += cells * colour[r][c] * colour[nextRow][nextColumn];
                }
            }
        }
        return sum / 2;
    }

    // Gives the number to the whole group of this cell, and returns the group's size.
    static int fill(int row, int column, int number) {
        ArrayDeque<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {row, column});
        group[row][column] = number;
        int size = 0;
        while (!queue.isEmpty()) {
            int[] cell = queue.poll();
            size++;
            for (int d = 0; d < 4; d++) {
                int r = cell[0] + DR[d], c = cell[1] + DC[d];
                if (!inside(r, c) || group[r][c] != 0 || colour[r][c] != colour[row][column]) continue;
                group[r][c] = number;
                queue.add(new int[] {r, c});
            }
        }
        return size;
    }

    static void rotate() {
        int half = n / 2;
        int[][] next = new int[n][n];
        // The cross turns counter-clockwise, and the four squares turn clockwise.
        for (int i = 0; i < n; i++) {
            next[n - 1 - i][half] = colour[half][i];
            next[half][i] = colour[i][half];
        }
        for (int top = 0; top < n; top += half + 1) {
            for (int left = 0; left < n; left += half + 1) {
                for (int r = 0; r < half; r++) {
                    for (int c = 0; c < half; c++) next[top + c][left + half - 1 - r] = colour[top + r][left + c];
                }
            }
        }
        colour = next;
    }

    static boolean inside(int r, int c) {
        return 0 <= r && r < n && 0 <= c && c < n;
    }
}
