import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(in.readLine().trim());
        int[] length = new int[n];
        int[] pay = new int[n];
        for (int day = 0; day < n; day++) {
            StringTokenizer line = new StringTokenizer(in.readLine());
            length[day] = Integer.parseInt(line.nextToken());
            pay[day] = Integer.parseInt(line.nextToken());
        }

        // best[day] is the most pay from that day on. It depends only on later days, so the array is filled backwards.
        int[] best = new int[n + 1];
        for (int day = n - 1; day >= 0; day--) {
            best[day] = best[day + 1];
            // Days count from 0 here, so nextFreeDay is n for a job that ends on the last day.
            int nextFreeDay = day + length[day];
            if (nextFreeDay <= n) best[day] = Math.max(best[day], pay[day] + best[nextFreeDay]);
        }
        System.out.println(best[0]);
    }
}
