import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

public class Main {
    // The order is up, down, right, left. The input's direction minus 1 is the index.
    static final int[] DR = {-1, 1, 0, 0};
    static final int[] DC = {0, 0, 1, -1};
    static final int UP = 0, DOWN = 1, RIGHT = 2, LEFT = 3;
    static final int[] OPPOSITE = {DOWN, UP, LEFT, RIGHT};

    static class Shark {
        int speed, dir, size;
    }

    static int rows, cols;
    static Shark[][] sea;

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer line = new StringTokenizer(in.readLine());
        rows = Integer.parseInt(line.nextToken());
        cols = Integer.parseInt(line.nextToken());
        int count = Integer.parseInt(line.nextToken());
        sea = new Shark[rows][cols];
        for (int i = 0; i < count; i++) {
            line = new StringTokenizer(in.readLine());
            int r = Integer.parseInt(line.nextToken()) - 1;
            int c = Integer.parseInt(line.nextToken()) - 1;
            Shark shark = new Shark();
            shark.speed = Integer.parseInt(line.nextToken());
            shark.dir = Integer.parseInt(line.nextToken()) - 1;
            shark.size = Integer.parseInt(line.nextToken());
            // After 2 * (length - 1) steps a shark is back where it began, so only the remainder matters.
            int length = shark.dir == UP || shark.dir == DOWN ? rows : cols;
            shark.speed %= 2 * (length - 1);
            sea[r][c] = shark;
        }

        int total = 0;
        for (int c = 0; c < cols; c++) {
            total += catchShark(c);
            moveSharks();
        }
        System.out.println(total);
    }

    static int catchShark(int c) {
        for (int r = 0; r < rows; r++) {
            Shark shark = sea[r][c];
            if (shark != null) {
                sea[r][c] = null;
                return shark.size;
            }
        }
        return 0;
    }

    // Sharks land on a new board, so that none eats a shark that has not moved yet.
    static void moveSharks() {
        Shark[][] next = new Shark[rows][cols];
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < cols; c++) {
                if (sea[r][c] != null) swim(sea[r][c], r, c, next);
            }
        }
        sea = next;
    }

    // Moves the shark as far as the next wall in one go. One cell at a time, a full sea would take 200 million steps.
    static void swim(Shark shark, int r, int c, Shark[][] next) {
        int stepsLeft = shark.speed;
        while (stepsLeft > 0) {
            int steps = Math.min(stepsLeft, stepsToWall(r, c, shark.dir));
            r += DR[shark.dir] * steps;
            c += DC[shark.dir] * steps;
            stepsLeft -= steps;
            if (stepsLeft > 0) shark.dir = OPPOSITE[shark.dir];
        }
        if (next[r][c] == null || next[r][c].size < shark.size) next[r][c] = shark;
    }

    static int stepsToWall(int r, int c, int dir) {
        if (dir == UP) return r;
        if (dir == DOWN) return rows - 1 - r;
        if (dir == RIGHT) return cols - 1 - c;
        return c;
    }
}
