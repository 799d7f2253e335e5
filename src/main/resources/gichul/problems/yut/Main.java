import java.util.Scanner;

public class Main {
    // Every cell has one index: 0 is the start, 1 to 20 the outer track, 21 to 31 the inner cells, and 32 the finish.
    static final int START = 0, FINISH = 32;
    static final int[] INNER_SCORES = {13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35};

    static int[] score = new int[FINISH + 1];
    static int[] next = new int[FINISH + 1];
    static int[] rolls = new int[10];
    static int[] pieces = new int[4];

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int i = 0; i < 10; i++) rolls[i] = in.nextInt();

        for (int cell = 0; cell < FINISH; cell++) {
            score[cell] = cell <= 20 ? 2 * cell : INNER_SCORES[cell - 21];
            next[cell] = cell + 1;
        }
        next[23] = 29; // 19 leads to 25
        next[25] = 29; // the inner 24 leads to 25
        next[31] = 20; // 35 leads to 40
        next[20] = FINISH;
        next[FINISH] = FINISH;
        System.out.println(best(0));
    }

    // Returns the highest score that the rolls from this turn on can add.
    static int best(int turn) {
        if (turn == 10) return 0;
        int most = 0;
        for (int i = 0; i < 4; i++) {
            int from = pieces[i];
            if (from == FINISH) continue;
            int to = move(from, rolls[turn]);
            if (to != FINISH && isTaken(to)) continue;
            pieces[i] = to;
            most = Math.max(most, score[to] + best(turn + 1));
            pieces[i] = from;
            // The later pieces are still on the start too, and moving one of them would give the same result.
            if (from == START) break;
        }
        return most;
    }

    // Only the first step of a move can enter a shortcut.
    static int move(int from, int roll) {
        int cell = next[from];
        if (from == 5) cell = 21; // the outer 10 leads to 13
        if (from == 10) cell = 24; // the outer 20 leads to the inner 22
        if (from == 15) cell = 26; // the outer 30 leads to the inner 28
        for (int step = 1; step < roll; step++) cell = next[cell];
        return cell;
    }

    static boolean isTaken(int cell) {
        for (int piece : pieces) {
            if (piece == cell) return true;
        }
        return false;
    }
}
