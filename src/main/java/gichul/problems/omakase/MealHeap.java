package gichul.problems.omakase;

import gichul.description.Command;
import gichul.kit.stream.StreamSolver;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Solves Omakase without turning the belt. Once a plate and its guest are both there, the time of that meal goes into a
 * heap.
 */
final class MealHeap implements StreamSolver {
    /** The guest and the waiting plates that share one name. */
    private static final class Order {
        final List<Arrival> waiting = new ArrayList<>();

        @Nullable
        Arrival guest;

        long toEat;
    }

    private record Meal(long time, Order order) implements Comparable<Meal> {
        @Override
        public int compareTo(Meal other) {
            return Long.compare(time, other.time);
        }
    }

    private final long length;
    private final Map<String, Order> orders = new HashMap<>();
    private final PriorityQueue<Meal> meals = new PriorityQueue<>();
    private int guests;
    private int plates;

    MealHeap(long length) {
        this.length = length;
    }

    @Override
    public void obey(Command command, Consumer<Object> output) {
        if (command.is("300")) {
            eatUntil(command.value("t"));
            output.accept(guests + " " + plates);
            return;
        }
        Order order = orders.computeIfAbsent(command.word("name"), unseen -> new Order());
        if (command.is("100")) {
            plates++;
            order.waiting.add(Arrival.of(command));
        } else {
            guests++;
            order.guest = Arrival.of(command);
            order.toEat = command.value("n");
        }
        if (order.guest != null) {
            for (Arrival plate : order.waiting) {
                meals.add(new Meal(plate.eatenBy(order.guest, length), order));
            }
            order.waiting.clear();
        }
    }

    private void eatUntil(long now) {
        while (!meals.isEmpty() && meals.element().time() <= now) {
            plates--;
            if (--meals.remove().order().toEat == 0) {
                guests--;
            }
        }
    }
}
