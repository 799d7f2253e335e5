package gichul.problems.jewelworkshop;

import gichul.description.Command;
import gichul.description.Input;
import gichul.description.Table;
import gichul.kit.stream.StreamSimulation;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Jewel Workshop as its rules read, with one list of jewels. A pairing tries every two jewels. A display cannot try
 * every set, so it fills a knapsack table.
 */
class JewelWorkshop extends StreamSimulation {
    final List<Jewel> stock = new ArrayList<>();
    final List<Jewel> sold = new ArrayList<>();

    /** The best set, if the latest command was a display. */
    final List<Jewel> displayed = new ArrayList<>();

    /** For each jewel's number, how many later jewels it pairs with, if the latest command was a pairing. */
    final Map<Integer, Integer> partners = new LinkedHashMap<>();

    int firstJewels;

    JewelWorkshop(Input input) {
        super(input);
    }

    @Override
    protected void obey(Command command) {
        displayed.clear();
        partners.clear();
        switch (command.code()) {
            case "1" -> setUp(command.table("jewels"));
            case "2" -> {
                Jewel jewel = new Jewel(nextNumber(), command.number("w"), command.number("v"));
                add(jewel);
                phase("add", jewel.number(), jewel.weight(), jewel.value());
            }
            case "3" -> {
                int value = sell(command.number("idx"));
                print(value);
                phase(value < 0 ? "not-in-stock" : "sell", command.number("idx"), value);
            }
            case "4" -> {
                long value = display(command.number("W"));
                print(value);
                List<Integer> numbers = displayed.stream().map(Jewel::number).toList();
                phase(value == 0 ? "nothing-fits" : "display", command.number("W"), numbers, displayedWeight(), value);
            }
            default -> {
                long pairs = pairs(command.number("D"));
                print(pairs);
                phase("pair", command.number("D"), pairs);
            }
        }
    }

    private void setUp(Table jewels) {
        firstJewels = jewels.rows();
        for (int row = 0; row < firstJewels; row++) {
            stock.add(new Jewel(row + 1, jewels.getInt(row, 0), jewels.getInt(row, 1)));
        }
        phase("set-up", firstJewels);
    }

    int nextNumber() {
        return stock.size() + sold.size() + 1;
    }

    void add(Jewel jewel) {
        stock.add(jewel);
    }

    /** Returns the value of the sold jewel, or -1 if it is not in stock. */
    int sell(int number) {
        Optional<Jewel> jewel = numbered(number, stock);
        if (jewel.isEmpty()) {
            return -1;
        }
        stock.remove(jewel.get());
        sold.add(jewel.get());
        return jewel.get().value();
    }

    static Optional<Jewel> numbered(int number, List<Jewel> jewels) {
        return jewels.stream().filter(jewel -> jewel.number() == number).findFirst();
    }

    List<Jewel> forDisplay() {
        return stock;
    }

    long display(int limit) {
        List<Jewel> jewels = forDisplay();
        long[] best = new long[limit + 1];
        List<BitSet> takenAt = new ArrayList<>();
        for (Jewel jewel : jewels) {
            takenAt.add(offer(jewel, best, limit));
        }
        int room = limit;
        for (int index = jewels.size() - 1; index >= 0; index--) {
            if (takenAt.get(index).get(room)) {
                displayed.add(0, jewels.get(index));
                room -= jewels.get(index).weight();
            }
        }
        return best[limit];
    }

    /** Lets the jewel improve the best value for each weight, and returns the weights at which it did. */
    static BitSet offer(Jewel jewel, long[] best, int limit) {
        BitSet taken = new BitSet();
        for (int room = limit; room >= jewel.weight(); room--) {
            if (best[room - jewel.weight()] + jewel.value() > best[room]) {
                best[room] = best[room - jewel.weight()] + jewel.value();
                taken.set(room);
            }
        }
        return taken;
    }

    final int displayedWeight() {
        return displayed.stream().mapToInt(Jewel::weight).sum();
    }

    List<Jewel> forPairs() {
        return stock;
    }

    long pairs(int gap) {
        List<Jewel> jewels = forPairs();
        long pairs = 0;
        for (int one = 0; one < jewels.size(); one++) {
            int found = 0;
            for (int other = one + 1; other < jewels.size(); other++) {
                if (Math.abs(jewels.get(one).weight() - jewels.get(other).weight()) <= gap) {
                    found++;
                }
            }
            partners.put(jewels.get(one).number(), found);
            pairs += found;
        }
        return pairs;
    }
}
