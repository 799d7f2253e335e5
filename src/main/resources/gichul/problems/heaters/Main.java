import java.util.Scanner;

public class Main {
    // The input's codes: 1 right, 2 left, 3 up, 4 down.
    static final int RIGHT = 1, LEFT = 2, UP = 3, DOWN = 4, WATCHED = 5;
    static final int[] DR = {0, 0, 0, -1, 1};
    static final int[] DC = {0, 1, -1, 0, 0};

    static int rows, cols;
    static int[][] room, heat;
    static boolean[][][] wall;
    static boolean[][] warmed;

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        rows = in.nextInt();
        cols = in.nextInt();
        int k = in.nextInt();
        room = new int[rows][cols];
        heat = new int[rows][cols];
        wall = new boolean[rows][cols][5];
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < cols; c++) {
                room[r][c] = in.nextInt();
            }
        }
        int walls = in.nextInt();
        for (int i = 0; i < walls; i++) {
            int r = in.nextInt() - 1;
            int c = in.nextInt() - 1;
            // A wall is noted in both of its cells.
            if (in.nextInt() == 0) {
                wall[r][c][UP] = true;
                wall[r - 1][c][DOWN] = true;
            } else {
                wall[r][c][RIGHT] = true;
                wall[r][c + 1][LEFT] = true;
            }
        }

        int round = 1;
        while (round <= 100) {
            blowAll();
            exchange();
            cool();
            if (isWarm(k)) break;
            round++;
        }
        System.out.println(round);
    }

    static boolean canGo(int r, int c, int d) {
        int nr = r + DR[d];
        int nc = c + DC[d];
        return nr >= 0 && nr < rows && nc >= 0 && nc < cols && !wall[r][c][d];
    }

    static void blowAll() {
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < cols; c++) {
                int d = room[r][c];
                if (d != 0 && d != WATCHED) {
                    warmed = new boolean[rows][cols];
                    blow(r, c, d, 5);
                }
            }
        }
    }

    // Moves the wind one step forward from (r, c) and adds the amount there.
    // The wind then goes on with 1 less: straight ahead, and diagonally by one step sideways and one step forward.
    static void blow(int r, int c, int d, int amount) {
        if (amount == 0 || !canGo(r, c, d)) return;
        r += DR[d];
        c += DC[d];
        if (warmed[r][c]) return;
        warmed[r][c] = true;
        heat[r][c] += amount;
        blow(r, c, d, amount - 1);
        int[] sides = d == LEFT || d == RIGHT ? new int[] {UP, DOWN} : new int[] {LEFT, RIGHT};
        for (int side : sides) {
            if (canGo(r, c, side)) blow(r + DR[side], c + DC[side], d, amount - 1);
        }
    }

    // Only the warmer cell of a pair gives, so each pair counts once.
    static void exchange() {
        int[][] next = new int[rows][cols];
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < cols; c++) {
                next[r][c] += heat[r][c];
                for (int d = RIGHT; d <= DOWN; d++) {
                    if (!canGo(r, c, d)) continue;
                    int flow = (heat[r][c] - heat[r + DR[d]][c + DC[d]]) / 4;
                    if (flow > 0) {
                        next[r][c] -= flow;
                        next[r + DR[d]][c + DC[d]] += flow;
                    }
                }
            }
        }
        heat = next;
    }

    static void cool() {
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < cols; c++) {
                boolean onEdge = r == 0 || r == rows - 1 || c == 0 || c == cols - 1;
                if (onEdge && heat[r][c] > 0) heat[r][c]--;
            }
        }
    }

    static boolean isWarm(int k) {
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < cols; c++) {
                if (room[r][c] == WATCHED && heat[r][c] < k) return false;
            }
        }
        return true;
    }
}
