import java.util.ArrayDeque;
import java.util.Queue;
import java.util.Scanner;

public class Main {
    // The order is left, down, right, up. The whale prefers this order when she swims, and adding 1 turns her left.
    static final int[] DR = {0, 1, 0, -1};
    static final int[] DC = {-1, 0, 1, 0};
    // This turns the input's codes (up, down, left, right) into indices of DR and DC.
    static final int[] WAY_OF_CODE = {3, 1, 0, 2};
    static final int[] TURNS = {0, 1, 3, 2}; // Add these to her facing to look ahead, left, right and behind.

    static int n, row, column, facing;
    static boolean[][] isReef, isVisited;

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        row = in.nextInt();
        column = in.nextInt();
        facing = WAY_OF_CODE[in.nextInt() - 1];
        isReef = new boolean[n + 1][n + 1];
        isVisited = new boolean[n + 1][n + 1];
        for (int r = 1; r <= n; r++) {
            for (int c = 1; c <= n; c++) {
                isReef[r][c] = in.nextInt() == 1;
            }
        }
        StringBuilder lines = new StringBuilder();
        do {
            isVisited[row][column] = true;
            lines.append(row).append(' ').append(column).append('\n');
        } while (explore() || swim());
        System.out.print(lines);
    }

    // Steps to an unvisited neighbour. Returns false if there is none.
    static boolean explore() {
        for (int turn : TURNS) {
            int way = (facing + turn) % 4;
            int r = row + DR[way];
            int c = column + DC[way];
            if (isSea(r, c) && !isVisited[r][c]) {
                row = r;
                column = c;
                facing = way;
                return true;
            }
        }
        return false;
    }

    // Moves to the nearest unvisited cell, or returns false if there is none.
    // The BFS tries the directions in the order that the whale prefers, so it reaches each cell by her route.
    // The last step of that route gives her new facing.
    static boolean swim() {
        int[][] distance = new int[n + 1][n + 1]; // Counted from 1, so that 0 means not reached.
        int[][] lastStep = new int[n + 1][n + 1];
        Queue<int[]> queue = new ArrayDeque<>();
        distance[row][column] = 1;
        queue.add(new int[] {row, column});
        while (!queue.isEmpty()) {
            int[] cell = queue.poll();
            for (int way = 0; way < 4; way++) {
                int r = cell[0] + DR[way];
                int c = cell[1] + DC[way];
                if (isSea(r, c) && distance[r][c] == 0) {
                    distance[r][c] = distance[cell[0]][cell[1]] + 1;
                    lastStep[r][c] = way;
                    queue.add(new int[] {r, c});
                }
            }
        }
        boolean found = false;
        for (int r = 1; r <= n; r++) {
            for (int c = 1; c <= n; c++) {
                if (isSea(r, c) && !isVisited[r][c] && (!found || distance[r][c] < distance[row][column])) {
                    found = true;
                    row = r;
                    column = c;
                    facing = lastStep[r][c];
                }
            }
        }
        return found;
    }

    static boolean isSea(int r, int c) {
        return 1 <= r && r <= n && 1 <= c && c <= n && !isReef[r][c];
    }
}
