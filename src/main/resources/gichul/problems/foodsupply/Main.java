import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;
import java.util.Arrays;

public class Main {
    static final int MAX_NEWCOMERS = 1000;

    static StreamTokenizer input = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    // kept holds each house's stock minus the total of all raises, so a raise changes only that total.
    // The numbers are sorted, with the smallest first.
    static long[] kept;
    static int houses;
    static long totalRaise;

    // sumOfFirst[k] is the sum of the first k kept numbers.
    static long[] sumOfFirst;

    // The tokenizer reads a double, which holds every whole number up to 10^15 exactly.
    static long nextLong() throws IOException {
        input.nextToken();
        return (long) input.nval;
    }

    static void buildSums() {
        for (int house = 0; house < houses; house++) {
            sumOfFirst[house + 1] = sumOfFirst[house] + kept[house];
        }
    }

    static void readHouses() throws IOException {
        houses = (int) nextLong();
        kept = new long[houses + MAX_NEWCOMERS];
        sumOfFirst = new long[kept.length + 1];
        for (int house = 0; house < houses; house++) {
            kept[house] = nextLong();
        }
        Arrays.sort(kept, 0, houses);
        buildSums();
    }

    // Inserts the new house in sorted order. Few houses move in, so there is time to build all the sums again.
    static void moveIn(long stock) {
        long number = stock - totalRaise;
        int place = houses;
        while (place > 0 && kept[place - 1] > number) {
            kept[place] = kept[place - 1];
            place--;
        }
        kept[place] = number;
        houses++;
        buildSums();
    }

    // Returns the food that is needed to bring the k smallest stocks up to the largest of those k.
    static long cost(int k) {
        return k * kept[k - 1] - sumOfFirst[k];
    }

    // A binary search finds how many of the poorest houses the food can bring to the same stock.
    // Those houses then share the rest of the food equally.
    static long winter(long food) {
        int low = 1;
        int high = houses;
        while (low < high) {
            int middle = (low + high + 1) / 2;
            if (cost(middle) <= food) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        long leftOver = food - cost(low);
        return kept[low - 1] + totalRaise + leftOver / low;
    }

    public static void main(String[] args) throws IOException {
        StringBuilder output = new StringBuilder();
        long commands = nextLong();
        for (int done = 0; done < commands; done++) {
            long code = nextLong();
            if (code == 100) {
                readHouses();
            } else if (code == 200) {
                moveIn(nextLong());
            } else if (code == 300) {
                totalRaise += nextLong();
            } else {
                output.append(winter(nextLong())).append('\n');
            }
        }
        System.out.print(output);
    }
}
