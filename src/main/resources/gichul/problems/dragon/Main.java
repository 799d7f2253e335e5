import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;

public class Main {
    // The input's order: right, up, left, down. Adding 1 turns counter-clockwise.
    static final int[] DX = {1, 0, -1, 0};
    static final int[] DY = {0, -1, 0, 1};

    // The coordinates go from 0 to 100, so each side has 101 points.
    static boolean[][] marked = new boolean[101][101];

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(in.readLine().trim());
        for (int i = 0; i < n; i++) {
            StringTokenizer line = new StringTokenizer(in.readLine());
            int x = Integer.parseInt(line.nextToken());
            int y = Integer.parseInt(line.nextToken());
            int direction = Integer.parseInt(line.nextToken());
            int generation = Integer.parseInt(line.nextToken());
            marked[y][x] = true;
            for (int step : steps(direction, generation)) {
                x += DX[step];
                y += DY[step];
                marked[y][x] = true;
            }
        }

        int squares = 0;
        for (int y = 0; y < 100; y++) {
            for (int x = 0; x < 100; x++) {
                if (marked[y][x] && marked[y][x + 1] && marked[y + 1][x] && marked[y + 1][x + 1]) squares++;
            }
        }
        System.out.println(squares);
    }

    // Each generation adds the steps so far in reverse order, each turned a quarter counter-clockwise.
    static List<Integer> steps(int direction, int generation) {
        List<Integer> steps = new ArrayList<>();
        steps.add(direction);
        for (int g = 0; g < generation; g++) {
            for (int i = steps.size() - 1; i >= 0; i--) steps.add((steps.get(i) + 1) % 4);
        }
        return steps;
    }
}
