import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Scanner;

public class Main {
    // The order is right, up, left, down. The ball flies in each of these directions for n rounds.
    static final int[] DR = {0, -1, 0, 1};
    static final int[] DC = {1, 0, -1, 0};
    static final int HEAD = 1, MIDDLE = 2, TAIL = 3;

    static int n;
    static int[][] board;
    // Each team's whole loop as {row, column}: the head first, then the other people, then the free cells.
    static List<List<int[]>> loops = new ArrayList<>();
    static List<Integer> sizes = new ArrayList<>();

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        in.nextInt(); // The number of teams is the number of heads.
        int k = in.nextInt();
        board = new int[n][n];
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                board[r][c] = in.nextInt();
            }
        }
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                if (board[r][c] == HEAD) readTeam(r, c);
            }
        }
        int score = 0;
        for (int round = 0; round < k; round++) {
            // The last cell in the list is the one in front of the head.
            // Moving it to the front moves the whole team one step.
            for (List<int[]> loop : loops) {
                loop.add(0, loop.remove(loop.size() - 1));
            }
            score += throwBall(round / n % 4, round % n);
        }
        System.out.println(score);
    }

    static void readTeam(int headRow, int headColumn) {
        List<int[]> loop = new ArrayList<>();
        boolean[][] visited = new boolean[n][n];
        int[] cell = {headRow, headColumn};
        while (cell != null) {
            loop.add(cell);
            visited[cell[0]][cell[1]] = true;
            if (board[cell[0]][cell[1]] == TAIL) sizes.add(loop.size());
            int[] next = null;
            for (int d = 0; d < 4; d++) {
                int r = cell[0] + DR[d];
                int c = cell[1] + DC[d];
                if (r < 0 || r >= n || c < 0 || c >= n || board[r][c] == 0 || visited[r][c]) continue;
                // The head's other neighbour is the tail or a free cell, so the first step must go to a middle person.
                if (loop.size() > 1 || board[r][c] == MIDDLE) next = new int[] {r, c};
            }
            cell = next;
        }
        loops.add(loop);
    }

    // Returns the points of this throw.
    // edge (0 to 3) is the side that the ball comes from: left, below, right or above.
    // offset says which of that side's n lines it flies along.
    static int throwBall(int edge, int offset) {
        int[] startRow = {offset, n - 1, n - 1 - offset, 0};
        int[] startColumn = {0, offset, n - 1, n - 1 - offset};
        for (int step = 0; step < n; step++) {
            int r = startRow[edge] + DR[edge] * step;
            int c = startColumn[edge] + DC[edge] * step;
            for (int team = 0; team < loops.size(); team++) {
                List<int[]> loop = loops.get(team);
                int size = sizes.get(team);
                for (int i = 0; i < size; i++) {
                    if (loop.get(i)[0] == r && loop.get(i)[1] == c) {
                        // The free cells are reversed too, so that the list still follows the track from the new head.
                        Collections.reverse(loop.subList(0, size));
                        Collections.reverse(loop.subList(size, loop.size()));
                        return (i + 1) * (i + 1);
                    }
                }
            }
        }
        return 0;
    }
}
