package gichul.problems.tourpackages;

import gichul.description.Command;
import gichul.kit.stream.StreamSolver;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.function.Consumer;

/**
 * Solves Tour Packages with Dijkstra's method, and a heap of the packages that can be sold. The distances and the heap
 * are built again when the start city changes.
 */
final class ProfitHeap implements StreamSolver {
    /**
     * A heap entry: a city with its distance as the key, or a package with minus its profit. The smallest key comes
     * first, and then the smallest number.
     */
    private record Entry(int key, int number) implements Comparable<Entry> {
        @Override
        public int compareTo(Entry other) {
            return key != other.key ? Integer.compare(key, other.key) : Integer.compare(number, other.number);
        }
    }

    private final Map<Integer, Tour> listed = new HashMap<>();
    private final PriorityQueue<Entry> offers = new PriorityQueue<>();
    private List<List<Road>> leaving = List.of();
    private int[] distance = {};

    @Override
    public void obey(Command command, Consumer<Object> output) {
        switch (command.code()) {
            case "100" -> {
                leaving = Road.byCity(Road.bothWays(Road.allOf(command)), command.number("n"));
                startFrom(0);
            }
            case "200" -> {
                Tour tour = Tour.of(command);
                listed.put(tour.id(), tour);
                offer(tour);
            }
            case "300" -> listed.remove(command.number("id"));
            case "400" -> output.accept(sell());
            default -> startFrom(command.number("s"));
        }
    }

    int distanceTo(int city) {
        return distance[city];
    }

    private void offer(Tour tour) {
        if (distance[tour.dest()] <= tour.revenue()) {
            offers.add(new Entry(distance[tour.dest()] - tour.revenue(), tour.id()));
        }
    }

    /** A cancelled package stays in the heap until it comes to the top. */
    private int sell() {
        while (!offers.isEmpty()) {
            int id = offers.remove().number();
            if (listed.remove(id) != null) {
                return id;
            }
        }
        return -1;
    }

    private void startFrom(int start) {
        distance = new int[leaving.size()];
        Arrays.fill(distance, Tour.NO_ROUTE);
        PriorityQueue<Entry> reached = new PriorityQueue<>(List.of(new Entry(0, start)));
        while (!reached.isEmpty()) {
            Entry nearest = reached.remove();
            if (distance[nearest.number()] == Tour.NO_ROUTE) {
                distance[nearest.number()] = nearest.key();
                for (Road way : leaving.get(nearest.number())) {
                    if (distance[way.to()] == Tour.NO_ROUTE) {
                        reached.add(new Entry(nearest.key() + way.length(), way.to()));
                    }
                }
            }
        }
        offers.clear();
        listed.values().forEach(this::offer);
    }
}
