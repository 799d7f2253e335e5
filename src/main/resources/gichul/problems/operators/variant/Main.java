import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

public class Main {
    static final int PLUS = 0, MINUS = 1;

    static int n;
    static int[] numbers;

    // How many of +, - and * are still unused.
    static int[] left = new int[3];

    // A result can be anywhere from -10^9 to 10^9, so the starting values must lie outside that range.
    static int largest = Integer.MIN_VALUE;
    static int smallest = Integer.MAX_VALUE;

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        n = Integer.parseInt(in.readLine().trim());
        numbers = new int[n];
        StringTokenizer line = new StringTokenizer(in.readLine());
        for (int i = 0; i < n; i++) numbers[i] = Integer.parseInt(line.nextToken());
        line = new StringTokenizer(in.readLine());
        for (int op = 0; op < 3; op++) left[op] = Integer.parseInt(line.nextToken());

        search(1, numbers[0]);
        System.out.println(smallest + " " + largest);
    }

    // Puts an operator before numbers[i], where value is the result so far.
    // The loop is over the kinds of operator, so equal operators do not make the same expression twice.
    static void search(int i, int value) {
        if (i == n) {
            largest = Math.max(largest, value);
            smallest = Math.min(smallest, value);
            return;
        }
        for (int op = 0; op < 3; op++) {
            if (left[op] == 0) continue;
            left[op]--;
            search(i + 1, apply(op, value, numbers[i]));
            left[op]++;
        }
    }

    static int apply(int op, int a, int b) {
        if (op == PLUS) return a + b;
        if (op == MINUS) return a - b;
        return a * b;
    }
}
