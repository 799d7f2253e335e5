import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Scanner;

public class Main {
    // Right, down, left, up: clockwise, so a right turn adds 1.
    static final int[] DR = {0, 1, 0, -1};
    static final int[] DC = {1, 0, -1, 0};

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        boolean[][] apple = new boolean[n + 1][n + 1];
        int apples = in.nextInt();
        for (int i = 0; i < apples; i++) {
            int r = in.nextInt();
            int c = in.nextInt();
            apple[r][c] = true;
        }
        int turns = in.nextInt();
        int[] when = new int[turns];
        boolean[] toLeft = new boolean[turns];
        for (int i = 0; i < turns; i++) {
            when[i] = in.nextInt();
            toLeft[i] = in.next().equals("L");
        }

        // The deque holds the snake's cells from head to tail.
        // The grid "taken" tells quickly whether the snake is on a cell.
        Deque<int[]> body = new ArrayDeque<>();
        boolean[][] taken = new boolean[n + 1][n + 1];
        int r = 1, c = 1, d = 0, second = 0, nextTurn = 0;
        body.addFirst(new int[] {r, c});
        taken[r][c] = true;
        while (true) {
            second++;
            r += DR[d];
            c += DC[d];
            // The tail has not moved yet, so its cell is still taken.
            if (r < 1 || r > n || c < 1 || c > n || taken[r][c]) break;
            body.addFirst(new int[] {r, c});
            taken[r][c] = true;
            if (apple[r][c]) {
                apple[r][c] = false;
            } else {
                int[] tail = body.removeLast();
                taken[tail[0]][tail[1]] = false;
            }
            if (nextTurn < turns && when[nextTurn] == second) {
                d = (d + (toLeft[nextTurn] ? 3 : 1)) % 4;
                nextTurn++;
            }
        }
        System.out.println(second);
    }
}
