import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

public class Main {
    static final int[] DX = {1, -1, 0, 0};
    static final int[] DY = {0, 0, 1, -1};

    static int n;
    static int[][] dish; // dish[x][y] is the colony on a cell, or 0.

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        int q = in.nextInt();
        dish = new int[n][n];
        for (int id = 1; id <= q; id++) {
            int x1 = in.nextInt();
            int y1 = in.nextInt();
            int x2 = in.nextInt();
            int y2 = in.nextInt();
            for (int x = x1; x < x2; x++) {
                for (int y = y1; y < y2; y++) {
                    dish[x][y] = id;
                }
            }
            // Takes every connected piece out of the dish, and counts the pieces of each colony.
            // The dish is then empty, and is used as the new dish.
            int[] pieces = new int[id + 1];
            int[][][] cells = new int[id + 1][0][];
            for (int x = 0; x < n; x++) {
                for (int y = 0; y < n; y++) {
                    int colony = dish[x][y];
                    if (colony != 0) {
                        List<int[]> piece = new ArrayList<>();
                        lift(x, y, colony, piece);
                        pieces[colony]++;
                        cells[colony] = piece.toArray(new int[0][]);
                    }
                }
            }
            // Larger colonies go first, and on a tie the older one. A colony in two or more pieces dies.
            for (int area = n * n; area >= 1; area--) {
                for (int colony = 1; colony <= id; colony++) {
                    if (pieces[colony] == 1 && cells[colony].length == area) put(colony, cells[colony]);
                }
            }
            System.out.println(score(cells));
        }
    }

    // Returns the colony on a cell, 0 for an empty cell, and -1 outside the dish.
    static int at(int x, int y) {
        return x < 0 || y < 0 || x >= n || y >= n ? -1 : dish[x][y];
    }

    static void lift(int x, int y, int colony, List<int[]> piece) {
        dish[x][y] = 0;
        piece.add(new int[] {x, y});
        for (int d = 0; d < 4; d++) {
            if (at(x + DX[d], y + DY[d]) == colony) lift(x + DX[d], y + DY[d], colony, piece);
        }
    }

    // One cell of the colony is tried on each cell of the dish, by x and then by y, and the other cells shift with it.
    // So the first place that fits has the least x, and then the least y.
    static void put(int colony, int[][] cells) {
        for (int x = 0; x < n; x++) {
            for (int y = 0; y < n; y++) {
                int dx = x - cells[0][0];
                int dy = y - cells[0][1];
                if (fits(cells, dx, dy)) {
                    for (int[] cell : cells) {
                        dish[cell[0] + dx][cell[1] + dy] = colony;
                    }
                    return;
                }
            }
        }
    }

    static boolean fits(int[][] cells, int dx, int dy) {
        for (int[] cell : cells) {
            if (at(cell[0] + dx, cell[1] + dy) != 0) return false;
        }
        return true;
    }

    static int score(int[][][] cells) {
        boolean[][] counted = new boolean[cells.length][cells.length];
        int score = 0;
        for (int x = 0; x < n; x++) {
            for (int y = 0; y < n; y++) {
                for (int d = 0; d < 4; d++) {
                    int a = dish[x][y];
                    int b = at(x + DX[d], y + DY[d]);
                    if (0 < a && a < b && !counted[a][b]) {
                        counted[a][b] = true;
                        score += cells[a].length * cells[b].length;
                    }
                }
            }
        }
        return score;
    }
}
