import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;

public class Main {
    // Each of the four edges has 3 forms, so there are 3 * 3 * 3 * 3 shapes.
    static final int SHAPES = 81;
    static final int STRAIGHT = 1;

    // Up, right, down and left, as in the input.
    static final int[] ROW_STEP = {-1, 0, 1, 0};
    static final int[] COLUMN_STEP = {0, 1, 0, -1};

    static StreamTokenizer input = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
    static int size;

    // The four edges of the piece on each cell, or null. Rows and columns count from 0.
    static int[][][] board;
    // Holes and spares are counted by their kind, so a score need not look at the board.
    static long[] holes = new long[SHAPES];
    static long[] spares = new long[SHAPES];

    static int nextInt() throws IOException {
        input.nextToken();
        return (int) input.nval;
    }

    static int[] nextEdges() throws IOException {
        return new int[] {nextInt(), nextInt(), nextInt(), nextInt()};
    }

    // Returns the shape's kind, a number that is the same for all four rotations of the shape.
    // Each rotation is read as four digits in base 3, and the kind is the smallest of these numbers.
    static int kindOf(int[] edges) {
        int least = SHAPES;
        for (int first = 0; first < 4; first++) {
            int number = 0;
            for (int side = 0; side < 4; side++) {
                number = number * 3 + edges[(first + side) % 4];
            }
            least = Math.min(least, number);
        }
        return least;
    }

    static boolean isOutside(int row, int column) {
        return row < 0 || row >= size || column < 0 || column >= size;
    }

    // If the cell is a hole, adds change (1 or -1) to the count of the kind that fills it.
    static void countIfHole(int row, int column, int change) {
        if (isOutside(row, column) || board[row][column] != null) {
            return;
        }
        int[] needed = new int[4];
        for (int side = 0; side < 4; side++) {
            int nextRow = row + ROW_STEP[side];
            int nextColumn = column + COLUMN_STEP[side];
            if (isOutside(nextRow, nextColumn)) {
                needed[side] = STRAIGHT;
            } else if (board[nextRow][nextColumn] == null) {
                return;
            } else {
                int facingEdge = board[nextRow][nextColumn][(side + 2) % 4];
                needed[side] = 2 - facingEdge;
            }
        }
        holes[kindOf(needed)] += change;
    }

    static void countAround(int row, int column, int change) {
        countIfHole(row, column, change);
        for (int side = 0; side < 4; side++) {
            countIfHole(row + ROW_STEP[side], column + COLUMN_STEP[side], change);
        }
    }

    // Only this cell and its neighbours can become or stop being holes.
    // So their holes are subtracted from the counts before the change, and added again after it.
    static void setCell(int row, int column, int[] edges) {
        countAround(row, column, -1);
        board[row][column] = edges;
        countAround(row, column, 1);
    }

    static long score() {
        long pairs = 0;
        for (int kind = 0; kind < SHAPES; kind++) {
            pairs += holes[kind] * spares[kind];
        }
        return pairs;
    }

    public static void main(String[] args) throws IOException {
        StringBuilder output = new StringBuilder();
        int commands = nextInt();
        for (int done = 0; done < commands; done++) {
            int code = nextInt();
            if (code == 100) {
                size = nextInt();
                board = new int[size][size][];
            } else if (code == 200) {
                setCell(nextInt() - 1, nextInt() - 1, nextEdges());
            } else if (code == 300) {
                setCell(nextInt() - 1, nextInt() - 1, null);
            } else if (code == 400) {
                spares[kindOf(nextEdges())]++;
            } else {
                output.append(score()).append('\n');
            }
        }
        System.out.print(output);
    }
}
