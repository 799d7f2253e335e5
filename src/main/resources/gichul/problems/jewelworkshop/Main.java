import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

public class Main {
    static class Jewel {
        int weight;
        int value;
    }

    static StreamTokenizer input = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
    static Map<Integer, Jewel> stock = new HashMap<>();
    static int lastNumber;

    // The weights are also kept in sorted order, so counting the pairs needs no sort.
    static List<Integer> weights = new ArrayList<>();

    static int nextInt() throws IOException {
        input.nextToken();
        return (int) input.nval;
    }

    static void readJewel() throws IOException {
        Jewel jewel = new Jewel();
        jewel.weight = nextInt();
        jewel.value = nextInt();
        lastNumber++;
        stock.put(lastNumber, jewel);
        weights.add(jewel.weight);
    }

    static int sell(int number) {
        Jewel jewel = stock.remove(number);
        if (jewel == null) {
            return -1;
        }
        // Integer.valueOf makes remove look for this value. A plain int would be used as an index.
        weights.remove(Integer.valueOf(jewel.weight));
        return jewel.value;
    }

    // This is a 0/1 knapsack. best[room] is the greatest value of a set of the jewels so far that weighs at most room.
    static int display(int limit) {
        int[] best = new int[limit + 1];
        for (Jewel jewel : stock.values()) {
            // room goes downward, so best[room - weight] does not hold this jewel yet, and no jewel is used twice.
            for (int room = limit; room >= jewel.weight; room--) {
                best[room] = Math.max(best[room], best[room - jewel.weight] + jewel.value);
            }
        }
        return best[limit];
    }

    // The jewels at the indices left to right - 1 are close enough in weight to pair with the one at right.
    static int countPairs(int gap) {
        int pairs = 0;
        int left = 0;
        for (int right = 0; right < weights.size(); right++) {
            while (weights.get(right) - weights.get(left) > gap) {
                left++;
            }
            pairs += right - left;
        }
        return pairs;
    }

    public static void main(String[] args) throws IOException {
        StringBuilder output = new StringBuilder();
        int commands = nextInt();
        for (int done = 0; done < commands; done++) {
            int code = nextInt();
            if (code == 1 || code == 2) {
                int count = code == 1 ? nextInt() : 1;
                for (int read = 0; read < count; read++) {
                    readJewel();
                }
                Collections.sort(weights);
            } else if (code == 3) {
                output.append(sell(nextInt())).append('\n');
            } else if (code == 4) {
                output.append(display(nextInt())).append('\n');
            } else {
                output.append(countPairs(nextInt())).append('\n');
            }
        }
        System.out.print(output);
    }
}
