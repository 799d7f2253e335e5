import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.Arrays;
import java.util.StringTokenizer;

public class Main {
    // The cube unfolded. Each face is seen from outside, and its stickers are numbered row by row.
    //       U          0 1 2
    //     L F R B      3 4 5
    //       D          6 7 8
    static final int U = 0, D = 1, F = 2, B = 3, L = 4, R = 5;
    static final String FACES = "UDFBLR";
    static final String COLOURS = "wyrogb";

    // A strip is three stickers that touch the turning face, written as {face, sticker, sticker, sticker}.
    // A clockwise turn moves each of the four strips onto the next one, and keeps the order of its stickers.
    static final int[][][] STRIPS = {
        {{F, 2, 1, 0}, {L, 2, 1, 0}, {B, 2, 1, 0}, {R, 2, 1, 0}}, // U
        {{F, 6, 7, 8}, {R, 6, 7, 8}, {B, 6, 7, 8}, {L, 6, 7, 8}}, // D
        {{U, 6, 7, 8}, {R, 0, 3, 6}, {D, 2, 1, 0}, {L, 8, 5, 2}}, // F
        {{U, 2, 1, 0}, {L, 0, 3, 6}, {D, 6, 7, 8}, {R, 8, 5, 2}}, // B
        {{U, 0, 3, 6}, {F, 0, 3, 6}, {D, 0, 3, 6}, {B, 8, 5, 2}}, // L
        {{U, 8, 5, 2}, {B, 0, 3, 6}, {D, 8, 5, 2}, {F, 8, 5, 2}} // R
    };

    // When a face turns clockwise, its sticker i comes from sticker FROM[i].
    static final int[] FROM = {6, 3, 0, 7, 4, 1, 8, 5, 2};

    static char[][] cube = new char[6][9];

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringBuilder out = new StringBuilder();
        int cases = Integer.parseInt(in.readLine().trim());
        for (int t = 0; t < cases; t++) {
            // Every case starts from a solved cube.
            for (int face = 0; face < 6; face++) Arrays.fill(cube[face], COLOURS.charAt(face));
            int n = Integer.parseInt(in.readLine().trim());
            StringTokenizer line = new StringTokenizer(in.readLine());
            for (int i = 0; i < n; i++) {
                String move = line.nextToken();
                // Three clockwise turns make a counter-clockwise one, so one table is enough.
                int turns = move.charAt(1) == '+' ? 1 : 3;
                for (int k = 0; k < turns; k++) turnClockwise(FACES.indexOf(move.charAt(0)));
            }
            for (int r = 0; r < 3; r++) out.append(cube[U], 3 * r, 3).append('\n');
        }
        System.out.print(out);
    }

    static void turnClockwise(int face) {
        // Read from a copy, so that no sticker is overwritten before it has moved.
        char[][] old = new char[6][];
        for (int f = 0; f < 6; f++) old[f] = cube[f].clone();

        for (int i = 0; i < 9; i++) cube[face][i] = old[face][FROM[i]];
        for (int s = 0; s < 4; s++) {
            int[] from = STRIPS[face][s];
            int[] to = STRIPS[face][(s + 1) % 4];
            for (int i = 1; i <= 3; i++) cube[to[0]][to[i]] = old[from[0]][from[i]];
        }
    }
}
