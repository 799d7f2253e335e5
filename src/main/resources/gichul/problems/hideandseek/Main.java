import java.util.Scanner;

public class Main {
    // Up, right, down, left. Adding 1 turns clockwise, and adding 2 gives the opposite direction.
    static final int[] DR = {-1, 0, 1, 0};
    static final int[] DC = {0, 1, 0, -1};

    static int n, m, seekerRow, seekerColumn;
    static int[] row, column, direction;
    static boolean[] caught;
    static boolean[][] tree;
    // The direction in which the seeker leaves each cell, on its way out from the centre and on its way back.
    static int[][] outward, inward;

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        m = in.nextInt();
        int h = in.nextInt();
        int k = in.nextInt();
        row = new int[m];
        column = new int[m];
        direction = new int[m];
        caught = new boolean[m];
        for (int i = 0; i < m; i++) {
            row[i] = in.nextInt();
            column[i] = in.nextInt();
            direction[i] = in.nextInt(); // Kind 1 faces right and kind 2 down, which are their indices in DR and DC.
        }
        tree = new boolean[n + 1][n + 1];
        for (int i = 0; i < h; i++) {
            int r = in.nextInt();
            int c = in.nextInt();
            tree[r][c] = true;
        }
        int centre = (n + 1) / 2;
        markSpiral(centre);
        seekerRow = centre;
        seekerColumn = centre;
        int[][] directionAt = outward;
        int score = 0;
        for (int turn = 1; turn <= k; turn++) {
            for (int i = 0; i < m; i++) {
                if (!caught[i]) moveRunner(i);
            }
            int step = directionAt[seekerRow][seekerColumn];
            seekerRow += DR[step];
            seekerColumn += DC[step];
            if (seekerRow == 1 && seekerColumn == 1) directionAt = inward;
            if (seekerRow == centre && seekerColumn == centre) directionAt = outward;
            score += turn * catchRunners(directionAt[seekerRow][seekerColumn]);
        }
        System.out.println(score);
    }

    static void markSpiral(int centre) {
        outward = new int[n + 1][n + 1];
        inward = new int[n + 1][n + 1];
        int r = centre;
        int c = centre;
        // A leg is a straight part of the spiral. The legs have the lengths 1, 1, 2, 2, 3, 3 and so on.
        for (int leg = 0; ; leg++) {
            int way = leg % 4;
            for (int step = 0; step <= leg / 2; step++) {
                outward[r][c] = way;
                r += DR[way];
                c += DC[way];
                inward[r][c] = (way + 2) % 4;
                if (r == 1 && c == 1) return;
            }
        }
    }

    static void moveRunner(int i) {
        if (Math.abs(row[i] - seekerRow) + Math.abs(column[i] - seekerColumn) > 3) return;
        if (!inside(row[i] + DR[direction[i]], column[i] + DC[direction[i]])) {
            direction[i] = (direction[i] + 2) % 4;
        }
        int nextRow = row[i] + DR[direction[i]];
        int nextColumn = column[i] + DC[direction[i]];
        if (nextRow == seekerRow && nextColumn == seekerColumn) return;
        row[i] = nextRow;
        column[i] = nextColumn;
    }

    // Returns how many are caught.
    static int catchRunners(int facing) {
        int count = 0;
        for (int distance = 0; distance < 3; distance++) {
            int r = seekerRow + DR[facing] * distance;
            int c = seekerColumn + DC[facing] * distance;
            if (!inside(r, c) || tree[r][c]) continue;
            for (int i = 0; i < m; i++) {
                if (!caught[i] && row[i] == r && column[i] == c) {
                    caught[i] = true;
                    count++;
                }
            }
        }
        return count;
    }

    static boolean inside(int r, int c) {
        return r >= 1 && r <= n && c >= 1 && c <= n;
    }
}
