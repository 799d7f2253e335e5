import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.Scanner;

public class Main {
    static final int EMPTY = 0, WALL = 1, VIRUS = 2;
    static final int NEVER = Integer.MAX_VALUE;
    static final int[] DR = {-1, 1, 0, 0};
    static final int[] DC = {0, 0, -1, 1};

    static int n, m, empty;
    static int[][] lab;
    static List<int[]> viruses = new ArrayList<>();
    static List<int[]> active = new ArrayList<>();

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        m = in.nextInt();
        lab = new int[n][n];
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                lab[r][c] = in.nextInt();
                if (lab[r][c] == EMPTY) empty++;
                if (lab[r][c] == VIRUS) viruses.add(new int[] {r, c});
            }
        }
        int best = choose(0);
        System.out.println(best == NEVER ? -1 : best);
    }

    // Chooses the remaining active viruses at the index "from" or later, and returns the best time of all such choices.
    static int choose(int from) {
        if (active.size() == m) return spread();
        int best = NEVER;
        for (int i = from; i < viruses.size(); i++) {
            active.add(viruses.get(i));
            best = Math.min(best, choose(i + 1));
            active.remove(active.size() - 1);
        }
        return best;
    }

    static int spread() {
        boolean[][] seen = new boolean[n][n];
        Queue<int[]> queue = new ArrayDeque<>();
        for (int[] virus : active) {
            seen[virus[0]][virus[1]] = true;
            queue.add(new int[] {virus[0], virus[1], 0}); // {row, column, second}
        }
        int filled = 0;
        int lastSecond = 0;
        while (!queue.isEmpty()) {
            int[] cell = queue.poll();
            // The search goes through dormant viruses, but only empty cells count for the time.
            if (lab[cell[0]][cell[1]] == EMPTY) {
                filled++;
                lastSecond = cell[2];
            }
            for (int d = 0; d < 4; d++) {
                int r = cell[0] + DR[d];
                int c = cell[1] + DC[d];
                if (r < 0 || r >= n || c < 0 || c >= n || seen[r][c] || lab[r][c] == WALL) continue;
                seen[r][c] = true;
                queue.add(new int[] {r, c, cell[2] + 1});
            }
        }
        return filled == empty ? lastSecond : NEVER;
    }
}
