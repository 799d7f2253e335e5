import java.util.Scanner;

public class Main {
    // Indexed by a rail's code: 1 down, 2 left, 3 up, 4 right.
    static final int[] DR = {0, 1, 0, -1, 0};
    static final int[] DC = {0, 0, -1, 0, 1};
    static final int BAY = 9;

    static int n, bags, turn, loaded;
    static int[][] belt;
    static int[][] bagAt; // The number of the bag on each cell, or 0.
    static int[] due, entryRow, entryColumn, weight, stalls, answer;
    static boolean[] entered, broken, moved;

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        // The grid has an extra border of blocked cells, so a step never needs a check of the bounds.
        belt = new int[n + 2][n + 2];
        bagAt = new int[n + 2][n + 2];
        for (int r = 1; r <= n; r++) {
            for (int c = 1; c <= n; c++) belt[r][c] = in.nextInt();
        }
        bags = in.nextInt();
        due = new int[bags + 1];
        entryRow = new int[bags + 1];
        entryColumn = new int[bags + 1];
        weight = new int[bags + 1];
        stalls = new int[bags + 1];
        answer = new int[bags + 1];
        entered = new boolean[bags + 1];
        broken = new boolean[bags + 1];
        for (int id = 1; id <= bags; id++) {
            due[id] = in.nextInt();
            entryRow[id] = in.nextInt();
            entryColumn[id] = in.nextInt();
            weight[id] = in.nextInt();
        }
        for (turn = 1; loaded < bags; turn++) {
            moveAndLoad();
            countStalls();
            enter();
        }
        StringBuilder line = new StringBuilder();
        for (int id = 1; id <= bags; id++) line.append(answer[id]).append(id < bags ? " " : "");
        System.out.println(line);
    }

    static void moveAndLoad() {
        moved = new boolean[bags + 1];
        for (int r = 1; r <= n; r++) {
            for (int c = 1; c <= n; c++) {
                if (belt[r][c] != BAY) continue;
                pullInto(r, c);
                int id = bagAt[r][c];
                if (id == 0) continue;
                answer[id] = broken[id] ? -turn : turn;
                bagAt[r][c] = 0;
                loaded++;
            }
        }
    }

    // Moves the heaviest bag that aims at this cell onto it, if the cell is empty.
    // Then does the same for the rails that lead here.
    // The calls start at a bay, so a bag always moves before the bags behind it.
    static void pullInto(int row, int column) {
        int best = 0, bestWay = 0;
        for (int way = 1; way <= 4; way++) {
            int r = row - DR[way], c = column - DC[way];
            int id = bagAt[r][c];
            if (belt[r][c] != way || id == 0) continue;
            if (best == 0 || weight[id] > weight[best] || (weight[id] == weight[best] && id < best)) {
                best = id;
                bestWay = way;
            }
        }
        if (best != 0 && bagAt[row][column] == 0) {
            bagAt[row][column] = best;
            bagAt[row - DR[bestWay]][column - DC[bestWay]] = 0;
            moved[best] = true;
        }
        for (int way = 1; way <= 4; way++) {
            int r = row - DR[way], c = column - DC[way];
            if (belt[r][c] == way) pullInto(r, c);
        }
    }

    static void countStalls() {
        for (int id = 1; id <= bags; id++) {
            if (!entered[id] || answer[id] != 0) continue;
            stalls[id] = moved[id] ? 0 : stalls[id] + 1;
            if (stalls[id] == 3) broken[id] = true;
        }
    }

    static void enter() {
        // The bags that were due earlier try first.
        for (int time = 1; time <= turn; time++) {
            for (int id = 1; id <= bags; id++) {
                if (entered[id] || due[id] != time || bagAt[entryRow[id]][entryColumn[id]] != 0) continue;
                bagAt[entryRow[id]][entryColumn[id]] = id;
                entered[id] = true;
            }
        }
    }
}
