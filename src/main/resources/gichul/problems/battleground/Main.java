import java.util.Collections;
import java.util.PriorityQueue;
import java.util.Scanner;

public class Main {
    // Up, right, down, left, so adding 1 turns right and adding 2 turns round.
    static final int[] DR = {-1, 0, 1, 0};
    static final int[] DC = {0, 1, 0, -1};

    static int n;
    static int[][] board; // The number of the player on each cell, or 0.
    static Pile[][] piles;
    static int[] row, column, facing, ability, gun, points;

    // The guns on one cell, with the strongest on top.
    static class Pile {
        PriorityQueue<Integer> guns = new PriorityQueue<>(Collections.reverseOrder());
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        int m = in.nextInt();
        int k = in.nextInt();
        board = new int[n + 1][n + 1];
        piles = new Pile[n + 1][n + 1];
        for (int r = 1; r <= n; r++) {
            for (int c = 1; c <= n; c++) {
                piles[r][c] = new Pile();
                int power = in.nextInt();
                if (power > 0) piles[r][c].guns.add(power);
            }
        }
        row = new int[m + 1];
        column = new int[m + 1];
        facing = new int[m + 1];
        ability = new int[m + 1];
        gun = new int[m + 1];
        points = new int[m + 1];
        for (int id = 1; id <= m; id++) {
            row[id] = in.nextInt();
            column[id] = in.nextInt();
            facing[id] = in.nextInt();
            ability[id] = in.nextInt();
            board[row[id]][column[id]] = id;
        }
        for (int round = 0; round < k; round++) {
            for (int id = 1; id <= m; id++) {
                move(id);
            }
        }
        StringBuilder line = new StringBuilder();
        for (int id = 1; id <= m; id++) {
            line.append(points[id]).append(' ');
        }
        System.out.println(line.toString().trim());
    }

    static void move(int id) {
        board[row[id]][column[id]] = 0; // The old cell is freed before the fight, because the loser may step onto it.
        if (!inside(row[id] + DR[facing[id]], column[id] + DC[facing[id]])) facing[id] = (facing[id] + 2) % 4;
        row[id] += DR[facing[id]];
        column[id] += DC[facing[id]];
        int rival = board[row[id]][column[id]];
        if (rival == 0) {
            occupy(id);
            return;
        }
        int lead = ability[id] + gun[id] - ability[rival] - gun[rival];
        boolean moverWins = lead > 0 || (lead == 0 && ability[id] > ability[rival]);
        int winner = moverWins ? id : rival;
        int loser = moverWins ? rival : id;
        points[winner] += Math.abs(lead);
        retreat(loser);
        occupy(winner);
    }

    static void retreat(int id) {
        dropGun(id);
        while (!isFree(row[id] + DR[facing[id]], column[id] + DC[facing[id]])) {
            facing[id] = (facing[id] + 1) % 4;
        }
        row[id] += DR[facing[id]];
        column[id] += DC[facing[id]];
        occupy(id);
    }

    // Puts the player on the board and rearms.
    // The player drops the gun in hand, and then takes the strongest gun on the cell, which may be the same one.
    static void occupy(int id) {
        board[row[id]][column[id]] = id;
        dropGun(id);
        PriorityQueue<Integer> guns = piles[row[id]][column[id]].guns;
        if (!guns.isEmpty()) gun[id] = guns.poll();
    }

    static void dropGun(int id) {
        if (gun[id] > 0) piles[row[id]][column[id]].guns.add(gun[id]);
        gun[id] = 0;
    }

    static boolean isFree(int r, int c) {
        return inside(r, c) && board[r][c] == 0;
    }

    static boolean inside(int r, int c) {
        return 1 <= r && r <= n && 1 <= c && c <= n;
    }
}
