import java.util.Scanner;

public class Main {
    static final int[] DR = {-1, 1, 0, 0};
    static final int[] DC = {0, 0, -1, 1};
    static final int[] SCORE = {0, 1, 10, 100, 1000};

    static int n;
    static int[][] room;
    // likes[a][b] says whether student a likes student b.
    static boolean[][] likes;

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        room = new int[n][n];
        likes = new boolean[n * n + 1][n * n + 1];
        for (int i = 0; i < n * n; i++) {
            int student = in.nextInt();
            for (int j = 0; j < 4; j++) likes[student][in.nextInt()] = true;
            seat(student);
        }

        int total = 0;
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) total += SCORE[likedAround(room[r][c], r, c)];
        }
        System.out.println(total);
    }

    // The best counts start at -1, so a seat with no liked and no free neighbours can still be chosen.
    // Only a strictly better seat replaces the best, so a tie goes to the smallest row and column.
    static void seat(int student) {
        int bestLiked = -1, bestFree = -1, bestRow = -1, bestCol = -1;
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                if (room[r][c] != 0) continue;
                int liked = likedAround(student, r, c);
                int free = freeAround(r, c);
                if (liked > bestLiked || (liked == bestLiked && free > bestFree)) {
                    bestLiked = liked;
                    bestFree = free;
                    bestRow = r;
                    bestCol = c;
                }
            }
        }
        room[bestRow][bestCol] = student;
    }

    static int likedAround(int student, int r, int c) {
        int count = 0;
        for (int d = 0; d < 4; d++) {
            if (inside(r + DR[d], c + DC[d]) && likes[student][room[r + DR[d]][c + DC[d]]]) count++;
        }
        return count;
    }

    static int freeAround(int r, int c) {
        int count = 0;
        for (int d = 0; d < 4; d++) {
            if (inside(r + DR[d], c + DC[d]) && room[r + DR[d]][c + DC[d]] == 0) count++;
        }
        return count;
    }

    static boolean inside(int r, int c) {
        return r >= 0 && r < n && c >= 0 && c < n;
    }
}
