import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        int length = in.nextInt();
        int[][] rows = new int[n][n];
        int[][] columns = new int[n][n]; // The same map, with each column as an array of its own.
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                rows[r][c] = in.nextInt();
                columns[c][r] = rows[r][c];
            }
        }
        int count = 0;
        for (int i = 0; i < n; i++) {
            if (isPassable(rows[i], length)) count++;
            if (isPassable(columns[i], length)) count++;
        }
        System.out.println(count);
    }

    static boolean isPassable(int[] road, int length) {
        boolean[] hasRamp = new boolean[road.length];
        for (int i = 0; i + 1 < road.length; i++) {
            int rise = road[i + 1] - road[i];
            if (rise == 0) continue;
            if (Math.abs(rise) > 1) return false;
            // The ramp lies on the lower side, so it comes before a step up and after a step down.
            int first = rise == 1 ? i - length + 1 : i + 1;
            int low = Math.min(road[i], road[i + 1]);
            for (int j = first; j < first + length; j++) {
                if (j < 0 || j >= road.length || road[j] != low || hasRamp[j]) return false;
                hasRamp[j] = true;
            }
        }
        return true;
    }
}
