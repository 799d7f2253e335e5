import java.util.ArrayDeque;
import java.util.Queue;
import java.util.Scanner;

public class Main {
    // Up, down, left, right.
    static final int[] DR = {-1, 1, 0, 0};
    static final int[] DC = {0, 0, -1, 1};
    static final int[] VERTICAL_FIRST = {0, 1, 2, 3};
    static final int[] HORIZONTAL_FIRST = {2, 3, 0, 1};

    static int n, medusaRow, medusaColumn;
    static int[][] town;
    static int[][] warriors; // How many warriors stand on each cell.

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        int warriorCount = in.nextInt();
        medusaRow = in.nextInt();
        medusaColumn = in.nextInt();
        int parkRow = in.nextInt();
        int parkColumn = in.nextInt();
        warriors = new int[n][n];
        for (int i = 0; i < warriorCount; i++) {
            int r = in.nextInt();
            int c = in.nextInt();
            warriors[r][c]++;
        }
        town = new int[n][n];
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                town[r][c] = in.nextInt();
            }
        }
        int[][] toPark = distancesToPark(parkRow, parkColumn);
        if (toPark[medusaRow][medusaColumn] == 0) {
            System.out.println(-1);
            return;
        }
        StringBuilder out = new StringBuilder();
        while (true) {
            for (int d = 0; d < 4; d++) {
                int r = medusaRow + DR[d];
                int c = medusaColumn + DC[d];
                if (inside(r, c) && toPark[r][c] == toPark[medusaRow][medusaColumn] - 1) {
                    medusaRow = r;
                    medusaColumn = c;
                    break;
                }
            }
            if (medusaRow == parkRow && medusaColumn == parkColumn) break;
            warriors[medusaRow][medusaColumn] = 0;
            boolean[][] watched = null;
            int stones = -1;
            for (int d = 0; d < 4; d++) {
                boolean[][] sight = new boolean[n][n];
                int seen = look(d, sight);
                if (seen > stones) {
                    stones = seen;
                    watched = sight;
                }
            }
            int steps = moveWarriors(VERTICAL_FIRST, watched);
            steps += moveWarriors(HORIZONTAL_FIRST, watched);
            out.append(steps + " " + stones + " " + warriors[medusaRow][medusaColumn] + "\n");
            warriors[medusaRow][medusaColumn] = 0;
        }
        System.out.println(out + "0");
    }

    static boolean inside(int r, int c) {
        return 0 <= r && r < n && 0 <= c && c < n;
    }

    // The park gets 1, its neighbours 2, and so on. A cell with no route keeps 0.
    static int[][] distancesToPark(int parkRow, int parkColumn) {
        int[][] toPark = new int[n][n];
        toPark[parkRow][parkColumn] = 1;
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {parkRow, parkColumn});
        while (!queue.isEmpty()) {
            int[] cell = queue.poll();
            for (int d = 0; d < 4; d++) {
                int r = cell[0] + DR[d];
                int c = cell[1] + DC[d];
                if (inside(r, c) && town[r][c] == 0 && toPark[r][c] == 0) {
                    toPark[r][c] = toPark[cell[0]][cell[1]] + 1;
                    queue.add(new int[] {r, c});
                }
            }
        }
        return toPark;
    }

    // Marks the cells that Medusa watches in direction d, and returns how many warriors she sees.
    // A cell is "ahead" cells in front of her and "side" cells off her centre line.
    // side may be negative, so n is added to it in an index.
    static int look(int d, boolean[][] sight) {
        boolean[][] hidden = new boolean[n + 1][2 * n + 1];
        int seen = 0;
        for (int ahead = 1; ahead < n; ahead++) {
            for (int side = -ahead; side <= ahead; side++) {
                // Swapping DR and DC gives a step at a right angle to d.
                int r = medusaRow + DR[d] * ahead + DC[d] * side;
                int c = medusaColumn + DC[d] * ahead + DR[d] * side;
                if (!inside(r, c)) continue;
                if (!hidden[ahead][n + side]) {
                    sight[r][c] = true;
                    seen += warriors[r][c];
                }
                // A warrior or a hidden cell hides the cell behind it.
                // Off the centre line, it also hides the cell diagonally behind it, on the outer side.
                if (hidden[ahead][n + side] || warriors[r][c] > 0) {
                    hidden[ahead + 1][n + side] = true;
                    hidden[ahead + 1][n + side + Integer.signum(side)] = true;
                }
            }
        }
        return seen;
    }

    // Every warrior who is not stone takes one step, trying the directions in this order.
    static int moveWarriors(int[] order, boolean[][] watched) {
        int[][] next = new int[n][n];
        int steps = 0;
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                int toRow = r;
                int toColumn = c;
                for (int i = 0; i < 4 && warriors[r][c] > 0 && !watched[r][c]; i++) {
                    int nextRow = r + DR[order[i]];
                    int nextColumn = c + DC[order[i]];
                    boolean isNearer = distanceToMedusa(nextRow, nextColumn) < distanceToMedusa(r, c);
                    if (isNearer && !watched[nextRow][nextColumn]) {
                        toRow = nextRow;
                        toColumn = nextColumn;
                        steps += warriors[r][c];
                        break;
                    }
                }
                next[toRow][toColumn] += warriors[r][c];
            }
        }
        warriors = next;
        return steps;
    }

    static int distanceToMedusa(int r, int c) {
        return Math.abs(r - medusaRow) + Math.abs(c - medusaColumn);
    }
}
