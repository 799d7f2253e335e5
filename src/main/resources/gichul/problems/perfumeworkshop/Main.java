import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

public class Main {
    static final int MAX_STRENGTH = 3000;
    static final int INFINITY = 1_000_000_000;

    static StreamTokenizer input = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    // The strengths of the scents in stock, by their numbers.
    static Map<Integer, Integer> stock = new HashMap<>();
    static int lastNumber;

    static int nextInt() throws IOException {
        input.nextToken();
        return (int) input.nval;
    }

    static void add(int strength) {
        lastNumber++;
        stock.put(lastNumber, strength);
    }

    static int discard(int number) {
        return stock.containsKey(number) ? stock.remove(number) : -1;
    }

    // fewest[sum] is the least number of portions that add up to exactly that sum.
    static int blend(int target) {
        int[] fewest = new int[target + 1];
        Arrays.fill(fewest, INFINITY);
        fewest[0] = 0;
        for (int strength : stock.values()) {
            // The loop goes upward, so a smaller sum may already use this scent. That allows any number of portions.
            for (int sum = strength; sum <= target; sum++) {
                fewest[sum] = Math.min(fewest[sum], fewest[sum - strength] + 1);
            }
        }
        return fewest[target] == INFINITY ? -1 : fewest[target];
    }

    // atLeast[s] is the number of scents whose strength is s or more.
    // For a given top and middle it counts the possible bases, so no third loop is needed.
    static long compose(int target) {
        int[] atLeast = new int[MAX_STRENGTH + 1];
        for (int strength : stock.values()) {
            atLeast[strength]++;
        }
        for (int strength = MAX_STRENGTH - 1; strength >= 0; strength--) {
            atLeast[strength] += atLeast[strength + 1];
        }
        int[] strengths = stock.values().stream().mapToInt(Integer::intValue).toArray();
        long triples = 0;
        for (int top : strengths) {
            for (int middle : strengths) {
                triples += atLeast[Math.max(0, target - top - middle)];
            }
        }
        return triples;
    }

    public static void main(String[] args) throws IOException {
        StringBuilder output = new StringBuilder();
        int commands = nextInt();
        for (int done = 0; done < commands; done++) {
            int code = nextInt();
            int value = nextInt();
            if (code == 1) {
                for (int read = 0; read < value; read++) {
                    add(nextInt());
                }
            } else if (code == 2) {
                add(value);
            } else if (code == 3) {
                output.append(discard(value)).append('\n');
            } else if (code == 4) {
                output.append(blend(value)).append('\n');
            } else {
                output.append(compose(value)).append('\n');
            }
        }
        System.out.print(output);
    }
}
