import java.util.Scanner;

public class Main {
    // The input's directions: 1 up, 2 down, 3 left, 4 right.
    static final int[] DR = {0, -1, 1, 0, 0};
    static final int[] DC = {0, 0, 0, -1, 1};

    static int n;
    static int[] row, col, facing;
    static int[][][] order;
    // The scent of shark owner[r][c] is on the cell up to and including the second scentUntil[r][c].
    static int[][] owner, scentUntil;

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        int m = in.nextInt();
        int k = in.nextInt();
        row = new int[m + 1];
        col = new int[m + 1];
        facing = new int[m + 1];
        order = new int[m + 1][5][4];
        owner = new int[n][n];
        scentUntil = new int[n][n];
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                int s = in.nextInt();
                if (s == 0) continue;
                row[s] = r;
                col[s] = c;
                owner[r][c] = s;
                scentUntil[r][c] = k;
            }
        }
        for (int s = 1; s <= m; s++) facing[s] = in.nextInt();
        for (int s = 1; s <= m; s++) {
            for (int d = 1; d <= 4; d++) {
                for (int i = 0; i < 4; i++) order[s][d][i] = in.nextInt();
            }
        }

        boolean[] gone = new boolean[m + 1];
        int sharksLeft = m;
        for (int t = 1; t <= 1000; t++) {
            // Every shark chooses before any scent changes.
            for (int s = 1; s <= m; s++) {
                if (!gone[s]) facing[s] = choose(s, t);
            }
            // Sharks move in order of number. If a cell was already marked in this second, a shark with a lower number
            // is there, so the shark that comes later is out.
            for (int s = 1; s <= m; s++) {
                if (gone[s]) continue;
                row[s] += DR[facing[s]];
                col[s] += DC[facing[s]];
                if (scentUntil[row[s]][col[s]] == t + k) {
                    gone[s] = true;
                    sharksLeft--;
                } else {
                    owner[row[s]][col[s]] = s;
                    scentUntil[row[s]][col[s]] = t + k;
                }
            }
            if (sharksLeft == 1) {
                System.out.println(t);
                return;
            }
        }
        System.out.println(-1);
    }

    // Returns the first preferred direction with no scent, or else the first one with the shark's own scent.
    static int choose(int s, int t) {
        int toOwnScent = 0;
        for (int d : order[s][facing[s]]) {
            int r = row[s] + DR[d];
            int c = col[s] + DC[d];
            if (r < 0 || r >= n || c < 0 || c >= n) continue;
            if (scentUntil[r][c] < t) return d;
            if (toOwnScent == 0 && owner[r][c] == s) toOwnScent = d;
        }
        return toOwnScent;
    }
}
