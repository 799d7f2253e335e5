import java.util.ArrayDeque;
import java.util.Queue;
import java.util.Scanner;

public class Main {
    static final int[] DR = {-1, 1, 0, 0};
    static final int[] DC = {0, 0, -1, 1};

    static class Marble {
        int row, column;
        int rolled; // How many cells the marble rolled in the last tilt.

        Marble(int row, int column, int rolled) {
            this.row = row;
            this.column = column;
            this.rolled = rolled;
        }
    }

    static class State {
        Marble red, blue;
        int tilts;

        State(Marble red, Marble blue, int tilts) {
            this.red = red;
            this.blue = blue;
            this.tilts = tilts;
        }
    }

    static char[][] board;

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        int m = in.nextInt();
        board = new char[n][];
        Marble red = null, blue = null;
        for (int r = 0; r < n; r++) {
            board[r] = in.next().toCharArray();
            for (int c = 0; c < m; c++) {
                if (board[r][c] == 'R') red = new Marble(r, c, 0);
                if (board[r][c] == 'B') blue = new Marble(r, c, 0);
            }
        }
        System.out.println(search(new State(red, blue, 0), new boolean[n][m][n][m]));
    }

    // This is a BFS over the positions of both marbles, so the first win has the fewest tilts.
    static int search(State start, boolean[][][][] visited) {
        Queue<State> queue = new ArrayDeque<>();
        queue.add(start);
        while (!queue.isEmpty()) {
            State now = queue.poll();
            if (now.tilts == 10) break;
            for (int d = 0; d < 4; d++) {
                Marble red = roll(now.red, d);
                Marble blue = roll(now.blue, d);
                if (board[blue.row][blue.column] == 'O') continue;
                if (board[red.row][red.column] == 'O') return now.tilts + 1;
                if (red.row == blue.row && red.column == blue.column) {
                    // The marble that rolled further was behind, so it stops one cell earlier.
                    Marble behind = red.rolled > blue.rolled ? red : blue;
                    behind.row -= DR[d];
                    behind.column -= DC[d];
                }
                if (!visited[red.row][red.column][blue.row][blue.column]) {
                    visited[red.row][red.column][blue.row][blue.column] = true;
                    queue.add(new State(red, blue, now.tilts + 1));
                }
            }
        }
        return -1;
    }

    // Returns where a marble stops if the other marble is not in its way.
    static Marble roll(Marble from, int d) {
        int r = from.row, c = from.column, rolled = 0;
        while (board[r][c] != 'O' && board[r + DR[d]][c + DC[d]] != '#') {
            r += DR[d];
            c += DC[d];
            rolled++;
        }
        return new Marble(r, c, rolled);
    }
}
