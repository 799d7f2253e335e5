import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

public class Main {
    // From 0: up, up-right, right, and so on clockwise.
    static final int[] DR = {-1, -1, 0, 1, 1, 1, 0, -1};
    static final int[] DC = {0, 1, 1, 1, 0, -1, -1, -1};

    static int n;

    static class Ball {
        int row, column, mass, speed, direction;

        Ball(int row, int column, int mass, int speed, int direction) {
            this.row = row;
            this.column = column;
            this.mass = mass;
            this.speed = speed;
            this.direction = direction;
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        int m = in.nextInt();
        int k = in.nextInt();
        List<Ball> balls = new ArrayList<>();
        for (int i = 0; i < m; i++) {
            balls.add(new Ball(in.nextInt() - 1, in.nextInt() - 1, in.nextInt(), in.nextInt(), in.nextInt()));
        }
        for (int turn = 0; turn < k; turn++) {
            balls = play(balls);
        }
        int total = 0;
        for (Ball ball : balls) total += ball.mass;
        System.out.println(total);
    }

    static List<Ball> play(List<Ball> balls) {
        // For each cell: how many fireballs land there, their total mass and speed, and how many have an odd direction.
        int[][] count = new int[n][n];
        int[][] mass = new int[n][n];
        int[][] speed = new int[n][n];
        int[][] odd = new int[n][n];
        for (Ball ball : balls) {
            // The edges are joined, so the position wraps round. Unlike %, floorMod never gives a negative index.
            ball.row = Math.floorMod(ball.row + DR[ball.direction] * ball.speed, n);
            ball.column = Math.floorMod(ball.column + DC[ball.direction] * ball.speed, n);
            count[ball.row][ball.column]++;
            mass[ball.row][ball.column] += ball.mass;
            speed[ball.row][ball.column] += ball.speed;
            odd[ball.row][ball.column] += ball.direction % 2;
        }
        List<Ball> next = new ArrayList<>();
        for (Ball ball : balls) {
            if (count[ball.row][ball.column] == 1) next.add(ball);
        }
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                if (count[r][c] < 2 || mass[r][c] / 5 == 0) continue;
                boolean allEvenOrAllOdd = odd[r][c] == 0 || odd[r][c] == count[r][c];
                for (int d = allEvenOrAllOdd ? 0 : 1; d < 8; d += 2) {
                    next.add(new Ball(r, c, mass[r][c] / 5, speed[r][c] / count[r][c], d));
                }
            }
        }
        return next;
    }
}
