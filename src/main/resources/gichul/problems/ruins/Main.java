import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

public class Main {
    static final int[] DR = {-1, 1, 0, 0};
    static final int[] DC = {0, 0, -1, 1};

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int k = in.nextInt();
        int m = in.nextInt();
        int[][] board = new int[5][5];
        for (int r = 0; r < 5; r++) {
            for (int c = 0; c < 5; c++) {
                board[r][c] = in.nextInt();
            }
        }
        int[] spares = new int[m];
        for (int i = 0; i < m; i++) {
            spares[i] = in.nextInt();
        }
        int used = 0;
        List<String> scores = new ArrayList<>();
        for (int turn = 0; turn < k; turn++) {
            // The loops try a smaller angle first, then a smaller column, then a smaller row.
            // Only a strictly better choice replaces the best, so the earlier choice wins a tie.
            int[][] best = null;
            int value = 0;
            for (int quarters = 1; quarters <= 3; quarters++) {
                for (int c = 1; c <= 3; c++) {
                    for (int r = 1; r <= 3; r++) {
                        int[][] turned = board;
                        for (int q = 0; q < quarters; q++) turned = rotate(turned, r, c);
                        int removed = removeRelics(turned);
                        if (removed > value) {
                            value = removed;
                            best = turned;
                        }
                    }
                }
            }
            if (value == 0) break;
            board = best;
            int score = 0;
            while (value > 0) {
                score += value;
                for (int c = 0; c < 5; c++) {
                    for (int r = 4; r >= 0; r--) {
                        if (board[r][c] == 0) board[r][c] = spares[used++];
                    }
                }
                value = removeRelics(board);
            }
            scores.add(String.valueOf(score));
        }
        System.out.println(String.join(" ", scores));
    }

    // Returns a new board with the block round (r, c) turned 90 degrees clockwise.
    static int[][] rotate(int[][] board, int r, int c) {
        int[][] turned = new int[5][];
        for (int i = 0; i < 5; i++) turned[i] = board[i].clone();
        for (int i = -1; i <= 1; i++) {
            for (int j = -1; j <= 1; j++) {
                // Counted from the centre, a clockwise turn moves the cell (i, j) to (j, -i).
                turned[r + j][c - i] = board[r + i][c + j];
            }
        }
        return turned;
    }

    // Sets the cells of every relic to 0, and returns how many they are.
    static int removeRelics(int[][] board) {
        boolean[][] seen = new boolean[5][5];
        int removed = 0;
        for (int r = 0; r < 5; r++) {
            for (int c = 0; c < 5; c++) {
                List<int[]> group = new ArrayList<>();
                collect(board, r, c, board[r][c], seen, group);
                if (group.size() >= 3) {
                    removed += group.size();
                    for (int[] cell : group) board[cell[0]][cell[1]] = 0;
                }
            }
        }
        return removed;
    }

    static void collect(int[][] board, int r, int c, int kind, boolean[][] seen, List<int[]> group) {
        if (r < 0 || r >= 5 || c < 0 || c >= 5 || seen[r][c] || board[r][c] != kind) return;
        seen[r][c] = true;
        group.add(new int[] {r, c});
        for (int d = 0; d < 4; d++) collect(board, r + DR[d], c + DC[d], kind, seen, group);
    }
}
