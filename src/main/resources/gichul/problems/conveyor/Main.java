import java.util.Scanner;

public class Main {
    static int[] durability;
    static int worn; // How many slots have durability 0.

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        int k = in.nextInt();
        durability = new int[2 * n];
        for (int i = 0; i < 2 * n; i++) {
            durability[i] = in.nextInt();
        }
        // Robots get on at index 0 and off at index n - 1, so they are only ever on the upper half.
        boolean[] robot = new boolean[n];
        int round = 0;
        while (worn < k) {
            round++;

            // The belt turns. A robot that reaches index n - 1 gets off at once, here and after the walk.
            int last = durability[2 * n - 1];
            for (int i = 2 * n - 1; i > 0; i--) durability[i] = durability[i - 1];
            durability[0] = last;
            for (int i = n - 1; i > 0; i--) robot[i] = robot[i - 1];
            robot[0] = false;
            robot[n - 1] = false;

            // The robots walk from the oldest to the newest, and the oldest has the largest index.
            for (int i = n - 2; i >= 0; i--) {
                if (robot[i] && !robot[i + 1] && durability[i + 1] > 0) {
                    robot[i] = false;
                    robot[i + 1] = true;
                    wear(i + 1);
                }
            }
            robot[n - 1] = false;

            if (durability[0] > 0) {
                robot[0] = true;
                wear(0);
            }
        }
        System.out.println(round);
    }

    static void wear(int i) {
        durability[i]--;
        if (durability[i] == 0) worn++;
    }
}
