import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;

public class Main {
    static final int MOST_MOUNTAINS = 550_000;

    static StreamTokenizer input = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    // length[m] is the most mountains in a climb that ends on mountain m, counted from 1.
    static int[] length = new int[MOST_MOUNTAINS];
    // covered[m] is the height that was on top of the stack before mountain m was put on it.
    // Removing mountain m makes that height the top again.
    static int[] covered = new int[MOST_MOUNTAINS];
    static int mountains;

    // Stack k holds the heights of the mountains m with length[m] == k. The highest is at the bottom.
    // Only top[k] and bottom[k] are stored. The top of an empty stack is 0.
    static int[] top = new int[MOST_MOUNTAINS];
    static int[] bottom = new int[MOST_MOUNTAINS];
    static int longest;

    static int nextInt() throws IOException {
        input.nextToken();
        return (int) input.nval;
    }

    // The tops rise with k, so a binary search finds the first stack whose top is at least this height.
    static int firstTopNotBelow(int height) {
        int low = 1;
        int high = longest + 1;
        while (low < high) {
            int middle = (low + high) / 2;
            if (top[middle] >= height) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }

    static void add(int height) {
        int stack = firstTopNotBelow(height);
        if (stack > longest) {
            longest = stack;
            bottom[stack] = height;
        }
        mountains++;
        length[mountains] = stack;
        covered[mountains] = top[stack];
        top[stack] = height;
    }

    static void remove() {
        int stack = length[mountains];
        top[stack] = covered[mountains];
        mountains--;
        if (top[stack] == 0) {
            longest--;
        }
    }

    // The best game climbs to the cable car, rides, and then makes the longest climb of all.
    // Each of the two climbs has one step fewer than it has mountains, and the ride is one more move.
    static long score(int cableCar) {
        return (length[cableCar] + longest - 1) * 1_000_000L + bottom[longest];
    }

    public static void main(String[] args) throws IOException {
        StringBuilder output = new StringBuilder();
        for (int commands = nextInt(); commands > 0; commands--) {
            int code = nextInt();
            if (code == 100) {
                for (int unread = nextInt(); unread > 0; unread--) {
                    add(nextInt());
                }
            } else if (code == 200) {
                add(nextInt());
            } else if (code == 300) {
                remove();
            } else {
                output.append(score(nextInt())).append('\n');
            }
        }
        System.out.print(output);
    }
}
