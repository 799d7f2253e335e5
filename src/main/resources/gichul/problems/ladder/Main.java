import java.util.Scanner;

public class Main {
    static int poles, levels;
    // rung[a][b] joins the poles b and b + 1 on level a.
    // The entries for b = 0 and b = N stay false, so the outer poles need no check of the bounds.
    static boolean[][] rung;

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        poles = in.nextInt();
        int m = in.nextInt();
        levels = in.nextInt();
        rung = new boolean[levels + 1][poles + 1];
        for (int i = 0; i < m; i++) {
            int a = in.nextInt();
            int b = in.nextInt();
            rung[a][b] = true;
        }

        // The counts are tried from 0 upward, so the first count that works is the smallest.
        for (int count = 0; count <= 3; count++) {
            if (canFix(count, 1, 1)) {
                System.out.println(count);
                return;
            }
        }
        System.out.println(-1);
    }

    // Returns whether adding exactly "left" more rungs can bring every walker back to its own pole.
    // Only places from (fromLevel, fromPole) on are tried, so each set of rungs is tried once.
    static boolean canFix(int left, int fromLevel, int fromPole) {
        int wrong = wrongWalkers();
        // One rung changes the ends of only two walkers, so give up if too many walkers are wrong.
        if (wrong > 2 * left) return false;
        if (left == 0) return true;
        for (int a = fromLevel; a <= levels; a++) {
            for (int b = a == fromLevel ? fromPole : 1; b < poles; b++) {
                if (rung[a][b - 1] || rung[a][b] || rung[a][b + 1]) continue;
                rung[a][b] = true;
                boolean fixed = canFix(left - 1, a, b);
                rung[a][b] = false;
                if (fixed) return true;
            }
        }
        return false;
    }

    static int wrongWalkers() {
        int wrong = 0;
        for (int start = 1; start <= poles; start++) {
            int pole = start;
            for (int a = 1; a <= levels; a++) {
                if (rung[a][pole]) pole++;
                else if (rung[a][pole - 1]) pole--;
            }
            if (pole != start) wrong++;
        }
        return wrong;
    }
}
