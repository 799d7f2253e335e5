import java.util.Scanner;

public class Main {
    // From 0: up, up-left, left, and so on counter-clockwise.
    static final int[] DR = {-1, -1, 0, 1, 1, 1, 0, -1};
    static final int[] DC = {0, -1, -1, -1, 0, 1, 1, 1};

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int[][] fish = new int[4][4]; // A fish's number, or 0 for none.
        int[] direction = new int[17]; // direction[number] is the direction of that fish.
        for (int r = 0; r < 4; r++) {
            for (int c = 0; c < 4; c++) {
                fish[r][c] = in.nextInt();
                direction[fish[r][c]] = in.nextInt() - 1;
            }
        }
        System.out.println(eat(fish, direction, 0, 0));
    }

    // Returns the most that the shark can get from the fish on (r, c) and all that it eats later.
    static int eat(int[][] oldFish, int[] oldDirection, int r, int c) {
        // The shark's other choices still need the old arrays, so this call works on copies.
        int[][] fish = new int[4][];
        for (int i = 0; i < 4; i++) fish[i] = oldFish[i].clone();
        int[] direction = oldDirection.clone();

        int eaten = fish[r][c];
        fish[r][c] = 0;
        for (int number = 1; number <= 16; number++) {
            swim(fish, direction, number, r, c);
        }
        int best = 0;
        for (int steps = 1; steps < 4; steps++) {
            int nr = r + DR[direction[eaten]] * steps;
            int nc = c + DC[direction[eaten]] * steps;
            if (inside(nr, nc) && fish[nr][nc] != 0) best = Math.max(best, eat(fish, direction, nr, nc));
        }
        return eaten + best;
    }

    static void swim(int[][] fish, int[] direction, int number, int sharkRow, int sharkColumn) {
        for (int r = 0; r < 4; r++) {
            for (int c = 0; c < 4; c++) {
                if (fish[r][c] != number) continue;
                // This loop always ends: a cell has at least three neighbours, and the shark blocks only one.
                while (true) {
                    int nr = r + DR[direction[number]];
                    int nc = c + DC[direction[number]];
                    if (inside(nr, nc) && (nr != sharkRow || nc != sharkColumn)) {
                        fish[r][c] = fish[nr][nc];
                        fish[nr][nc] = number;
                        return;
                    }
                    direction[number] = (direction[number] + 1) % 8;
                }
            }
        }
    }

    static boolean inside(int r, int c) {
        return 0 <= r && r < 4 && 0 <= c && c < 4;
    }
}
