import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;

public class Main {
    static final int FARTHEST = 1_000_000_000;

    static StreamTokenizer input = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
    // A nest's number is its index. A demolished nest stays in the arrays, so the other nests keep their indices.
    static int[] place;
    static boolean[] demolished;
    static int newest;

    static int nextInt() throws IOException {
        input.nextToken();
        return (int) input.nval;
    }

    static void readVillage(int commands) throws IOException {
        newest = nextInt();
        place = new int[newest + commands];
        demolished = new boolean[place.length];
        for (int nest = 1; nest <= newest; nest++) {
            place[nest] = nextInt();
        }
    }

    // Goes from left to right, and starts a new ant on each nest that the previous ant cannot reach in this time.
    static int antsNeeded(int time) {
        int ants = 0;
        int reach = 0;
        for (int nest = 1; nest <= newest; nest++) {
            if (!demolished[nest] && place[nest] > reach) {
                ants++;
                reach = place[nest] + time;
            }
        }
        return ants;
    }

    // More time never needs more ants, so a binary search finds the least time that is enough.
    static int leastTime(int ants) {
        int low = 0;
        int high = FARTHEST;
        while (low < high) {
            int middle = (low + high) / 2;
            if (antsNeeded(middle) <= ants) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }

    public static void main(String[] args) throws IOException {
        StringBuilder output = new StringBuilder();
        int commands = nextInt();
        for (int done = 0; done < commands; done++) {
            int code = nextInt();
            if (code == 100) {
                readVillage(commands);
            } else if (code == 200) {
                newest++;
                place[newest] = nextInt();
            } else if (code == 300) {
                demolished[nextInt()] = true;
            } else {
                output.append(leastTime(nextInt())).append('\n');
            }
        }
        System.out.print(output);
    }
}
