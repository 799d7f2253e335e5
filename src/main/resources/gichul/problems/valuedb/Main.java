import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.StringTokenizer;

public class Main {
    // values holds every value that any command inserts, in sorted order. The index of a value is called its place.
    static int[] values;
    static String[] nameAt;
    static Map<String, Integer> placeByName = new HashMap<>();

    // counts and sums are segment trees: each node holds the number of rows below it, and the sum of their values.
    // The root is node 1, and a node's children are 2 * node and 2 * node + 1. The leaf of place p is node leaves + p.
    static int leaves = 1;
    static int[] counts;
    static long[] sums;

    // Adds the row at this place if rows is 1, and removes it if rows is -1.
    static void addToTrees(int place, int rows) {
        for (int node = leaves + place; node >= 1; node /= 2) {
            counts[node] += rows;
            sums[node] += (long) rows * values[place];
        }
    }

    static int insert(String name, int value) {
        int place = Arrays.binarySearch(values, value);
        if (placeByName.containsKey(name) || nameAt[place] != null) {
            return 0;
        }
        placeByName.put(name, place);
        nameAt[place] = name;
        addToTrees(place, 1);
        return 1;
    }

    static int delete(String name) {
        Integer place = placeByName.remove(name);
        if (place == null) {
            return 0;
        }
        nameAt[place] = null;
        addToTrees(place, -1);
        return values[place];
    }

    // Goes down from the root. If the left child has too few rows, skips those rows and goes to the right child.
    static String rank(int k) {
        if (k > counts[1]) {
            return "None";
        }
        int node = 1;
        while (node < leaves) {
            node *= 2;
            if (counts[node] < k) {
                k -= counts[node];
                node++;
            }
        }
        return nameAt[node - leaves];
    }

    // Goes up from the leaf of the first value above the limit.
    // An odd node is a right child, so all the values below its left sibling are within the limit, and are added.
    static long sum(int limit) {
        int found = Arrays.binarySearch(values, limit);
        // If the limit is not in the array, binarySearch returns -(the index where it would go) - 1.
        int firstAbove = found >= 0 ? found + 1 : -found - 1;
        long total = 0;
        for (int node = leaves + firstAbove; node > 1; node /= 2) {
            if (node % 2 == 1) {
                total += sums[node - 1];
            }
        }
        return total;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        // All the commands are read first, because the trees must know every value beforehand.
        String[] lines = new String[Integer.parseInt(reader.readLine().trim())];
        for (int index = 0; index < lines.length; index++) {
            lines[index] = reader.readLine().trim();
        }
        values = Arrays.stream(lines)
                .filter(line -> line.startsWith("insert"))
                .mapToInt(line -> Integer.parseInt(line.substring(line.lastIndexOf(' ') + 1)))
                .sorted()
                .distinct()
                .toArray();
        nameAt = new String[values.length];
        // A sum may start from the leaf after the last value, so there must be more leaves than values.
        while (leaves <= values.length) {
            leaves *= 2;
        }
        counts = new int[2 * leaves];
        sums = new long[2 * leaves];

        StringBuilder output = new StringBuilder();
        for (String line : lines) {
            StringTokenizer words = new StringTokenizer(line);
            String code = words.nextToken();
            if (code.equals("init")) {
                // The loop runs over a copy of the names, because delete changes the map.
                for (String name : new ArrayList<>(placeByName.keySet())) {
                    delete(name);
                }
                continue;
            }
            String word = words.nextToken();
            if (code.equals("insert")) {
                output.append(insert(word, Integer.parseInt(words.nextToken())));
            } else if (code.equals("delete")) {
                output.append(delete(word));
            } else if (code.equals("rank")) {
                output.append(rank(Integer.parseInt(word)));
            } else {
                output.append(sum(Integer.parseInt(word)));
            }
            output.append('\n');
        }
        System.out.print(output);
    }
}
