import java.util.ArrayDeque;
import java.util.Scanner;

public class Main {
    static class Cell {
        int food = 5;
        int winterFood;
        ArrayDeque<Integer> ages = new ArrayDeque<>(); // The ages are sorted, with the youngest tree first.
    }

    static int n;
    static Cell[][] land;

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        int m = in.nextInt();
        int k = in.nextInt();
        land = new Cell[n][n];
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                land[r][c] = new Cell();
                land[r][c].winterFood = in.nextInt();
            }
        }
        for (int i = 0; i < m; i++) {
            int r = in.nextInt() - 1;
            int c = in.nextInt() - 1;
            land[r][c].ages.add(in.nextInt());
        }
        for (int year = 0; year < k; year++) {
            int[][] parents = new int[n][n];
            for (int r = 0; r < n; r++) {
                for (int c = 0; c < n; c++) parents[r][c] = springAndSummer(land[r][c]);
            }
            for (int r = 0; r < n; r++) {
                for (int c = 0; c < n; c++) {
                    seedAround(r, c, parents[r][c]);
                    land[r][c].food += land[r][c].winterFood;
                }
            }
        }
        int total = 0;
        for (Cell[] row : land) {
            for (Cell cell : row) total += cell.ages.size();
        }
        System.out.println(total);
    }

    // Returns how many of the cell's trees will seed this autumn.
    static int springAndSummer(Cell cell) {
        int parents = 0;
        int fromDead = 0;
        // Each tree leaves the front, and a survivor joins the back, so the order is kept.
        for (int left = cell.ages.size(); left > 0; left--) {
            int age = cell.ages.pollFirst();
            if (cell.food >= age) {
                cell.food -= age;
                cell.ages.addLast(age + 1);
                if ((age + 1) % 5 == 0) parents++;
            } else {
                fromDead += age / 2;
            }
        }
        cell.food += fromDead;
        return parents;
    }

    static void seedAround(int r, int c, int parents) {
        for (int nr = r - 1; nr <= r + 1; nr++) {
            for (int nc = c - 1; nc <= c + 1; nc++) {
                if (nr < 0 || nr >= n || nc < 0 || nc >= n || (nr == r && nc == c)) continue;
                for (int i = 0; i < parents; i++) land[nr][nc].ages.addFirst(1);
            }
        }
    }
}
