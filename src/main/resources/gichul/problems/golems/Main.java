import java.util.Scanner;

public class Main {
    // North, east, south, west.
    static final int[] DR = {-1, 0, 1, 0};
    static final int[] DC = {0, 1, 0, -1};

    static int rows, columns;
    static int[][] owner; // The golem on each cell, or 0. Rows and columns count from 1.
    static int[] centreRow, exitRow, exitColumn;
    static boolean[] visited;

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        rows = in.nextInt();
        columns = in.nextInt();
        int k = in.nextInt();
        owner = new int[rows + 1][columns + 1];
        centreRow = new int[k + 1];
        exitRow = new int[k + 1];
        exitColumn = new int[k + 1];
        int total = 0;
        for (int golem = 1; golem <= k; golem++) {
            int r = -1;
            int c = in.nextInt();
            int d = in.nextInt();
            while (true) {
                if (fits(r + 1, c)) {
                    r++;
                } else if (fits(r, c - 1) && fits(r + 1, c - 1)) {
                    r++;
                    c--;
                    d = (d + 3) % 4;
                } else if (fits(r, c + 1) && fits(r + 1, c + 1)) {
                    r++;
                    c++;
                    d = (d + 1) % 4;
                } else {
                    break;
                }
            }
            if (r < 2) { // The golem's north arm is outside the forest, so all golems vanish.
                owner = new int[rows + 1][columns + 1];
                continue;
            }
            owner[r][c] = golem;
            for (int arm = 0; arm < 4; arm++) {
                owner[r + DR[arm]][c + DC[arm]] = golem;
            }
            centreRow[golem] = r;
            exitRow[golem] = r + DR[d];
            exitColumn[golem] = c + DC[d];
            visited = new boolean[k + 1];
            total += lowestRow(golem);
        }
        System.out.println(total);
    }

    // Returns the golem on a cell, 0 for a free cell or one north of the forest, and -1 for a wall.
    static int at(int r, int c) {
        if (r > rows || c < 1 || c > columns) return -1;
        return r < 1 ? 0 : owner[r][c];
    }

    // Checks a golem with its centre here. If all four arms are free, the centre is free too.
    static boolean fits(int r, int c) {
        for (int arm = 0; arm < 4; arm++) {
            if (at(r + DR[arm], c + DC[arm]) != 0) return false;
        }
        return true;
    }

    // The spirit reaches this golem's south arm, and every golem that touches its exit.
    static int lowestRow(int golem) {
        visited[golem] = true;
        int lowest = centreRow[golem] + 1;
        for (int d = 0; d < 4; d++) {
            int next = at(exitRow[golem] + DR[d], exitColumn[golem] + DC[d]);
            if (next > 0 && !visited[next]) lowest = Math.max(lowest, lowestRow(next));
        }
        return lowest;
    }
}
