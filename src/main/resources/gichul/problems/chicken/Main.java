import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;

public class Main {
    static int keep;
    static List<int[]> houses = new ArrayList<>();
    static List<int[]> shops = new ArrayList<>();
    static int[][] kept;
    static int best = Integer.MAX_VALUE;

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer line = new StringTokenizer(in.readLine());
        int n = Integer.parseInt(line.nextToken());
        keep = Integer.parseInt(line.nextToken());
        // Nothing blocks a route, so only the positions of the houses and the shops are needed.
        for (int r = 0; r < n; r++) {
            line = new StringTokenizer(in.readLine());
            for (int c = 0; c < n; c++) {
                int cell = Integer.parseInt(line.nextToken());
                if (cell == 1) houses.add(new int[] {r, c});
                if (cell == 2) shops.add(new int[] {r, c});
            }
        }
        // One more open shop never makes a distance longer, so exactly M shops are kept.
        kept = new int[keep][];
        choose(0, 0);
        System.out.println(best);
    }

    // Chooses the next shop at the index "from" or later. The indices only rise, so each set of shops is tried once.
    static void choose(int count, int from) {
        if (count == keep) {
            best = Math.min(best, totalDistance());
            return;
        }
        for (int i = from; i < shops.size(); i++) {
            kept[count] = shops.get(i);
            choose(count + 1, i + 1);
        }
    }

    static int totalDistance() {
        int total = 0;
        for (int[] house : houses) {
            int nearest = Integer.MAX_VALUE;
            for (int[] shop : kept) {
                nearest = Math.min(nearest, Math.abs(house[0] - shop[0]) + Math.abs(house[1] - shop[1]));
            }
            total += nearest;
        }
        return total;
    }
}
