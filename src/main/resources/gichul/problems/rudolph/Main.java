import java.util.Scanner;

public class Main {
    // Up, right, down, left, which is a Santa's order of preference, and then the diagonals.
    static final int[] DR = {-1, 0, 1, 0, -1, -1, 1, 1};
    static final int[] DC = {0, 1, 0, -1, -1, 1, -1, 1};

    static int n, santas, turn, rudolphRow, rudolphColumn;
    static int[][] board; // The number of the Santa on each cell, or 0.
    static int[] row, column, score, wakesOn;

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        int turns = in.nextInt();
        santas = in.nextInt();
        int rudolphStrength = in.nextInt();
        int santaStrength = in.nextInt();
        rudolphRow = in.nextInt();
        rudolphColumn = in.nextInt();
        board = new int[n + 1][n + 1];
        row = new int[santas + 1];
        column = new int[santas + 1];
        score = new int[santas + 1];
        wakesOn = new int[santas + 1];
        for (int i = 0; i < santas; i++) {
            int id = in.nextInt();
            row[id] = in.nextInt();
            column[id] = in.nextInt();
            board[row[id]][column[id]] = id;
        }
        for (turn = 1; turn <= turns; turn++) {
            int target = nearestSanta();
            if (target == 0) break;
            moveRudolph(target, rudolphStrength);
            for (int id = 1; id <= santas; id++) {
                if (inside(row[id], column[id]) && turn >= wakesOn[id]) moveSanta(id, santaStrength);
            }
            for (int id = 1; id <= santas; id++) {
                if (inside(row[id], column[id])) score[id]++;
            }
        }
        StringBuilder line = new StringBuilder();
        for (int id = 1; id <= santas; id++) {
            line.append(score[id]).append(' ');
        }
        System.out.println(line.toString().trim());
    }

    // Returns 0 if every Santa is out.
    static int nearestSanta() {
        int best = 0;
        for (int id = 1; id <= santas; id++) {
            if (inside(row[id], column[id]) && (best == 0 || isBetterTarget(id, best))) best = id;
        }
        return best;
    }

    static boolean isBetterTarget(int a, int b) {
        int toA = distance(row[a], column[a], rudolphRow, rudolphColumn);
        int toB = distance(row[b], column[b], rudolphRow, rudolphColumn);
        if (toA != toB) return toA < toB;
        if (row[a] != row[b]) return row[a] > row[b];
        return column[a] > column[b];
    }

    static void moveRudolph(int target, int strength) {
        int best = 0;
        int least = Integer.MAX_VALUE;
        for (int way = 0; way < 8; way++) {
            int toTarget = distance(rudolphRow + DR[way], rudolphColumn + DC[way], row[target], column[target]);
            if (toTarget < least) {
                least = toTarget;
                best = way;
            }
        }
        rudolphRow += DR[best];
        rudolphColumn += DC[best];
        if (least == 0) collide(target, DR[best], DC[best], strength);
    }

    static void moveSanta(int id, int strength) {
        int best = -1;
        int least = distance(row[id], column[id], rudolphRow, rudolphColumn);
        for (int way = 0; way < 4; way++) {
            int r = row[id] + DR[way];
            int c = column[id] + DC[way];
            if (inside(r, c) && board[r][c] == 0 && distance(r, c, rudolphRow, rudolphColumn) < least) {
                least = distance(r, c, rudolphRow, rudolphColumn);
                best = way;
            }
        }
        if (best == -1) return;
        if (least == 0) {
            collide(id, -DR[best], -DC[best], strength);
        } else {
            board[row[id]][column[id]] = 0;
            row[id] += DR[best];
            column[id] += DC[best];
            board[row[id]][column[id]] = id;
        }
    }

    static void collide(int id, int dr, int dc, int strength) {
        score[id] += strength;
        wakesOn[id] = turn + 2;
        // The Santa is taken off the board first, because he may land on the cell that he started from.
        board[row[id]][column[id]] = 0;
        land(id, rudolphRow + dr * strength, rudolphColumn + dc * strength, dr, dc);
    }

    // Puts a Santa on a cell. If another Santa is there, that one is pushed one cell further in the same direction.
    static void land(int id, int r, int c, int dr, int dc) {
        row[id] = r;
        column[id] = c;
        if (!inside(r, c)) return;
        if (board[r][c] != 0) land(board[r][c], r + dr, c + dc, dr, dc);
        board[r][c] = id;
    }

    static int distance(int r1, int c1, int r2, int c2) {
        return (r1 - r2) * (r1 - r2) + (c1 - c2) * (c1 - c2);
    }

    static boolean inside(int r, int c) {
        return 1 <= r && r <= n && 1 <= c && c <= n;
    }
}
