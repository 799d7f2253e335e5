import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

public class Main {
    // The input's directions: 1 up, 2 down, 3 left, 4 right.
    static final int[] DR = {0, -1, 1, 0, 0};
    static final int[] DC = {0, 0, 0, -1, 1};
    // The spiral goes left, down, right, up.
    static final int[] SPIRAL = {3, 2, 4, 1};

    static List<Integer> marbles = new ArrayList<>();
    static int score;

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        int m = in.nextInt();
        int[][] board = new int[n][n];
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) board[r][c] = in.nextInt();
        }

        // Walk the spiral once, to list the marbles and to note each cell's index in that list.
        int[][] index = new int[n][n];
        int r = n / 2, c = n / 2, cells = 0;
        // A leg is a straight part of the spiral. The legs have the lengths 1, 1, 2, 2, 3, 3 and so on.
        for (int leg = 0; cells < n * n - 1; leg++) {
            for (int step = 0; step <= leg / 2 && cells < n * n - 1; step++) {
                r += DR[SPIRAL[leg % 4]];
                c += DC[SPIRAL[leg % 4]];
                index[r][c] = cells++;
                if (board[r][c] != 0) marbles.add(board[r][c]);
            }
        }

        for (int i = 0; i < m; i++) {
            int d = in.nextInt();
            int s = in.nextInt();
            // Remove the farthest first, so that the nearer ones keep their indices.
            for (int distance = s; distance >= 1; distance--) {
                int at = index[n / 2 + DR[d] * distance][n / 2 + DC[d] * distance];
                if (at < marbles.size()) marbles.remove(at);
            }
            boolean exploded = true;
            while (exploded) exploded = explode();
            split(cells);
        }
        System.out.println(score);
    }

    static int runLength(int from) {
        int to = from;
        while (to < marbles.size() && marbles.get(to).equals(marbles.get(from))) to++;
        return to - from;
    }

    // Removes all runs of 4 or more at once, and returns whether there was one.
    // The rest go into a new list, so a run that forms when the gaps close explodes only in the next call.
    static boolean explode() {
        List<Integer> kept = new ArrayList<>();
        for (int i = 0; i < marbles.size(); i += runLength(i)) {
            int length = runLength(i);
            if (length >= 4) score += length * marbles.get(i);
            else kept.addAll(marbles.subList(i, i + length));
        }
        boolean exploded = kept.size() < marbles.size();
        marbles = kept;
        return exploded;
    }

    // The number of cells is even, so there is never room for only half of a pair.
    static void split(int cells) {
        List<Integer> next = new ArrayList<>();
        for (int i = 0; i < marbles.size() && next.size() < cells; i += runLength(i)) {
            next.add(runLength(i));
            next.add(marbles.get(i));
        }
        marbles = next;
    }
}
