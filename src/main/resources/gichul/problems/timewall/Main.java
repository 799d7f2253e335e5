import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Queue;
import java.util.Scanner;

public class Main {
    // East, west, south, north: the input's order.
    static final int[] DR = {0, 0, 1, -1};
    static final int[] DC = {1, -1, 0, 0};
    static final int EAST = 0, WEST = 1, SOUTH = 2, NORTH = 3, TOP = 4;
    static final int EMPTY = 0, START = 2, CUBE = 3, EXIT = 4;
    static int n, m;
    static int[][] floor;
    // The cube is unfolded into a cross of 3 x 3 blocks, so most steps on it are ordinary steps on a grid.
    //     . N .
    //     W T E
    //     . S .
    static int[][] net;
    static int[][] takenAt; // The first turn on which an anomaly holds each floor cell.

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        m = in.nextInt();
        int anomalies = in.nextInt();
        floor = new int[n][n];
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                floor[r][c] = in.nextInt();
            }
        }
        net = new int[3 * m][3 * m];
        for (int face = 0; face < 5; face++) {
            for (int i = 0; i < m; i++) {
                for (int j = 0; j < m; j++) {
                    int value = in.nextInt();
                    // Each side face is turned so that its row 0 touches the top face.
                    if (face == EAST) net[2 * m - 1 - j][2 * m + i] = value;
                    if (face == WEST) net[m + j][m - 1 - i] = value;
                    if (face == SOUTH) net[2 * m + i][m + j] = value;
                    if (face == NORTH) net[m - 1 - i][2 * m - 1 - j] = value;
                    if (face == TOP) net[m + i][m + j] = value;
                }
            }
        }
        takenAt = new int[n][n];
        for (int[] row : takenAt) Arrays.fill(row, Integer.MAX_VALUE);
        for (int i = 0; i < anomalies; i++) {
            int r = in.nextInt();
            int c = in.nextInt();
            int d = in.nextInt();
            int period = in.nextInt();
            for (int turn = 0; inside(r, c, n) && floor[r][c] == EMPTY; turn += period) {
                takenAt[r][c] = Math.min(takenAt[r][c], turn);
                r += DR[d];
                c += DC[d];
            }
        }
        int[] door = climbDown();
        System.out.println(door == null ? -1 : crossFloor(door));
    }

    // Returns the door's row and column and the turn on which it is reached, or null.
    static int[] climbDown() {
        int[] corner = find(floor, CUBE);
        int[] start = find(net, START);
        boolean[][] seen = new boolean[3 * m][3 * m];
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {start[0], start[1], 0}); // {row, column, turn}
        while (!queue.isEmpty()) {
            int[] now = queue.poll();
            for (int d = 0; d < 4; d++) {
                int r = now[0] + DR[d];
                int c = now[1] + DC[d];
                if (!inside(r, c, 3 * m)) {
                    // This step leaves the bottom row of a side face, so it lands on the floor.
                    // min and max give the floor cell just outside the cube.
                    int floorRow = corner[0] + Math.max(-1, Math.min(m, r - m));
                    int floorColumn = corner[1] + Math.max(-1, Math.min(m, c - m));
                    if (floor[floorRow][floorColumn] == EMPTY) return new int[] {floorRow, floorColumn, now[2] + 1};
                    continue;
                }
                if (r / m != 1 && c / m != 1) {
                    // The corner blocks of the cross are not on the cube.
                    // A step into one really goes to the next side face.
                    // The new cell is the old cell mirrored in the diagonal through that corner.
                    boolean mainDiagonal = r / m == c / m;
                    r = mainDiagonal ? now[1] : 3 * m - 1 - now[1];
                    c = mainDiagonal ? now[0] : 3 * m - 1 - now[0];
                }
                if (net[r][c] == EMPTY && !seen[r][c]) {
                    seen[r][c] = true;
                    queue.add(new int[] {r, c, now[2] + 1});
                }
            }
        }
        return null;
    }

    static int crossFloor(int[] door) {
        boolean[][] seen = new boolean[n][n];
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(door);
        while (!queue.isEmpty()) {
            int[] now = queue.poll();
            // Anomalies grow before the traveller moves, so a cell that is taken on this same turn is blocked too.
            if (takenAt[now[0]][now[1]] <= now[2]) continue;
            if (floor[now[0]][now[1]] == EXIT) return now[2];
            for (int d = 0; d < 4; d++) {
                int r = now[0] + DR[d];
                int c = now[1] + DC[d];
                if (inside(r, c, n) && (floor[r][c] == EMPTY || floor[r][c] == EXIT) && !seen[r][c]) {
                    seen[r][c] = true;
                    queue.add(new int[] {r, c, now[2] + 1});
                }
            }
        }
        return -1;
    }

    static int[] find(int[][] grid, int value) {
        for (int r = 0; r < grid.length; r++) {
            for (int c = 0; c < grid.length; c++) {
                if (grid[r][c] == value) return new int[] {r, c};
            }
        }
        return null;
    }

    static boolean inside(int r, int c, int size) {
        return 0 <= r && r < size && 0 <= c && c < size;
    }
}
