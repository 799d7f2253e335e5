import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

public class Main {
    static final int[] DR = {-1, 1, 0, 0};
    static final int[] DC = {0, 0, -1, 1};

    static int rows, cols, best;
    static int[][] paper;
    static boolean[][] used;

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer line = new StringTokenizer(in.readLine());
        rows = Integer.parseInt(line.nextToken());
        cols = Integer.parseInt(line.nextToken());
        paper = new int[rows][cols];
        used = new boolean[rows][cols];
        for (int r = 0; r < rows; r++) {
            line = new StringTokenizer(in.readLine());
            for (int c = 0; c < cols; c++) paper[r][c] = Integer.parseInt(line.nextToken());
        }

        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < cols; c++) {
                used[r][c] = true;
                grow(r, c, 1, paper[r][c]);
                used[r][c] = false;
            }
        }
        System.out.println(best);
    }

    // The piece has "count" cells so far, which add up to "sum".
    // This tries each free neighbour of (r, c) as its next cell.
    static void grow(int r, int c, int count, int sum) {
        if (count == 4) {
            best = Math.max(best, sum);
            return;
        }
        for (int d = 0; d < 4; d++) {
            int nr = r + DR[d];
            int nc = c + DC[d];
            if (nr < 0 || nr >= rows || nc < 0 || nc >= cols || used[nr][nc]) continue;
            used[nr][nc] = true;
            grow(nr, nc, count + 1, sum + paper[nr][nc]);
            // The T shape cannot be drawn as one path. To make it, the fourth cell also grows from the second cell.
            if (count == 2) grow(r, c, count + 1, sum + paper[nr][nc]);
            used[nr][nc] = false;
        }
    }
}
