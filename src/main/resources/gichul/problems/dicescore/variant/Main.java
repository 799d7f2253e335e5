import java.util.Scanner;

public class Main {
    // East, south, west, north: clockwise, so a right turn adds 1.
    static final int[] DR = {0, 1, 0, -1};
    static final int[] DC = {1, 0, -1, 0};
    static final int EAST = 0, SOUTH = 1, WEST = 2;

    static int n;
    static int[][] map;
    static int top = 1, bottom = 6, north = 5, south = 2, east = 3, west = 4;

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        int k = in.nextInt();
        map = new int[n][n];
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                map[r][c] = in.nextInt();
            }
        }
        int r = 0, c = 0, d = EAST;
        int score = 0;
        for (int move = 0; move < k; move++) {
            if (!inside(r + DR[d], c + DC[d])) d = (d + 2) % 4;
            r += DR[d];
            c += DC[d];
            roll(d);
            score += map[r][c] * regionSize(r, c, map[r][c], new boolean[n][n]);
            if (bottom > map[r][c]) d = (d + 1) % 4;
            if (bottom < map[r][c]) d = (d + 3) % 4;
        }
        System.out.println(score);
    }

    // A roll moves the numbers of four faces. The two faces at the sides of the roll keep their numbers.
    static void roll(int d) {
        int oldTop = top;
        if (d == EAST) {
            top = west;
            west = bottom;
            bottom = east;
            east = oldTop;
        } else if (d == SOUTH) {
            top = north;
            north = bottom;
            bottom = south;
            south = oldTop;
        } else if (d == WEST) {
            top = east;
            east = bottom;
            bottom = west;
            west = oldTop;
        } else {
            top = south;
            south = bottom;
            bottom = north;
            north = oldTop;
        }
    }

    // Counts the cells with this number that are joined to (r, c) and not yet seen.
    static int regionSize(int r, int c, int number, boolean[][] seen) {
        if (!inside(r, c) || seen[r][c] || map[r][c] != number) return 0;
        seen[r][c] = true;
        int size = 1;
        for (int d = 0; d < 4; d++) {
            size += regionSize(r + DR[d], c + DC[d], number, seen);
        }
        return size;
    }

    static boolean inside(int r, int c) {
        return 0 <= r && r < n && 0 <= c && c < n;
    }
}
