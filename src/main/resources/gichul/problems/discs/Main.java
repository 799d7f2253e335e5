import java.util.Scanner;

public class Main {
    static int n, m;
    static int[][] discs; // An erased number is 0.

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        m = in.nextInt();
        int t = in.nextInt();
        discs = new int[n][m];
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < m; j++) {
                discs[i][j] = in.nextInt();
            }
        }
        for (int command = 0; command < t; command++) {
            int x = in.nextInt();
            int d = in.nextInt();
            int k = in.nextInt();
            // k places counter-clockwise are m - k places clockwise.
            for (int disc = x; disc <= n; disc += x) spin(disc - 1, d == 0 ? k : m - k);
            if (!erase()) adjust();
        }
        System.out.println(sum());
    }

    static void spin(int i, int places) {
        int[] turned = new int[m];
        for (int j = 0; j < m; j++) turned[(j + places) % m] = discs[i][j];
        discs[i] = turned;
    }

    // Reads the old discs and writes new ones, so that all are erased at once.
    static boolean erase() {
        int[][] next = new int[n][m];
        boolean erased = false;
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < m; j++) {
                int number = discs[i][j];
                if (number == 0) continue;
                boolean matched = discs[i][(j + 1) % m] == number || discs[i][(j + m - 1) % m] == number;
                if (i > 0 && discs[i - 1][j] == number) matched = true;
                if (i + 1 < n && discs[i + 1][j] == number) matched = true;
                if (matched) erased = true;
                else next[i][j] = number;
            }
        }
        discs = next;
        return erased;
    }

    // A number is above the mean if number * count > sum. This test has no division, so nothing is rounded.
    static void adjust() {
        int sum = sum();
        int count = 0;
        for (int[] disc : discs) {
            for (int number : disc) {
                if (number != 0) count++;
            }
        }
        for (int[] disc : discs) {
            for (int j = 0; j < m; j++) {
                if (disc[j] == 0) continue;
                if (disc[j] * count > sum) disc[j]--;
                else if (disc[j] * count < sum) disc[j]++;
            }
        }
    }

    static int sum() {
        int sum = 0;
        for (int[] disc : discs) {
            for (int number : disc) sum += number;
        }
        return sum;
    }
}
