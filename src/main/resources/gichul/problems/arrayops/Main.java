import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

public class Main {
    // The array has its largest size from the start, so every cell that is not in use holds 0.
    static int[][] a = new int[100][100];
    static int rows = 3, columns = 3;

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int r = in.nextInt() - 1;
        int c = in.nextInt() - 1;
        int k = in.nextInt();
        for (int i = 0; i < 3; i++) {
            for (int j = 0; j < 3; j++) {
                a[i][j] = in.nextInt();
            }
        }
        for (int second = 0; second <= 100; second++) {
            if (a[r][c] == k) {
                System.out.println(second);
                return;
            }
            operate();
        }
        System.out.println(-1);
    }

    // Writes into a new array, so no old numbers stay at the end of a line that gets shorter.
    static void operate() {
        boolean byRows = rows >= columns;
        int lines = byRows ? rows : columns;
        int length = byRows ? columns : rows;
        int[][] next = new int[100][100];
        int longest = 0;
        for (int i = 0; i < lines; i++) {
            int[] count = new int[101];
            for (int j = 0; j < length; j++) count[byRows ? a[i][j] : a[j][i]]++;
            List<Integer> values = new ArrayList<>();
            for (int value = 1; value <= 100; value++) {
                if (count[value] > 0) values.add(value);
            }
            values.sort((x, y) -> count[x] != count[y] ? count[x] - count[y] : x - y);
            int size = Math.min(100, 2 * values.size());
            for (int j = 0; j < size; j++) {
                int value = values.get(j / 2);
                int written = j % 2 == 0 ? value : count[value];
                if (byRows) next[i][j] = written;
                else next[j][i] = written;
            }
            longest = Math.max(longest, size);
        }
        a = next;
        if (byRows) columns = longest;
        else rows = longest;
    }
}
