import java.util.Scanner;

public class Main {
    // From 0: left, up-left, up, and so on clockwise. The odd ones are the diagonals.
    static final int[] DR = {0, -1, -1, -1, 0, 1, 1, 1};
    static final int[] DC = {-1, -1, 0, 1, 1, 1, 0, -1};

    static int n;
    static int[][] water;

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        int m = in.nextInt();
        water = new int[n][n];
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                water[r][c] = in.nextInt();
            }
        }
        boolean[][] cloud = new boolean[n][n];
        cloud[n - 2][0] = cloud[n - 2][1] = cloud[n - 1][0] = cloud[n - 1][1] = true;
        for (int i = 0; i < m; i++) {
            int d = in.nextInt() - 1;
            int s = in.nextInt();
            boolean[][] wet = moveAndRain(cloud, d, s);
            copyWater(wet);
            cloud = newClouds(wet);
        }
        int total = 0;
        for (int[] row : water) {
            for (int amount : row) {
                total += amount;
            }
        }
        System.out.println(total);
    }

    static boolean[][] moveAndRain(boolean[][] cloud, int d, int s) {
        boolean[][] wet = new boolean[n][n];
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                if (!cloud[r][c]) continue;
                // The edges are joined, so the position wraps round. Unlike %, floorMod never gives a negative index.
                int nr = Math.floorMod(r + DR[d] * s, n);
                int nc = Math.floorMod(c + DC[d] * s, n);
                wet[nr][nc] = true;
                water[nr][nc]++;
            }
        }
        return wet;
    }

    // Only wet cells change, and they already hold water, so the order does not matter.
    static void copyWater(boolean[][] wet) {
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                if (!wet[r][c]) continue;
                for (int d = 1; d < 8; d += 2) {
                    int nr = r + DR[d];
                    int nc = c + DC[d];
                    if (nr >= 0 && nr < n && nc >= 0 && nc < n && water[nr][nc] > 0) water[r][c]++;
                }
            }
        }
    }

    static boolean[][] newClouds(boolean[][] wet) {
        boolean[][] cloud = new boolean[n][n];
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                if (!wet[r][c] && water[r][c] >= 2) {
                    water[r][c] -= 2;
                    cloud[r][c] = true;
                }
            }
        }
        return cloud;
    }
}
