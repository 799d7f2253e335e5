import java.util.Scanner;

public class Main {
    // Up, right, down, left.
    static final int[] DR = {-1, 0, 1, 0};
    static final int[] DC = {0, 1, 0, -1};
    static final int TRAP = 1, WALL = 2;
    static int size, n;
    static int[][] board;
    static int[] top, left, height, width, health, damage;
    static boolean[] moving;

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        size = in.nextInt();
        n = in.nextInt();
        int orders = in.nextInt();
        board = new int[size][size];
        for (int r = 0; r < size; r++) {
            for (int c = 0; c < size; c++) {
                board[r][c] = in.nextInt();
            }
        }
        top = new int[n];
        left = new int[n];
        height = new int[n];
        width = new int[n];
        health = new int[n];
        damage = new int[n];
        for (int i = 0; i < n; i++) {
            top[i] = in.nextInt() - 1;
            left[i] = in.nextInt() - 1;
            height[i] = in.nextInt();
            width[i] = in.nextInt();
            health[i] = in.nextInt();
        }
        for (int order = 0; order < orders; order++) {
            int ordered = in.nextInt() - 1;
            int d = in.nextInt();
            moving = new boolean[n];
            if (isAlive(ordered) && canMove(ordered, d)) move(ordered, d);
        }
        int total = 0;
        for (int i = 0; i < n; i++) {
            if (isAlive(i)) total += damage[i];
        }
        System.out.println(total);
    }

    static boolean isAlive(int i) {
        return damage[i] < health[i];
    }

    // Marks this knight and all the knights that he pushes, and returns false if any of them would hit a wall.
    // Nobody moves yet, because one wall stops them all.
    static boolean canMove(int i, int d) {
        moving[i] = true;
        int r = top[i] + DR[d];
        int c = left[i] + DC[d];
        if (r < 0 || c < 0 || r + height[i] > size || c + width[i] > size) return false;
        if (count(r, c, height[i], width[i], WALL) > 0) return false;
        for (int j = 0; j < n; j++) {
            boolean rowsMeet = r < top[j] + height[j] && top[j] < r + height[i];
            boolean columnsMeet = c < left[j] + width[j] && left[j] < c + width[i];
            if (!moving[j] && isAlive(j) && rowsMeet && columnsMeet && !canMove(j, d)) return false;
        }
        return true;
    }

    static void move(int ordered, int d) {
        for (int i = 0; i < n; i++) {
            if (moving[i]) {
                top[i] += DR[d];
                left[i] += DC[d];
                if (i != ordered) damage[i] += count(top[i], left[i], height[i], width[i], TRAP);
            }
        }
    }

    // Counts the cells of a rectangle that hold this code.
    static int count(int row, int column, int rows, int columns, int code) {
        int found = 0;
        for (int r = row; r < row + rows; r++) {
            for (int c = column; c < column + columns; c++) {
                if (board[r][c] == code) found++;
            }
        }
        return found;
    }
}
