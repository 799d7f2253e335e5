import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

public class Main {
    // Left, down, right, up.
    static final int[] DR = {0, 1, 0, -1};
    static final int[] DC = {-1, 0, 1, 0};
    // Each share is {cells ahead, cells to the side, percent}, so one table serves all four directions.
    static final int[][] SHARES = {
        {2, 0, 5}, {1, 1, 10}, {1, -1, 10}, {0, 1, 7}, {0, -1, 7}, {0, 2, 2}, {0, -2, 2}, {-1, 1, 1}, {-1, -1, 1}
    };

    static int n, lost;
    static int[][] sand;

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        n = Integer.parseInt(in.readLine().trim());
        sand = new int[n][n];
        for (int r = 0; r < n; r++) {
            StringTokenizer line = new StringTokenizer(in.readLine());
            for (int c = 0; c < n; c++) sand[r][c] = Integer.parseInt(line.nextToken());
        }

        // A leg is a straight part of the spiral. The legs have the lengths 1, 1, 2, 2, 3, 3 and so on.
        // The walk ends on (0, 0), the only cell where r + c is 0.
        int r = n / 2, c = n / 2;
        for (int leg = 0; r + c > 0; leg++) {
            int d = leg % 4;
            for (int step = 0; step <= leg / 2 && r + c > 0; step++) {
                r += DR[d];
                c += DC[d];
                scatter(r, c, d);
            }
        }
        System.out.println(lost);
    }

    static void scatter(int r, int c, int d) {
        int side = (d + 1) % 4;
        int amount = sand[r][c];
        int rest = amount;
        sand[r][c] = 0;
        for (int[] share : SHARES) {
            int ahead = share[0], aside = share[1], percent = share[2];
            int part = amount * percent / 100;
            drop(r + ahead * DR[d] + aside * DR[side], c + ahead * DC[d] + aside * DC[side], part);
            rest -= part;
        }
        drop(r + DR[d], c + DC[d], rest);
    }

    static void drop(int r, int c, int amount) {
        if (r < 0 || r >= n || c < 0 || c >= n) lost += amount;
        else sand[r][c] += amount;
    }
}
