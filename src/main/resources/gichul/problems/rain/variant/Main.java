import java.util.Scanner;

public class Main {
    // From 0: right, up-right, up, and so on counter-clockwise. The odd ones are the diagonals.
    static final int[] DR = {0, -1, -1, -1, 0, 1, 1, 1};
    static final int[] DC = {1, 1, 0, -1, -1, -1, 0, 1};

    static int n;
    static int[][] height;

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        int m = in.nextInt();
        height = new int[n][n];
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                height[r][c] = in.nextInt();
            }
        }
        boolean[][] fertiliser = new boolean[n][n];
        fertiliser[n - 2][0] = fertiliser[n - 2][1] = fertiliser[n - 1][0] = fertiliser[n - 1][1] = true;
        for (int i = 0; i < m; i++) {
            int d = in.nextInt() - 1;
            int s = in.nextInt();
            boolean[][] fed = moveAndFeed(fertiliser, d, s);
            growByDiagonals(fed);
            fertiliser = cutTrees(fed);
        }
        int total = 0;
        for (int[] row : height) {
            for (int amount : row) {
                total += amount;
            }
        }
        System.out.println(total);
    }

    static boolean[][] moveAndFeed(boolean[][] fertiliser, int d, int s) {
        boolean[][] fed = new boolean[n][n];
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                if (!fertiliser[r][c]) continue;
                // The edges are joined, so the position wraps round. Unlike %, floorMod never gives a negative index.
                int nr = Math.floorMod(r + DR[d] * s, n);
                int nc = Math.floorMod(c + DC[d] * s, n);
                fed[nr][nc] = true;
                height[nr][nc]++;
            }
        }
        return fed;
    }

    // Only fed cells change, and they already have a tree, so the order does not matter.
    static void growByDiagonals(boolean[][] fed) {
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                if (!fed[r][c]) continue;
                for (int d = 1; d < 8; d += 2) {
                    int nr = r + DR[d];
                    int nc = c + DC[d];
                    if (nr >= 0 && nr < n && nc >= 0 && nc < n && height[nr][nc] > 0) height[r][c]++;
                }
            }
        }
    }

    static boolean[][] cutTrees(boolean[][] fed) {
        boolean[][] fertiliser = new boolean[n][n];
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                if (!fed[r][c] && height[r][c] >= 2) {
                    height[r][c] -= 2;
                    fertiliser[r][c] = true;
                }
            }
        }
        return fertiliser;
    }
}
