package gichul.runner.harness;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStreamWriter;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Scanner;
import java.util.StringTokenizer;
import java.util.TreeSet;

/** Uses the classes that solutions use, so that a JVM which runs it can list them for an archive. */
public final class Typical {
    private Typical() {}

    public static void main(String[] arguments) throws IOException {
        byte[] input = "3 1 2\n".getBytes(UTF_8);
        Scanner scanner = new Scanner(new ByteArrayInputStream(input), UTF_8);
        List<Integer> numbers = new ArrayList<>(List.of(scanner.nextInt(), Integer.parseInt(scanner.next())));
        String line = new BufferedReader(new InputStreamReader(new ByteArrayInputStream(input), UTF_8)).readLine();
        numbers.add(new StringTokenizer(line).countTokens());
        numbers.add(
                Arrays.stream(line.split(" ", -1)).mapToInt(Integer::parseInt).sum());
        Collections.sort(numbers, (a, b) -> Integer.compare(b, a));
        numbers.sort(Comparator.comparingInt(number -> -number));
        BufferedWriter out = new BufferedWriter(new OutputStreamWriter(System.out, UTF_8));
        out.write(List.of(new PriorityQueue<>(numbers), new ArrayDeque<>(numbers), new TreeSet<>(numbers))
                .toString());
        out.flush();
        System.out.printf("%d%n", numbers.size());
    }
}
