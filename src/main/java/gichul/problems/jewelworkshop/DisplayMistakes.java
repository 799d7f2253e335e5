package gichul.problems.jewelworkshop;

import gichul.description.Input;
import gichul.kit.MistakeList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToLongBiFunction;
import java.util.stream.Stream;

/** The typical ways to work out a display wrongly. */
final class DisplayMistakes {
    /** Two greedy orders: by the highest value per weight, and by the highest value. */
    static final List<Comparator<Jewel>> GREEDY_ORDERS = List.of(
            Comparator.comparingDouble(jewel -> (double) -jewel.value() / jewel.weight()),
            Comparator.comparingInt(jewel -> -jewel.value()));

    private DisplayMistakes() {}

    static void addTo(MistakeList<JewelWorkshop> mistakes) {
        mistakes.add("jewel-used-twice", displaying(DisplayMistakes::fromLightToHeavy));
        mistakes.addEach(
                "greedy-display",
                GREEDY_ORDERS.stream(),
                order -> displaying((stock, limit) -> greedy(stock, limit, order)));
        mistakes.addEach(
                "only-exact-weight",
                Stream.of(-1, 0),
                ifNone -> displaying((stock, limit) -> Math.max(ifNone, weighingExactly(stock, limit))));
        mistakes.add("limit-excluded", input -> new JewelWorkshop(input) {
            @Override
            long display(int limit) {
                return super.display(limit - 1);
            }
        });
        mistakes.add("empty-display-is-minus-one", input -> new JewelWorkshop(input) {
            @Override
            long display(int limit) {
                long best = super.display(limit);
                return best == 0 ? -1 : best;
            }
        });
        mistakes.add("table-not-cleared", input -> new JewelWorkshop(input) {
            final long[] best = new long[JewelCases.MAX_WEIGHT + 1];

            @Override
            long display(int limit) {
                stock.forEach(jewel -> offer(jewel, best, limit));
                return best[limit];
            }
        });
    }

    private static Function<Input, JewelWorkshop> displaying(ToLongBiFunction<List<Jewel>, Integer> value) {
        return input -> new JewelWorkshop(input) {
            @Override
            long display(int limit) {
                return value.applyAsLong(stock, limit);
            }
        };
    }

    private static long fromLightToHeavy(List<Jewel> stock, int limit) {
        long[] best = new long[limit + 1];
        for (Jewel jewel : stock) {
            for (int room = jewel.weight(); room <= limit; room++) {
                best[room] = Math.max(best[room], best[room - jewel.weight()] + jewel.value());
            }
        }
        return best[limit];
    }

    static long greedy(List<Jewel> stock, int limit, Comparator<Jewel> order) {
        long value = 0;
        int room = limit;
        for (Jewel jewel : stock.stream().sorted(order).toList()) {
            if (jewel.weight() <= room) {
                room -= jewel.weight();
                value += jewel.value();
            }
        }
        return value;
    }

    /** Returns a negative number if no set has that weight. */
    private static long weighingExactly(List<Jewel> stock, int weight) {
        long[] best = new long[weight + 1];
        Arrays.fill(best, 1, best.length, Long.MIN_VALUE);
        stock.forEach(jewel -> JewelWorkshop.offer(jewel, best, weight));
        return best[weight];
    }
}
