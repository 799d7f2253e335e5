import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

public class Main {
    // A cleaned cell needs a code of its own: the robot may back over it, unlike a wall.
    static final int DIRTY = 0, WALL = 1, CLEAN = 2;

    // The input's order: north, east, south, west.
    static final int[] DR = {-1, 0, 1, 0};
    static final int[] DC = {0, 1, 0, -1};

    static int[][] room;

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer line = new StringTokenizer(in.readLine());
        int rows = Integer.parseInt(line.nextToken());
        int cols = Integer.parseInt(line.nextToken());
        line = new StringTokenizer(in.readLine());
        int r = Integer.parseInt(line.nextToken());
        int c = Integer.parseInt(line.nextToken());
        int d = Integer.parseInt(line.nextToken());
        room = new int[rows][cols];
        for (int i = 0; i < rows; i++) {
            line = new StringTokenizer(in.readLine());
            for (int j = 0; j < cols; j++) {
                room[i][j] = Integer.parseInt(line.nextToken());
            }
        }
        System.out.println(clean(r, c, d));
    }

    // The border is all wall, so no index can leave the room.
    static int clean(int r, int c, int d) {
        int cleaned = 0;
        while (true) {
            if (room[r][c] == DIRTY) {
                room[r][c] = CLEAN;
                cleaned++;
            }
            if (hasDirtBeside(r, c)) {
                // This is a left turn. It adds 3 because d - 1 could be negative.
                d = (d + 3) % 4;
                if (room[r + DR[d]][c + DC[d]] == DIRTY) {
                    r += DR[d];
                    c += DC[d];
                }
            } else {
                r -= DR[d];
                c -= DC[d];
                if (room[r][c] == WALL) return cleaned;
            }
        }
    }

    static boolean hasDirtBeside(int r, int c) {
        for (int d = 0; d < 4; d++) {
            if (room[r + DR[d]][c + DC[d]] == DIRTY) return true;
        }
        return false;
    }
}
