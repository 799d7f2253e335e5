import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Scanner;

public class Main {
    static final int RED = 1, BLUE = 2;
    // The order is right, left, up, down. The input's direction minus 1 is the index.
    static final int[] DR = {0, 0, -1, 1};
    static final int[] DC = {1, -1, 0, 0};
    static final int[] OPPOSITE = {1, 0, 3, 2};

    static int n;
    static int[][] colour;
    static int[] row, col, dir;
    // The pieces on cell (r, c), from the bottom up, are stacks.get(r * n + c).
    static List<List<Integer>> stacks;

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        int k = in.nextInt();
        colour = new int[n][n];
        stacks = new ArrayList<>();
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                colour[r][c] = in.nextInt();
                stacks.add(new ArrayList<>());
            }
        }
        row = new int[k];
        col = new int[k];
        dir = new int[k];
        for (int piece = 0; piece < k; piece++) {
            row[piece] = in.nextInt() - 1;
            col[piece] = in.nextInt() - 1;
            dir[piece] = in.nextInt() - 1;
            stackOf(piece).add(piece);
        }
        for (int turn = 1; turn <= 1000; turn++) {
            for (int piece = 0; piece < k; piece++) {
                move(piece);
                if (stackOf(piece).size() >= 4) {
                    System.out.println(turn);
                    return;
                }
            }
        }
        System.out.println(-1);
    }

    static List<Integer> stackOf(int piece) {
        return stacks.get(row[piece] * n + col[piece]);
    }

    static boolean isBlocked(int piece) {
        int r = row[piece] + DR[dir[piece]];
        int c = col[piece] + DC[dir[piece]];
        return r < 0 || r >= n || c < 0 || c >= n || colour[r][c] == BLUE;
    }

    static void move(int piece) {
        if (isBlocked(piece)) dir[piece] = OPPOSITE[dir[piece]];
        if (isBlocked(piece)) return;
        int r = row[piece] + DR[dir[piece]];
        int c = col[piece] + DC[dir[piece]];

        List<Integer> from = stackOf(piece);
        int place = from.indexOf(piece);
        List<Integer> carried = new ArrayList<>();
        // After each removal the next piece moves down to this index, so the piece and all above it are taken.
        while (from.size() > place) carried.add(from.remove(place));
        if (colour[r][c] == RED) Collections.reverse(carried);
        for (int other : carried) {
            row[other] = r;
            col[other] = c;
            stackOf(other).add(other);
        }
    }
}
