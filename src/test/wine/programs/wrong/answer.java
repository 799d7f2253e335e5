// 퇴사: 마지막 날부터 거꾸로 채운다.
import java.awt.Point;
import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        Point[] jobs = new Point[n];
        for (int i = 0; i < n; i++) jobs[i] = new Point(in.nextInt(), in.nextInt());
        int[] best = new int[n + 1];
        for (int i = n - 1; i >= 0; i--) {
            best[i] = best[i + 1];
            if (i + jobs[i].x < n) best[i] = Math.max(best[i], jobs[i].y + best[i + jobs[i].x]);
        }
        System.out.println(best[0]);
    }
}
