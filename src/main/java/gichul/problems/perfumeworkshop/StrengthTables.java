package gichul.problems.perfumeworkshop;

import gichul.description.Command;
import gichul.kit.stream.StreamSolver;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;

/**
 * Solves Perfume Workshop with a table of the fewest portions for each blend, and one of how many scents are strong
 * enough for each composition.
 */
final class StrengthTables implements StreamSolver {
    /** The strengths of the scents in stock, by their numbers. */
    final Map<Integer, Integer> stock = new LinkedHashMap<>();

    int numbersGiven;

    @Override
    public void obey(Command command, Consumer<Object> output) {
        switch (command.code()) {
            case "1" -> Arrays.stream(command.numbers("S")).forEach(this::add);
            case "2" -> add(command.number("v"));
            case "3" -> {
                Integer strength = stock.remove(command.number("idx"));
                output.accept(strength == null ? -1 : strength);
            }
            case "4" -> output.accept(blend(command.number("K")));
            default -> output.accept(compose(command.number("K")));
        }
    }

    private void add(int strength) {
        stock.put(++numbersGiven, strength);
    }

    /** The sums go from low to high, so a lower sum may already use this scent. That lets it be used many times. */
    private int blend(int target) {
        int never = target + 1;
        int[] fewest = new int[target + 1];
        Arrays.fill(fewest, 1, fewest.length, never);
        for (int strength : stock.values()) {
            for (int sum = strength; sum <= target; sum++) {
                fewest[sum] = Math.min(fewest[sum], fewest[sum - strength] + 1);
            }
        }
        return fewest[target] == never ? -1 : fewest[target];
    }

    private long compose(int least) {
        int[] strengths = stock.values().stream().mapToInt(strength -> strength).toArray();
        int[] atLeast = new int[least + 1];
        for (int strength : strengths) {
            atLeast[Math.min(strength, least)]++;
        }
        for (int strength = least - 1; strength >= 0; strength--) {
            atLeast[strength] += atLeast[strength + 1];
        }
        long triples = 0;
        for (int top : strengths) {
            for (int middle : strengths) {
                triples += atLeast[Math.max(0, least - top - middle)];
            }
        }
        return triples;
    }
}
