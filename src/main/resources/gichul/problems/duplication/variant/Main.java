import java.util.Scanner;

public class Main {
    // The monsters' directions, from 0: up, up-left, left, and so on counter-clockwise.
    static final int[] DR = {-1, -1, 0, 1, 1, 1, 0, -1};
    static final int[] DC = {0, -1, -1, -1, 0, 1, 1, 1};
    // Pac-Man's steps, in its order of preference: up, left, down, right.
    static final int[] PACMAN_DR = {-1, 0, 1, 0};
    static final int[] PACMAN_DC = {0, -1, 0, 1};

    // The last round in which a cell's corpse keeps the monsters out.
    static int[][] corpseUntil = new int[4][4];
    static int pacmanRow, pacmanColumn;

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int m = in.nextInt();
        int s = in.nextInt();
        pacmanRow = in.nextInt() - 1;
        pacmanColumn = in.nextInt() - 1;
        int[][][] monsters = new int[4][4][8]; // How many monsters in each cell face each way.
        for (int i = 0; i < m; i++) {
            int r = in.nextInt() - 1;
            int c = in.nextInt() - 1;
            monsters[r][c][in.nextInt() - 1]++;
        }
        int total = m;
        for (int round = 1; round <= s; round++) {
            int[][][] moved = move(monsters, round);
            hunt(moved, round);
            // The array "monsters" still holds the monsters from before the move.
            // They are the copies, so only the survivors must be added.
            for (int r = 0; r < 4; r++) {
                for (int c = 0; c < 4; c++) {
                    for (int d = 0; d < 8; d++) {
                        monsters[r][c][d] += moved[r][c][d];
                        total += moved[r][c][d];
                    }
                }
            }
        }
        System.out.println(total);
    }

    static int[][][] move(int[][][] monsters, int round) {
        int[][][] moved = new int[4][4][8];
        for (int r = 0; r < 4; r++) {
            for (int c = 0; c < 4; c++) {
                for (int d = 0; d < 8; d++) {
                    boolean stuck = true;
                    for (int turns = 0; turns < 8 && stuck; turns++) {
                        int direction = (d + turns) % 8;
                        int nr = r + DR[direction];
                        int nc = c + DC[direction];
                        if (!inside(nr, nc) || corpseUntil[nr][nc] >= round) continue;
                        if (nr == pacmanRow && nc == pacmanColumn) continue;
                        moved[nr][nc][direction] += monsters[r][c][d];
                        stuck = false;
                    }
                    if (stuck) moved[r][c][d] += monsters[r][c][d];
                }
            }
        }
        return moved;
    }

    // A route is a number from 0 to 63, whose three digits in base 4 are its three steps.
    // Counting up tries the routes in the order of preference, so the first of the best routes wins a tie.
    static void hunt(int[][][] monsters, int round) {
        int most = -1;
        int best = 0;
        for (int route = 0; route < 64; route++) {
            int eaten = eatenOn(route, monsters);
            if (eaten > most) {
                most = eaten;
                best = route;
            }
        }
        // The digits have the place values 16, 4 and 1, and best / place % 4 reads one digit.
        for (int place = 16; place > 0; place /= 4) {
            pacmanRow += PACMAN_DR[best / place % 4];
            pacmanColumn += PACMAN_DC[best / place % 4];
            for (int d = 0; d < 8; d++) {
                if (monsters[pacmanRow][pacmanColumn][d] > 0) corpseUntil[pacmanRow][pacmanColumn] = round + 2;
                monsters[pacmanRow][pacmanColumn][d] = 0;
            }
        }
    }

    // Returns -1 for a route that leaves the grid.
    static int eatenOn(int route, int[][][] monsters) {
        boolean[][] counted = new boolean[4][4];
        int r = pacmanRow;
        int c = pacmanColumn;
        int eaten = 0;
        for (int place = 16; place > 0; place /= 4) {
            r += PACMAN_DR[route / place % 4];
            c += PACMAN_DC[route / place % 4];
            if (!inside(r, c)) return -1;
            if (counted[r][c]) continue;
            counted[r][c] = true;
            for (int count : monsters[r][c]) eaten += count;
        }
        return eaten;
    }

    static boolean inside(int r, int c) {
        return 0 <= r && r < 4 && 0 <= c && c < 4;
    }
}
