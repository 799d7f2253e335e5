import java.util.ArrayDeque;
import java.util.Queue;
import java.util.Scanner;

public class Main {
    // Right, down, left, up: the order in which a robot prefers to face.
    static final int[] DR = {0, 1, 0, -1};
    static final int[] DC = {1, 0, -1, 0};
    static final int FURNITURE = -1;

    static int n;
    // The grid has an extra border of blocked cells, so a step never needs a check of the bounds.
    static int[][] room;
    static boolean[][] taken;

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        int k = in.nextInt();
        int rounds = in.nextInt();
        room = new int[n + 2][n + 2];
        for (int r = 0; r <= n + 1; r++) {
            for (int c = 0; c <= n + 1; c++) {
                room[r][c] = r < 1 || r > n || c < 1 || c > n ? FURNITURE : in.nextInt();
            }
        }
        taken = new boolean[n + 2][n + 2];
        int[][] robots = new int[k][];
        for (int i = 0; i < k; i++) {
            robots[i] = new int[] {in.nextInt(), in.nextInt()};
            taken[robots[i][0]][robots[i][1]] = true;
        }
        for (int round = 0; round < rounds; round++) {
            for (int[] robot : robots) move(robot);
            for (int[] robot : robots) clean(robot[0], robot[1]);
            for (int r = 1; r <= n; r++) {
                for (int c = 1; c <= n; c++) {
                    if (room[r][c] > 0) room[r][c] += 5;
                }
            }
            System.out.println(spread());
        }
    }

    static void move(int[] robot) {
        // The robot's own cell gets 1, so that 0 means "not reached".
        int[][] distance = new int[n + 2][n + 2];
        distance[robot[0]][robot[1]] = 1;
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(robot);
        while (!queue.isEmpty()) {
            int[] cell = queue.poll();
            for (int d = 0; d < 4; d++) {
                int r = cell[0] + DR[d];
                int c = cell[1] + DC[d];
                if (room[r][c] != FURNITURE && !taken[r][c] && distance[r][c] == 0) {
                    distance[r][c] = distance[cell[0]][cell[1]] + 1;
                    queue.add(new int[] {r, c});
                }
            }
        }
        taken[robot[0]][robot[1]] = false;
        // Only a strictly nearer cell replaces the best, so a tie goes to the smallest row and column.
        int best = Integer.MAX_VALUE;
        for (int r = 1; r <= n; r++) {
            for (int c = 1; c <= n; c++) {
                if (room[r][c] > 0 && distance[r][c] > 0 && distance[r][c] < best) {
                    best = distance[r][c];
                    robot[0] = r;
                    robot[1] = c;
                }
            }
        }
        taken[robot[0]][robot[1]] = true;
    }

    // A robot cleans all its neighbours except the one behind it.
    // So it removes the most when the neighbour with the least to remove is behind it.
    static void clean(int r, int c) {
        int behind = 2; // The robot first tries facing right, so the cell behind it is on the left.
        for (int d = 1; d < 4; d++) {
            int back = (d + 2) % 4;
            if (removable(r + DR[back], c + DC[back]) < removable(r + DR[behind], c + DC[behind])) behind = back;
        }
        room[r][c] -= removable(r, c);
        for (int d = 0; d < 4; d++) {
            if (d != behind) room[r + DR[d]][c + DC[d]] -= removable(r + DR[d], c + DC[d]);
        }
    }

    static int removable(int r, int c) {
        return Math.max(0, Math.min(20, room[r][c]));
    }

    // Returns the total dust afterwards.
    static int spread() {
        int[][] next = new int[n + 2][];
        for (int r = 0; r <= n + 1; r++) next[r] = room[r].clone();
        int total = 0;
        for (int r = 1; r <= n; r++) {
            for (int c = 1; c <= n; c++) {
                if (room[r][c] == 0) {
                    int sum = 0;
                    for (int d = 0; d < 4; d++) sum += Math.max(0, room[r + DR[d]][c + DC[d]]);
                    next[r][c] = sum / 10;
                }
                total += Math.max(0, next[r][c]);
            }
        }
        room = next;
        return total;
    }
}
