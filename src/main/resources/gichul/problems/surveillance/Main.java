import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;

public class Main {
    static final int WALL = 6;
    // The order is up, right, down, left, so adding 1 turns clockwise.
    static final int[] DR = {-1, 0, 1, 0};
    static final int[] DC = {0, 1, 0, -1};

    // WAYS[type] lists the directions in which a camera of that type looks before it is turned.
    static final int[][] WAYS = {{}, {0}, {0, 2}, {0, 1}, {0, 1, 2}, {0, 1, 2, 3}};

    static int rows, cols;
    static int[][] office;
    static List<int[]> cameras = new ArrayList<>();
    static int best = Integer.MAX_VALUE;

    // rays[r][c] counts the rays that see a cell.
    // With a count, one camera's rays can be removed while the rays of the other cameras stay.
    static int[][] rays;

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer line = new StringTokenizer(in.readLine());
        rows = Integer.parseInt(line.nextToken());
        cols = Integer.parseInt(line.nextToken());
        office = new int[rows][cols];
        rays = new int[rows][cols];
        for (int r = 0; r < rows; r++) {
            line = new StringTokenizer(in.readLine());
            for (int c = 0; c < cols; c++) {
                office[r][c] = Integer.parseInt(line.nextToken());
                if (office[r][c] != 0 && office[r][c] != WALL) cameras.add(new int[] {r, c});
            }
        }
        aim(0);
        System.out.println(best);
    }

    static void aim(int i) {
        if (i == cameras.size()) {
            best = Math.min(best, countBlind());
            return;
        }
        int[] camera = cameras.get(i);
        for (int turn = 0; turn < 4; turn++) {
            addRays(camera[0], camera[1], turn, 1);
            aim(i + 1);
            addRays(camera[0], camera[1], turn, -1);
        }
    }

    // Adds a camera's rays if change is 1, and removes them again if change is -1.
    static void addRays(int row, int col, int turn, int change) {
        for (int way : WAYS[office[row][col]]) {
            int d = (way + turn) % 4;
            int r = row;
            int c = col;
            // Only a wall or the edge stops a ray. It passes through cameras.
            while (r >= 0 && r < rows && c >= 0 && c < cols && office[r][c] != WALL) {
                rays[r][c] += change;
                r += DR[d];
                c += DC[d];
            }
        }
    }

    static int countBlind() {
        int blind = 0;
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < cols; c++) {
                if (office[r][c] == 0 && rays[r][c] == 0) blind++;
            }
        }
        return blind;
    }
}
