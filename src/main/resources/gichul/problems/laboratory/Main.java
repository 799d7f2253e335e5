import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

public class Main {
    static final int EMPTY = 0, WALL = 1, VIRUS = 2;
    static int n, m;
    static int[][] lab;
    static boolean[][] infected;

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        m = in.nextInt();
        lab = new int[n][m];
        List<int[]> empty = new ArrayList<>();
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < m; c++) {
                lab[r][c] = in.nextInt();
                if (lab[r][c] == EMPTY) empty.add(new int[] {r, c});
            }
        }
        int best = 0;
        // With i < j < k, each set of three cells comes exactly once.
        for (int i = 0; i < empty.size(); i++) {
            for (int j = i + 1; j < empty.size(); j++) {
                for (int k = j + 1; k < empty.size(); k++) {
                    int[][] walls = {empty.get(i), empty.get(j), empty.get(k)};
                    for (int[] cell : walls) lab[cell[0]][cell[1]] = WALL;
                    best = Math.max(best, safeArea());
                    for (int[] cell : walls) lab[cell[0]][cell[1]] = EMPTY;
                }
            }
        }
        System.out.println(best);
    }

    // The infected cells are marked in a separate array, so lab does not change and needs no copy.
    static int safeArea() {
        infected = new boolean[n][m];
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < m; c++) {
                if (lab[r][c] == VIRUS) spread(r, c);
            }
        }
        int safe = 0;
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < m; c++) {
                if (lab[r][c] == EMPTY && !infected[r][c]) safe++;
            }
        }
        return safe;
    }

    static void spread(int r, int c) {
        if (r < 0 || r >= n || c < 0 || c >= m || lab[r][c] == WALL || infected[r][c]) return;
        infected[r][c] = true;
        spread(r - 1, c);
        spread(r + 1, c);
        spread(r, c - 1);
        spread(r, c + 1);
    }
}
