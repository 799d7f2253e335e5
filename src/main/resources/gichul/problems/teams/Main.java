import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

public class Main {
    static int n;
    static int[][] synergy;
    static boolean[] inStart;
    static int best = Integer.MAX_VALUE;

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        n = Integer.parseInt(in.readLine().trim());
        synergy = new int[n][n];
        for (int i = 0; i < n; i++) {
            StringTokenizer line = new StringTokenizer(in.readLine());
            for (int j = 0; j < n; j++) {
                synergy[i][j] = Integer.parseInt(line.nextToken());
            }
        }
        // Swapping the teams gives the same gap, so the first player can stay in Start.
        inStart = new boolean[n];
        inStart[0] = true;
        choose(1, 1);
        System.out.println(best);
    }

    // Chooses the next player of Start at the index "from" or later. The indices only rise, so each team is tried once.
    static void choose(int count, int from) {
        if (count == n / 2) {
            best = Math.min(best, gap());
            return;
        }
        for (int i = from; i < n; i++) {
            inStart[i] = true;
            choose(count + 1, i + 1);
            inStart[i] = false;
        }
    }

    static int gap() {
        int start = 0;
        int link = 0;
        for (int a = 0; a < n; a++) {
            for (int b = a + 1; b < n; b++) {
                if (inStart[a] != inStart[b]) continue;
                // The matrix is not symmetric, so a pair adds both of its entries.
                int pair = synergy[a][b] + synergy[b][a];
                if (inStart[a]) start += pair;
                else link += pair;
            }
        }
        return Math.abs(start - link);
    }
}
