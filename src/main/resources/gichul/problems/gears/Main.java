import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

public class Main {
    // These are the indices of the teeth that touch a neighbour, counted clockwise from 0 at the top.
    static final int RIGHT = 2, LEFT = 6;

    // Strings keep the leading zeros that a number would lose.
    static String[] gears = new String[4];

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        for (int i = 0; i < 4; i++) gears[i] = in.readLine().trim();
        int moves = Integer.parseInt(in.readLine().trim());
        for (int k = 0; k < moves; k++) {
            StringTokenizer line = new StringTokenizer(in.readLine());
            int gear = Integer.parseInt(line.nextToken()) - 1;
            int direction = Integer.parseInt(line.nextToken());
            move(gear, direction);
        }

        int score = 0;
        for (int i = 0; i < 4; i++) {
            if (gears[i].charAt(0) == '1') score += 1 << i;
        }
        System.out.println(score);
    }

    // Poles are compared as they stand before the move, so decide every spin before turning any gear.
    static void move(int gear, int direction) {
        int[] spin = new int[4];
        spin[gear] = direction;
        for (int i = gear; i > 0; i--) {
            if (gears[i - 1].charAt(RIGHT) == gears[i].charAt(LEFT)) break;
            spin[i - 1] = -spin[i];
        }
        for (int i = gear; i < 3; i++) {
            if (gears[i].charAt(RIGHT) == gears[i + 1].charAt(LEFT)) break;
            spin[i + 1] = -spin[i];
        }
        for (int i = 0; i < 4; i++) {
            // A clockwise turn moves the last tooth to the front. The other turn moves the first tooth to the end.
            if (spin[i] == 1) gears[i] = gears[i].substring(7) + gears[i].substring(0, 7);
            if (spin[i] == -1) gears[i] = gears[i].substring(1) + gears[i].substring(0, 1);
        }
    }
}
