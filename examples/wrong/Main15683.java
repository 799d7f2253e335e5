import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

// A solution to Surveillance with one mistake. Can you see it before the judge does?
class Main {
    static final int[] DR = {-1, 0, 1, 0};
    static final int[] DC = {0, 1, 0, -1};
    static final int[][] RAYS = {{}, {0}, {0, 2}, {0, 1}, {0, 1, 2}, {0, 1, 2, 3}};
    static final List<int[]> cameras = new ArrayList<>();
    static int n, m;
    static int[][] office, watchers;

    static void look(int[] camera, int turn, int change) {
        for (int ray : RAYS[office[camera[0]][camera[1]]]) {
            int d = (ray + turn) % 4;
            int r = camera[0] + DR[d];
            int c = camera[1] + DC[d];
            while (0 <= r && r < n && 0 <= c && c < m && office[r][c] == 0) {
                watchers[r][c] += change;
                r += DR[d];
                c += DC[d];
            }
        }
    }

    static int fewestBlind(int next) {
        if (next == cameras.size()) {
            int blind = 0;
            for (int r = 0; r < n; r++) {
                for (int c = 0; c < m; c++) {
                    if (office[r][c] == 0 && watchers[r][c] == 0) blind++;
                }
            }
            return blind;
        }
        int best = Integer.MAX_VALUE;
        for (int turn = 0; turn < 4; turn++) {
            look(cameras.get(next), turn, 1);
            best = Math.min(best, fewestBlind(next + 1));
            look(cameras.get(next), turn, -1);
        }
        return best;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        m = in.nextInt();
        office = new int[n][m];
        watchers = new int[n][m];
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < m; c++) {
                office[r][c] = in.nextInt();
                if (1 <= office[r][c] && office[r][c] <= 5) cameras.add(new int[] {r, c});
            }
        }
        System.out.println(fewestBlind(0));
    }
}
