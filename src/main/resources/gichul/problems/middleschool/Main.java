import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

public class Main {
    static final int EMPTY = -2, BLACK = -1, RAINBOW = 0;
    static final int[] DR = {-1, 1, 0, 0};
    static final int[] DC = {0, 0, -1, 1};

    static int n;
    static int[][] board;

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        in.nextInt(); // The number of colours is not needed.
        board = new int[n][n];
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                board[r][c] = in.nextInt();
            }
        }
        int score = 0;
        while (true) {
            List<int[]> group = bestGroup();
            if (group.size() < 2) break;
            score += group.size() * group.size();
            for (int[] cell : group) board[cell[0]][cell[1]] = EMPTY;
            fall();
            turnLeft();
            fall();
        }
        System.out.println(score);
    }

    // The scan goes row by row, so it finds each group at its anchor. A later anchor has a larger row or column, so >=
    // lets the later group win when the sizes and the rainbows are equal.
    static List<int[]> bestGroup() {
        boolean[][] seen = new boolean[n][n];
        List<int[]> best = new ArrayList<>();
        int bestRainbows = 0;
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                if (board[r][c] <= RAINBOW || seen[r][c]) continue;
                List<int[]> group = groupAt(r, c, seen);
                int rainbows = 0;
                for (int[] cell : group) {
                    if (board[cell[0]][cell[1]] == RAINBOW) {
                        rainbows++;
                        seen[cell[0]][cell[1]] = false; // A rainbow may also belong to a group of another colour.
                    }
                }
                if (group.size() > best.size() || (group.size() == best.size() && rainbows >= bestRainbows)) {
                    best = group;
                    bestRainbows = rainbows;
                }
            }
        }
        return best;
    }

    // The list of blocks is also the queue of the search.
    static List<int[]> groupAt(int row, int col, boolean[][] seen) {
        List<int[]> group = new ArrayList<>();
        group.add(new int[] {row, col});
        seen[row][col] = true;
        for (int i = 0; i < group.size(); i++) {
            for (int d = 0; d < 4; d++) {
                int r = group.get(i)[0] + DR[d];
                int c = group.get(i)[1] + DC[d];
                if (r < 0 || r >= n || c < 0 || c >= n || seen[r][c]) continue;
                if (board[r][c] == board[row][col] || board[r][c] == RAINBOW) {
                    seen[r][c] = true;
                    group.add(new int[] {r, c});
                }
            }
        }
        return group;
    }

    static void fall() {
        for (int c = 0; c < n; c++) {
            int landing = n - 1; // The next block that falls stops in this row.
            for (int r = n - 1; r >= 0; r--) {
                int block = board[r][c];
                if (block == BLACK) {
                    landing = r - 1;
                } else if (block != EMPTY) {
                    board[r][c] = EMPTY;
                    board[landing][c] = block;
                    landing--;
                }
            }
        }
    }

    static void turnLeft() {
        int[][] next = new int[n][n];
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                next[n - 1 - c][r] = board[r][c];
            }
        }
        board = next;
    }
}
