import java.util.ArrayDeque;
import java.util.Queue;
import java.util.Scanner;

public class Main {
    static final int[] DR = {-1, 1, 0, 0};
    static final int[] DC = {0, 0, -1, 1};

    static int size;
    static int[][] ice;

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        size = 1 << in.nextInt();
        int spells = in.nextInt();
        ice = new int[size][size];
        for (int r = 0; r < size; r++) {
            for (int c = 0; c < size; c++) {
                ice[r][c] = in.nextInt();
            }
        }
        for (int i = 0; i < spells; i++) {
            turnSquares(1 << in.nextInt());
            melt();
        }

        int total = 0;
        int largest = 0;
        boolean[][] seen = new boolean[size][size];
        for (int r = 0; r < size; r++) {
            for (int c = 0; c < size; c++) {
                total += ice[r][c];
                if (hasIce(r, c) && !seen[r][c]) largest = Math.max(largest, groupSize(r, c, seen));
            }
        }
        System.out.println(total);
        System.out.println(largest);
    }

    static boolean hasIce(int r, int c) {
        return r >= 0 && r < size && c >= 0 && c < size && ice[r][c] > 0;
    }

    static void turnSquares(int side) {
        int[][] next = new int[size][size];
        for (int top = 0; top < size; top += side) {
            for (int left = 0; left < size; left += side) {
                for (int i = 0; i < side; i++) {
                    for (int j = 0; j < side; j++) {
                        // A clockwise turn moves (i, j) of a square to (j, side - 1 - i).
                        next[top + j][left + side - 1 - i] = ice[top + i][left + j];
                    }
                }
            }
        }
        ice = next;
    }

    // All cells melt at once, so read the old board and write a new one.
    static void melt() {
        int[][] next = new int[size][size];
        for (int r = 0; r < size; r++) {
            for (int c = 0; c < size; c++) {
                int icy = 0;
                for (int d = 0; d < 4; d++) {
                    if (hasIce(r + DR[d], c + DC[d])) icy++;
                }
                next[r][c] = ice[r][c];
                if (icy < 3 && ice[r][c] > 0) next[r][c]--;
            }
        }
        ice = next;
    }

    static int groupSize(int row, int col, boolean[][] seen) {
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {row, col});
        seen[row][col] = true;
        int cells = 0;
        while (!queue.isEmpty()) {
            int[] cell = queue.poll();
            cells++;
            for (int d = 0; d < 4; d++) {
                int r = cell[0] + DR[d];
                int c = cell[1] + DC[d];
                if (hasIce(r, c) && !seen[r][c]) {
                    seen[r][c] = true;
                    queue.add(new int[] {r, c});
                }
            }
        }
        return cells;
    }
}
