import java.util.Scanner;

public class Main {
    // The order is east, west, north, south. A command minus 1 is the index.
    static final int[] DR = {0, 0, -1, 1};
    static final int[] DC = {1, -1, 0, 0};
    static final int EAST = 0, WEST = 1, NORTH = 2;
    static int top, bottom, north, south, east, west;

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        int m = in.nextInt();
        int r = in.nextInt(); // The statement's x is the row.
        int c = in.nextInt();
        int k = in.nextInt();
        int[][] board = new int[n][m];
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < m; j++) {
                board[i][j] = in.nextInt();
            }
        }
        StringBuilder out = new StringBuilder();
        for (int i = 0; i < k; i++) {
            int d = in.nextInt() - 1;
            int nr = r + DR[d];
            int nc = c + DC[d];
            if (nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
            r = nr;
            c = nc;
            roll(d);
            if (board[r][c] == 0) {
                board[r][c] = bottom;
            } else {
                bottom = board[r][c];
                board[r][c] = 0;
            }
            out.append(top).append('\n');
        }
        System.out.print(out);
    }

    // A roll moves the numbers of four faces. The two faces at the sides of the roll keep their numbers.
    static void roll(int d) {
        int oldTop = top;
        if (d == EAST) {
            top = west;
            west = bottom;
            bottom = east;
            east = oldTop;
        } else if (d == WEST) {
            top = east;
            east = bottom;
            bottom = west;
            west = oldTop;
        } else if (d == NORTH) {
            top = south;
            south = bottom;
            bottom = north;
            north = oldTop;
        } else {
            top = north;
            north = bottom;
            bottom = south;
            south = oldTop;
        }
    }
}
