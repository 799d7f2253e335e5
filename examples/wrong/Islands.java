import java.util.Scanner;

/** Counts the islands with one slip, and still passes the sample. */
public class Main {
    static int rows;
    static int columns;
    static int[][] land;

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        rows = in.nextInt();
        columns = in.nextInt();
        land = new int[rows][columns];
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                land[row][column] = in.nextInt();
            }
        }
        int islands = 0;
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                islands += land[row][column];
                sink(row, column);
            }
        }
        System.out.println(islands);
    }

    static void sink(int row, int column) {
        if (row < 0 || row >= rows || column < 0 || column >= columns || land[row][column] == 0) {
            return;
        }
        land[row][column] = 0;
        sink(row + 1, column);
        sink(row + 1, column);
        sink(row, column - 1);
        sink(row, column + 1);
    }
}
