import java.util.Scanner;

public class Main {
    static int n;
    static int[] fish;

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        int k = in.nextInt();
        fish = new int[n];
        for (int i = 0; i < n; i++) fish[i] = in.nextInt();

        int rounds = 0;
        while (most() - fewest() > k) {
            int min = fewest();
            for (int i = 0; i < n; i++) {
                if (fish[i] == min) fish[i]++;
            }
            flatten(balance(roll()));
            flatten(balance(fold()));
            rounds++;
        }
        System.out.println(rounds);
    }

    static int fewest() {
        int min = fish[0];
        for (int count : fish) min = Math.min(min, count);
        return min;
    }

    static int most() {
        int max = fish[0];
        for (int count : fish) max = Math.max(max, count);
        return max;
    }

    // pile[x][y] is the bowl in column x at height y, where 0 is the floor. A place with no bowl holds 0.
    static int[][] roll() {
        int[][] pile = new int[n][10]; // There are at most 100 bowls, so the pile is at most 10 high.
        for (int x = 0; x < n; x++) pile[x][0] = fish[x];
        int left = 0, width = 1, height = 1;
        // The pile starts at column "left". Once turned it is "height" wide, and needs that many bowls under it.
        while (left + width + height <= n) {
            for (int x = 0; x < width; x++) {
                for (int y = 0; y < height; y++) {
                    pile[left + width + y][width - x] = pile[left + x][y];
                    pile[left + x][y] = 0;
                }
            }
            left += width;
            int oldWidth = width;
            width = height;
            height = oldWidth + 1;
        }
        return pile;
    }

    // Call the four quarters of the row A, B, C and D.
    // After both folds, the layers from the bottom up are D, A reversed, B and C reversed.
    static int[][] fold() {
        int quarter = n / 4;
        int[][] pile = new int[quarter][4];
        for (int x = 0; x < quarter; x++) {
            pile[x][0] = fish[3 * quarter + x];
            pile[x][1] = fish[quarter - 1 - x];
            pile[x][2] = fish[quarter + x];
            pile[x][3] = fish[3 * quarter - 1 - x];
        }
        return pile;
    }

    // Each bowl is compared only with the bowls to its right and above it, so each pair counts once.
    static int[][] balance(int[][] pile) {
        int width = pile.length, height = pile[0].length;
        int[][] next = new int[width][height];
        for (int x = 0; x < width; x++) {
            for (int y = 0; y < height; y++) {
                if (pile[x][y] == 0) continue;
                next[x][y] += pile[x][y];
                if (x + 1 < width && pile[x + 1][y] != 0) pass(pile, next, x, y, x + 1, y);
                if (y + 1 < height && pile[x][y + 1] != 0) pass(pile, next, x, y, x, y + 1);
            }
        }
        return next;
    }

    // Java's division rounds toward 0, so a negative difference moves fish the other way.
    static void pass(int[][] pile, int[][] next, int x, int y, int nx, int ny) {
        int moved = (pile[x][y] - pile[nx][ny]) / 5;
        next[x][y] -= moved;
        next[nx][ny] += moved;
    }

    static void flatten(int[][] pile) {
        int i = 0;
        for (int[] column : pile) {
            for (int count : column) {
                if (count != 0) fish[i++] = count;
            }
        }
    }
}
