import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

public class Main {
    public static void main(String[] args) throws IOException {
        // Scanner is too slow for a million numbers.
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(in.readLine().trim());
        int[] candidates = new int[n];
        StringTokenizer line = new StringTokenizer(in.readLine());
        for (int i = 0; i < n; i++) {
            candidates[i] = Integer.parseInt(line.nextToken());
        }
        line = new StringTokenizer(in.readLine());
        int perChief = Integer.parseInt(line.nextToken());
        int perAssistant = Integer.parseInt(line.nextToken());

        // A million rooms may need a million proctors each, which does not fit in an int.
        long total = 0;
        for (int i = 0; i < n; i++) {
            total++; // Every room has one chief.
            int unwatched = candidates[i] - perChief;
            // This division rounds up: even one candidate left over needs a whole assistant.
            if (unwatched > 0) total += (unwatched + perAssistant - 1) / perAssistant;
        }
        System.out.println(total);
    }
}
