import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

public class Main {
    // Up, down, left, right: the directions 0 to 3.
    static final int[] DR = {-1, 1, 0, 0};
    static final int[] DC = {0, 0, -1, 1};
    // A taste has a bit for each food, so | joins two tastes.
    static final int MINT = 1, CHOCO = 2, MILK = 4;
    static final int[] PRINT_ORDER = {MINT | CHOCO | MILK, MINT | CHOCO, MINT | MILK, CHOCO | MILK, MILK, CHOCO, MINT};

    static int n;
    static int[][] taste, faith;
    static boolean[][] influenced;

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        int days = in.nextInt();
        taste = new int[n][n];
        faith = new int[n][n];
        for (int r = 0; r < n; r++) {
            String line = in.next();
            for (int c = 0; c < n; c++) {
                char letter = line.charAt(c);
                taste[r][c] = letter == 'T' ? MINT : letter == 'C' ? CHOCO : MILK;
            }
        }
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                faith[r][c] = in.nextInt();
            }
        }
        for (int day = 0; day < days; day++) {
            List<int[]> leaders = new ArrayList<>();
            boolean[][] seen = new boolean[n][n];
            for (int r = 0; r < n; r++) {
                for (int c = 0; c < n; c++) {
                    if (!seen[r][c]) leaders.add(gather(r, c, seen));
                }
            }
            leaders.sort(Main::compareLeaders);
            influenced = new boolean[n][n];
            for (int[] leader : leaders) {
                if (!influenced[leader[0]][leader[1]]) spread(leader[0], leader[1]);
            }
            printTotals();
        }
    }

    // Does the morning and the noon for one group, and returns its leader. Every member gains 1 and gives it to the
    // leader, so only the leader's faith changes: it grows by the size of the group.
    static int[] gather(int row, int column, boolean[][] seen) {
        List<int[]> group = new ArrayList<>();
        int[] leader = {row, column};
        group.add(leader);
        seen[row][column] = true;
        for (int i = 0; i < group.size(); i++) {
            int[] now = group.get(i);
            if (compareStudents(now, leader) < 0) leader = now;
            for (int d = 0; d < 4; d++) {
                int r = now[0] + DR[d];
                int c = now[1] + DC[d];
                if (inside(r, c) && !seen[r][c] && taste[r][c] == taste[row][column]) {
                    seen[r][c] = true;
                    group.add(new int[] {r, c});
                }
            }
        }
        faith[leader[0]][leader[1]] += group.size();
        return leader;
    }

    static int compareStudents(int[] a, int[] b) {
        if (faith[a[0]][a[1]] != faith[b[0]][b[1]]) return faith[b[0]][b[1]] - faith[a[0]][a[1]];
        if (a[0] != b[0]) return a[0] - b[0];
        return a[1] - b[1];
    }

    static int compareLeaders(int[] a, int[] b) {
        int moreFoods = Integer.bitCount(taste[a[0]][a[1]]) - Integer.bitCount(taste[b[0]][b[1]]);
        return moreFoods != 0 ? moreFoods : compareStudents(a, b);
    }

    static void spread(int row, int column) {
        int d = faith[row][column] % 4;
        int zeal = faith[row][column] - 1;
        faith[row][column] = 1;
        for (int r = row + DR[d], c = column + DC[d]; inside(r, c) && zeal > 0; r += DR[d], c += DC[d]) {
            if (taste[r][c] == taste[row][column]) continue;
            influenced[r][c] = true;
            if (zeal > faith[r][c]) {
                taste[r][c] = taste[row][column];
                zeal -= faith[r][c] + 1;
                faith[r][c]++;
            } else {
                taste[r][c] |= taste[row][column];
                faith[r][c] += zeal;
                zeal = 0;
            }
        }
    }

    static void printTotals() {
        int[] total = new int[8];
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                total[taste[r][c]] += faith[r][c];
            }
        }
        StringBuilder line = new StringBuilder();
        for (int foods : PRINT_ORDER) {
            line.append(total[foods]).append(' ');
        }
        System.out.println(line.toString().trim());
    }

    static boolean inside(int r, int c) {
        return 0 <= r && r < n && 0 <= c && c < n;
    }
}
