package gichul.problems.perfumeworkshop;

import gichul.description.Command;
import gichul.description.Input;
import gichul.kit.stream.StreamSimulation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * Perfume Workshop as its rules read, with one list of scents. A composition tries every triple of scents. There are
 * too many blends to try, so a blend fills a table of the fewest portions for each sum.
 */
class PerfumeWorkshop extends StreamSimulation {
    /** Marks a sum that cannot be made. It is small enough that adding 1 does not overflow. */
    static final int NEVER = 1_000_000_000;

    final List<Scent> stock = new ArrayList<>();
    final List<Scent> discarded = new ArrayList<>();

    /** A scent for each portion, if the latest command was a blend. */
    final List<Scent> portions = new ArrayList<>();

    /** For each scent, the triples that have it on top, if the latest command was a composition. */
    final List<Integer> triplesByTop = new ArrayList<>();

    int firstScents;

    PerfumeWorkshop(Input input) {
        super(input);
    }

    @Override
    protected void obey(Command command) {
        portions.clear();
        triplesByTop.clear();
        switch (command.code()) {
            case "1" -> {
                for (int strength : command.numbers("S")) {
                    stock.add(new Scent(++firstScents, strength));
                }
                phase("set-up", firstScents);
            }
            case "2" -> {
                Scent scent = new Scent(nextNumber(), command.number("v"));
                add(scent);
                phase("add", scent.number(), scent.strength());
            }
            case "3" -> {
                int strength = discard(command.number("idx"));
                print(strength);
                phase(strength < 0 ? "not-in-stock" : "discard", command.number("idx"), strength);
            }
            case "4" -> {
                int fewest = blend(command.number("K"));
                print(fewest);
                List<Integer> strengths = portions.stream().map(Scent::strength).toList();
                phase(fewest < 0 ? "no-blend" : "blend", command.number("K"), fewest, strengths);
            }
            default -> {
                long triples = compose(command.number("K"));
                print(triples);
                phase("compose", command.number("K"), triples);
            }
        }
    }

    int nextNumber() {
        return stock.size() + discarded.size() + 1;
    }

    void add(Scent scent) {
        stock.add(scent);
    }

    /** Returns the strength of the discarded scent, or -1 if no scent in stock has this number. */
    int discard(int number) {
        Optional<Scent> scent = numbered(number, stock);
        if (scent.isEmpty()) {
            return -1;
        }
        stock.remove(scent.get());
        discarded.add(scent.get());
        return scent.get().strength();
    }

    static Optional<Scent> numbered(int number, List<Scent> scents) {
        return scents.stream().filter(scent -> scent.number() == number).findFirst();
    }

    List<Scent> forBlend() {
        return stock;
    }

    int blend(int target) {
        List<Scent> scents = forBlend();
        int[] fewest = emptyTable(target);
        scents.forEach(scent -> offer(scent, fewest, target));
        if (fewest[target] == NEVER) {
            return -1;
        }
        int left = target;
        for (Scent scent : scents) {
            while (scent.strength() <= left && fewest[left - scent.strength()] == fewest[left] - 1) {
                portions.add(scent);
                left -= scent.strength();
            }
        }
        return fewest[target];
    }

    static int[] emptyTable(int target) {
        int[] fewest = new int[target + 1];
        Arrays.fill(fewest, 1, fewest.length, NEVER);
        return fewest;
    }

    /** Lets the scent lower the fewest portions for each sum. */
    static void offer(Scent scent, int[] fewest, int target) {
        for (int sum = scent.strength(); sum <= target; sum++) {
            fewest[sum] = Math.min(fewest[sum], fewest[sum - scent.strength()] + 1);
        }
    }

    List<Scent> forComposition() {
        return stock;
    }

    long compose(int least) {
        int[] strengths = forComposition().stream().mapToInt(Scent::strength).toArray();
        long triples = 0;
        for (int top : strengths) {
            int found = 0;
            for (int middle : strengths) {
                for (int base : strengths) {
                    found += top + middle + base >= least ? 1 : 0;
                }
            }
            triplesByTop.add(found);
            triples += found;
        }
        return triples;
    }
}
