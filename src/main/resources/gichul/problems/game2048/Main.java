import java.util.Scanner;

public class Main {
    static int n, best;

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        int[][] board = new int[n][n];
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                board[r][c] = in.nextInt();
            }
        }
        search(board, 0);
        System.out.println(best);
    }

    static void search(int[][] board, int moves) {
        if (moves == 5) {
            for (int[] row : board) {
                for (int tile : row) best = Math.max(best, tile);
            }
            return;
        }
        // Pushing left on the four rotations of the board covers all four directions.
        for (int way = 0; way < 4; way++) {
            search(pushLeft(board), moves + 1);
            board = rotate(board);
        }
    }

    static int[][] pushLeft(int[][] board) {
        int[][] next = new int[n][n];
        for (int r = 0; r < n; r++) {
            int count = 0;
            // canMerge says whether the last tile placed in this row may still merge. A merged tile may not.
            boolean canMerge = false;
            for (int c = 0; c < n; c++) {
                if (board[r][c] == 0) continue;
                if (canMerge && next[r][count - 1] == board[r][c]) {
                    next[r][count - 1] *= 2;
                    canMerge = false;
                } else {
                    next[r][count++] = board[r][c];
                    canMerge = true;
                }
            }
        }
        return next;
    }

    static int[][] rotate(int[][] board) {
        int[][] next = new int[n][n];
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                next[c][n - 1 - r] = board[r][c];
            }
        }
        return next;
    }
}
