import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

public class Main {
    static final int PURIFIER = -1;
    static final int[] DR = {-1, 0, 1, 0};
    static final int[] DC = {0, 1, 0, -1};

    static int rows, cols;
    static int[][] dust;

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer line = new StringTokenizer(in.readLine());
        rows = Integer.parseInt(line.nextToken());
        cols = Integer.parseInt(line.nextToken());
        int seconds = Integer.parseInt(line.nextToken());
        dust = new int[rows][cols];
        for (int r = 0; r < rows; r++) {
            line = new StringTokenizer(in.readLine());
            for (int c = 0; c < cols; c++) {
                dust[r][c] = Integer.parseInt(line.nextToken());
            }
        }
        int top = 0;
        while (dust[top][0] != PURIFIER) top++;

        for (int t = 0; t < seconds; t++) {
            spread();
            blowUpper(top);
            blowLower(top + 1);
        }

        int total = 0;
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < cols; c++) {
                if (dust[r][c] != PURIFIER) total += dust[r][c];
            }
        }
        System.out.println(total);
    }

    // All cells spread at once, so read the old board and write a new one.
    static void spread() {
        int[][] next = new int[rows][cols];
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < cols; c++) {
                next[r][c] += dust[r][c];
                if (dust[r][c] == PURIFIER) continue;
                int share = dust[r][c] / 5;
                for (int d = 0; d < 4; d++) {
                    int nr = r + DR[d];
                    int nc = c + DC[d];
                    if (nr < 0 || nr >= rows || nc < 0 || nc >= cols) continue;
                    if (dust[nr][nc] == PURIFIER) continue;
                    next[nr][nc] += share;
                    next[r][c] -= share;
                }
            }
        }
        dust = next;
    }

    // Each cell takes the dust of the cell before it on the loop.
    // The cells are visited against the wind, so no dust is overwritten before it has moved.
    static void blowUpper(int row) {
        for (int r = row - 1; r > 0; r--) dust[r][0] = dust[r - 1][0];
        for (int c = 0; c < cols - 1; c++) dust[0][c] = dust[0][c + 1];
        for (int r = 0; r < row; r++) dust[r][cols - 1] = dust[r + 1][cols - 1];
        for (int c = cols - 1; c > 1; c--) dust[row][c] = dust[row][c - 1];
        dust[row][1] = 0;
    }

    static void blowLower(int row) {
        for (int r = row + 1; r < rows - 1; r++) dust[r][0] = dust[r + 1][0];
        for (int c = 0; c < cols - 1; c++) dust[rows - 1][c] = dust[rows - 1][c + 1];
        for (int r = rows - 1; r > row; r--) dust[r][cols - 1] = dust[r - 1][cols - 1];
        for (int c = cols - 1; c > 1; c--) dust[row][c] = dust[row][c - 1];
        dust[row][1] = 0;
    }
}
