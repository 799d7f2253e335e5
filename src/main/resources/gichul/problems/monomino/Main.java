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
        // A tile holds the number of its block, and an empty cell 0.
        int[][] green = new int[6][4];
        int[][] blue = new int[6][4];
        for (int number = 1; number <= n; number++) {
            StringTokenizer line = new StringTokenizer(in.readLine());
            int t = Integer.parseInt(line.nextToken());
            int x = Integer.parseInt(line.nextToken());
            int y = Integer.parseInt(line.nextToken());
            int width = t == 2 ? 2 : 1;
            int height = t == 3 ? 2 : 1;
            play(green, number, y, width, height);
            play(blue, number, x, height, width);
        }
        int tiles = 0;
        for (int r = 0; r < 6; r++) {
            tiles += count(green[r]) + count(blue[r]);
        }
        System.out.println(score);
        System.out.println(tiles);
    }

    static void play(int[][] board, int number, int left, int width, int height) {
        // An upright block is dropped as two tiles, one after the other.
        for (int i = 0; i < height; i++) drop(board, number, 0, left, left + width - 1);
        while (clearFullRows(board)) fall(board);
        // Rows 0 and 1 are the pale rows. While row 1 holds a tile, all rows move down and the last one is lost.
        while (count(board[1]) > 0) {
            for (int r = 5; r > 0; r--) board[r] = board[r - 1];
            board[0] = new int[4];
        }
    }

    // Lets one tile, or two side by side, fall from this row.
    static void drop(int[][] board, int number, int row, int left, int right) {
        while (row < 5 && board[row + 1][left] == 0 && board[row + 1][right] == 0) row++;
        board[row][left] = number;
        board[row][right] = number;
    }

    static boolean clearFullRows(int[][] board) {
        boolean cleared = false;
        for (int r = 0; r < 6; r++) {
            if (count(board[r]) == 4) {
                board[r] = new int[4];
                score++;
                cleared = true;
            }
        }
        return cleared;
    }

    // The rows fall from the bottom up.
    // An upright block needs no special case, because its upper tile lands on its lower tile again.
    // Two tiles side by side with the same number fall together.
    static void fall(int[][] board) {
        for (int r = 4; r >= 0; r--) {
            int left = 0;
            while (left < 4) {
                int number = board[r][left];
                int right = left;
                if (number != 0) {
                    if (left < 3 && board[r][left + 1] == number) right++;
                    board[r][left] = 0;
                    board[r][right] = 0;
                    drop(board, number, r, left, right);
                }
                left = right + 1;
            }
        }
    }

    static int count(int[] row) {
        int tiles = 0;
        for (int cell : row) {
            if (cell != 0) tiles++;
        }
        return tiles;
    }
}
