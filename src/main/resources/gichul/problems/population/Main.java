import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

public class Main {
    static final int[] DR = {-1, 1, 0, 0};
    static final int[] DC = {0, 0, -1, 1};

    static int n, low, high;
    static int[][] people;
    static boolean[][] seen;

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        low = in.nextInt();
        high = in.nextInt();
        people = new int[n][n];
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                people[r][c] = in.nextInt();
            }
        }
        int days = 0;
        while (passDay()) days++;
        System.out.println(days);
    }

    // Returns whether anybody moved.
    static boolean passDay() {
        seen = new boolean[n][n];
        boolean moved = false;
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                if (seen[r][c]) continue;
                List<int[]> union = unionAt(r, c);
                if (union.size() > 1) moved = true;
                // These cells are already marked as seen, so no later search of this day reads their new values.
                int sum = 0;
                for (int[] cell : union) sum += people[cell[0]][cell[1]];
                for (int[] cell : union) people[cell[0]][cell[1]] = sum / union.size();
            }
        }
        return moved;
    }

    // The list of cells is also the queue of the search.
    static List<int[]> unionAt(int row, int col) {
        List<int[]> union = new ArrayList<>();
        union.add(new int[] {row, col});
        seen[row][col] = true;
        for (int i = 0; i < union.size(); i++) {
            int[] cell = union.get(i);
            for (int d = 0; d < 4; d++) {
                int r = cell[0] + DR[d];
                int c = cell[1] + DC[d];
                if (r < 0 || r >= n || c < 0 || c >= n || seen[r][c]) continue;
                int difference = Math.abs(people[r][c] - people[cell[0]][cell[1]]);
                if (low <= difference && difference <= high) {
                    seen[r][c] = true;
                    union.add(new int[] {r, c});
                }
            }
        }
        return union;
    }
}
