import java.util.Scanner;

public class Main {
    static int n, m, exitRow, exitColumn;
    static int[][] maze;
    static int[] row, column;
    static boolean[] escaped;

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        m = in.nextInt();
        int seconds = in.nextInt();
        maze = new int[n + 1][n + 1];
        for (int r = 1; r <= n; r++) {
            for (int c = 1; c <= n; c++) {
                maze[r][c] = in.nextInt();
            }
        }
        row = new int[m];
        column = new int[m];
        escaped = new boolean[m];
        for (int i = 0; i < m; i++) {
            row[i] = in.nextInt();
            column[i] = in.nextInt();
        }
        exitRow = in.nextInt();
        exitColumn = in.nextInt();
        int steps = 0;
        int remaining = m;
        for (int second = 0; second < seconds && remaining > 0; second++) {
            for (int i = 0; i < m; i++) {
                if (escaped[i]) continue;
                // signum gives -1, 0 or 1, which is one step toward the exit. A step up or down is tried first.
                int r = row[i] + Integer.signum(exitRow - row[i]);
                int c = column[i] + Integer.signum(exitColumn - column[i]);
                if (r != row[i] && maze[r][column[i]] == 0) {
                    row[i] = r;
                    steps++;
                } else if (c != column[i] && maze[row[i]][c] == 0) {
                    column[i] = c;
                    steps++;
                }
                if (row[i] == exitRow && column[i] == exitColumn) {
                    escaped[i] = true;
                    remaining--;
                }
            }
            if (remaining > 0) rotateBestSquare();
        }
        System.out.println(steps);
        System.out.println(exitRow + " " + exitColumn);
    }

    // The loops try a smaller side first, then a smaller top row, then a smaller left column.
    // So the first square that holds the exit and a runner is the right one.
    static void rotateBestSquare() {
        for (int size = 2; size <= n; size++) {
            for (int top = 1; top + size - 1 <= n; top++) {
                for (int left = 1; left + size - 1 <= n; left++) {
                    if (!inside(exitRow, exitColumn, top, left, size)) continue;
                    for (int i = 0; i < m; i++) {
                        if (!escaped[i] && inside(row[i], column[i], top, left, size)) {
                            rotate(top, left, size);
                            return;
                        }
                    }
                }
            }
        }
    }

    static boolean inside(int r, int c, int top, int left, int size) {
        return top <= r && r < top + size && left <= c && c < left + size;
    }

    // Turns the square clockwise. Counted from its top left corner, the cell (i, j) moves to (j, size - 1 - i).
    static void rotate(int top, int left, int size) {
        int[][] turned = new int[size][size];
        for (int i = 0; i < size; i++) {
            for (int j = 0; j < size; j++) {
                turned[j][size - 1 - i] = Math.max(0, maze[top + i][left + j] - 1);
            }
        }
        for (int i = 0; i < size; i++) {
            for (int j = 0; j < size; j++) {
                maze[top + i][left + j] = turned[i][j];
            }
        }
        for (int runner = 0; runner < m; runner++) {
            if (inside(row[runner], column[runner], top, left, size)) {
                int i = row[runner] - top;
                row[runner] = top + column[runner] - left;
                column[runner] = left + size - 1 - i;
            }
        }
        int i = exitRow - top;
        exitRow = top + exitColumn - left;
        exitColumn = left + size - 1 - i;
    }
}
