import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

public class Main {
    static int score;

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(in.readLine().trim());
        // The blue board is kept with its rows and columns swapped, so blocks fall downward in both.
        int[][] green = new int[6][4];
        int[][] blue = new int[6][4];
        for (int i = 0; i < n; i++) {
            StringTokenizer line = new StringTokenizer(in.readLine());
            int t = Integer.parseInt(line.nextToken());
            int x = Integer.parseInt(line.nextToken());
            int y = Integer.parseInt(line.nextToken());
            int width = t == 2 ? 2 : 1;
            int height = t == 3 ? 2 : 1;
            play(green, y, width, height);
            play(blue, x, height, width);
        }
        int tiles = 0;
        for (int r = 0; r < 6; r++) {
            tiles += count(green[r]) + count(blue[r]);
        }
        System.out.println(score);
        System.out.println(tiles);
    }

    static void play(int[][] board, int left, int width, int height) {
        int right = left + width - 1;
        int bottom = 1; // Rows 0 and 1 are always empty when a block comes.
        while (bottom < 5 && board[bottom + 1][left] == 0 && board[bottom + 1][right] == 0) bottom++;
        for (int r = bottom - height + 1; r <= bottom; r++) {
            board[r][left] = 1;
            board[r][right] = 1;
        }
        // The rows are checked from the top down, so a removal moves only rows that have been checked already.
        for (int r = 2; r < 6; r++) {
            if (count(board[r]) == 4) {
                removeRow(board, r);
                score++;
            }
        }
        // Rows 0 and 1 are the pale rows. While row 1 holds a tile, the last row is removed.
        while (count(board[1]) > 0) removeRow(board, 5);
    }

    static void removeRow(int[][] board, int row) {
        for (int r = row; r > 0; r--) board[r] = board[r - 1];
        board[0] = new int[4];
    }

    static int count(int[] row) {
        return row[0] + row[1] + row[2] + row[3];
    }
}
