import java.util.Scanner;

public class Main {
    // The input's codes: 1 an office, and 2 left, 3 up, 4 right, 5 down.
    static final int OFFICE = 1, LEFT = 2, UP = 3, RIGHT = 4, DOWN = 5;
    static final int[] DR = {0, 0, 0, -1, 0, 1};
    static final int[] DC = {0, 0, -1, 0, 1, 0};

    static int n;
    static int[][] room, cool;
    static boolean[][][] wall;
    static boolean[][] reached;

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        int walls = in.nextInt();
        int k = in.nextInt();
        room = new int[n][n];
        cool = new int[n][n];
        wall = new boolean[n][n][6];
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                room[r][c] = in.nextInt();
            }
        }
        for (int i = 0; i < walls; i++) {
            int r = in.nextInt() - 1;
            int c = in.nextInt() - 1;
            // A wall is noted in both of its cells.
            if (in.nextInt() == 0) {
                wall[r][c][UP] = true;
                wall[r - 1][c][DOWN] = true;
            } else {
                wall[r][c][LEFT] = true;
                wall[r][c - 1][RIGHT] = true;
            }
        }

        int round = 1;
        while (round <= 100) {
            blowAll();
            exchange();
            loseAtTheEdge();
            if (isCool(k)) break;
            round++;
        }
        System.out.println(round <= 100 ? round : -1);
    }

    static boolean canGo(int r, int c, int d) {
        int nr = r + DR[d];
        int nc = c + DC[d];
        return nr >= 0 && nr < n && nc >= 0 && nc < n && !wall[r][c][d];
    }

    static void blowAll() {
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                int d = room[r][c];
                if (d > OFFICE) {
                    reached = new boolean[n][n];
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
        if (reached[r][c]) return;
        reached[r][c] = true;
        cool[r][c] += amount;
        blow(r, c, d, amount - 1);
        int[] sides = d == LEFT || d == RIGHT ? new int[] {UP, DOWN} : new int[] {LEFT, RIGHT};
        for (int side : sides) {
            if (canGo(r, c, side)) blow(r + DR[side], c + DC[side], d, amount - 1);
        }
    }

    // Only the cooler cell of a pair gives, so each pair counts once.
    static void exchange() {
        int[][] next = new int[n][n];
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                next[r][c] += cool[r][c];
                for (int d = LEFT; d <= DOWN; d++) {
                    if (!canGo(r, c, d)) continue;
                    int flow = (cool[r][c] - cool[r + DR[d]][c + DC[d]]) / 4;
                    if (flow > 0) {
                        next[r][c] -= flow;
                        next[r + DR[d]][c + DC[d]] += flow;
                    }
                }
            }
        }
        cool = next;
    }

    static void loseAtTheEdge() {
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                boolean onEdge = r == 0 || r == n - 1 || c == 0 || c == n - 1;
                if (onEdge && cool[r][c] > 0) cool[r][c]--;
            }
        }
    }

    static boolean isCool(int k) {
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                if (room[r][c] == OFFICE && cool[r][c] < k) return false;
            }
        }
        return true;
    }
}
