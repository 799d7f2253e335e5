import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

public class Main {
    static final int[] DR = {-1, 1, 0, 0};
    static final int[] DC = {0, 0, -1, 1};

    static int n, m;
    static int[][] wave, mud;

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int cases = in.nextInt();
        for (int number = 1; number <= cases; number++) {
            n = in.nextInt();
            m = in.nextInt();
            int catapults = in.nextInt();
            List<int[]> stones = new ArrayList<>(); // Landing turn, row, column, weight.
            int lastLanding = 0;
            for (int i = 0; i < catapults; i++) {
                int column = in.nextInt(), start = in.nextInt(), gap = in.nextInt();
                int weight = in.nextInt(), range = in.nextInt(), shots = in.nextInt();
                for (int shot = 0; shot < shots; shot++) {
                    int landing = start + shot * gap + range - 1;
                    stones.add(new int[] {landing, n - range, column, weight});
                    lastLanding = Math.max(lastLanding, landing);
                }
            }
            mud = new int[n][m];
            StringBuilder line = new StringBuilder("#" + number);
            for (int turn = 1; turn <= Math.min(50, lastLanding); turn++) {
                wave = new int[n][m];
                for (int[] stone : stones) {
                    if (stone[0] == turn) splash(stone[1], stone[2], stone[3]);
                }
                line.append(" ").append(score());
                settleAndDrift();
                stir();
            }
            System.out.println(line);
        }
    }

    static void splash(int row, int column, int weight) {
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < m; c++) {
                int distance = Math.abs(r - row) + Math.abs(c - column);
                wave[r][c] += Math.max(0, 3 * weight - 5 * distance);
            }
        }
    }

    static int score() {
        int sum = 0;
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < m; c++) sum += Math.max(0, wave[r][c] - mud[r][c]);
        }
        return sum;
    }

    // Does the settling and the current together: each new level is written one column to the left.
    // So the mud of column 0 is lost, and the last column stays clear.
    static void settleAndDrift() {
        int[][] next = new int[n][m];
        for (int r = 0; r < n; r++) {
            for (int c = 1; c < m; c++) {
                int loss = 1;
                for (int d = 0; d < 4; d++) {
                    int nextRow = r + DR[d], nextColumn = c + DC[d];
                    if (!inside(nextRow, nextColumn) || mud[nextRow][nextColumn] == 0) loss = 2;
                }
                next[r][c - 1] = Math.max(0, mud[r][c] - loss);
            }
        }
        mud = next;
    }

    static void stir() {
        boolean[][] seen = new boolean[n][m];
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < m; c++) {
                if (wave[r][c] > 0 && !seen[r][c]) stirPatch(r, c, seen);
            }
        }
    }

    static void stirPatch(int row, int column, boolean[][] seen) {
        List<int[]> patch = new ArrayList<>(); // This list is also the BFS queue.
        patch.add(new int[] {row, column});
        seen[row][column] = true;
        int sum = 0;
        for (int head = 0; head < patch.size(); head++) {
            int[] cell = patch.get(head);
            sum += wave[cell[0]][cell[1]];
            for (int d = 0; d < 4; d++) {
                int r = cell[0] + DR[d], c = cell[1] + DC[d];
                if (!inside(r, c) || wave[r][c] == 0 || seen[r][c]) continue;
                seen[r][c] = true;
                patch.add(new int[] {r, c});
            }
        }
        for (int[] cell : patch) mud[cell[0]][cell[1]] += sum / patch.size();
    }

    static boolean inside(int r, int c) {
        return 0 <= r && r < n && 0 <= c && c < m;
    }
}
