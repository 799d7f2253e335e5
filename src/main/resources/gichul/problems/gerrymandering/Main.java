import java.util.Scanner;

public class Main {
    static int n;
    static int[][] people;

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        // Rows and columns count from 1, as in the task, so the task's conditions can be used unchanged.
        people = new int[n + 1][n + 1];
        for (int r = 1; r <= n; r++) {
            for (int c = 1; c <= n; c++) people[r][c] = in.nextInt();
        }

        int best = Integer.MAX_VALUE;
        for (int x = 1; x <= n; x++) {
            for (int y = 1; y <= n; y++) {
                for (int d1 = 1; y - d1 >= 1; d1++) {
                    for (int d2 = 1; y + d2 <= n && x + d1 + d2 <= n; d2++) {
                        best = Math.min(best, difference(x, y, d1, d2));
                    }
                }
            }
        }
        System.out.println(best);
    }

    static int difference(int x, int y, int d1, int d2) {
        int[] total = new int[6];
        for (int r = 1; r <= n; r++) {
            for (int c = 1; c <= n; c++) total[district(r, c, x, y, d1, d2)] += people[r][c];
        }
        int most = 0, fewest = Integer.MAX_VALUE;
        for (int i = 1; i <= 5; i++) {
            most = Math.max(most, total[i]);
            fewest = Math.min(fewest, total[i]);
        }
        return most - fewest;
    }

    static int district(int r, int c, int x, int y, int d1, int d2) {
        // Along each side of district 5, either r + c or r - c stays the same.
        // So a cell is inside the district if both values lie between those of its sides.
        boolean betweenSums = x + y <= r + c && r + c <= x + y + 2 * d2;
        boolean betweenDifferences = x - y <= r - c && r - c <= x - y + 2 * d1;
        if (betweenSums && betweenDifferences) return 5;
        // If district 5 is long and thin, a cell can fit the rows and columns of two districts.
        // The last condition of each line checks on which side of district 5 the cell lies.
        if (r < x + d1 && c <= y && r + c < x + y) return 1;
        if (r <= x + d2 && c > y && r - c < x - y) return 2;
        if (r >= x + d1 && c < y - d1 + d2 && r - c > x - y) return 3;
        return 4;
    }
}
