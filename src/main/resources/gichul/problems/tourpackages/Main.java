import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;

public class Main {
    static final int INFINITY = 1_000_000_000;

    // A Way is either one road to a city, or a whole route from the start to that city.
    static class Way {
        int city;
        int length;

        Way(int city, int length) {
            this.city = city;
            this.length = length;
        }
    }

    static class Tour implements Comparable<Tour> {
        int id;
        int revenue;
        int dest;
        int profit;

        @Override
        public int compareTo(Tour other) {
            if (profit != other.profit) {
                return other.profit - profit;
            }
            return id - other.id;
        }
    }

    static StreamTokenizer input = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
    static List<List<Way>> roadsFrom = new ArrayList<>();
    static int[] distance;
    static Map<Integer, Tour> listed = new HashMap<>();
    static PriorityQueue<Tour> sellable = new PriorityQueue<>();

    static int nextInt() throws IOException {
        input.nextToken();
        return (int) input.nval;
    }

    static void readMap() throws IOException {
        int cities = nextInt();
        int roads = nextInt();
        for (int city = 0; city < cities; city++) {
            roadsFrom.add(new ArrayList<>());
        }
        for (int road = 0; road < roads; road++) {
            int one = nextInt();
            int other = nextInt();
            int length = nextInt();
            roadsFrom.get(one).add(new Way(other, length));
            roadsFrom.get(other).add(new Way(one, length));
        }
    }

    static void dijkstra(int start) {
        distance = new int[roadsFrom.size()];
        Arrays.fill(distance, INFINITY);
        distance[start] = 0;
        PriorityQueue<Way> routes = new PriorityQueue<>((one, other) -> one.length - other.length);
        routes.add(new Way(start, 0));
        while (!routes.isEmpty()) {
            Way route = routes.poll();
            // Skip an old heap entry: a shorter route to this city has been found since it was added.
            if (route.length > distance[route.city]) {
                continue;
            }
            for (Way road : roadsFrom.get(route.city)) {
                int length = route.length + road.length;
                if (length < distance[road.city]) {
                    distance[road.city] = length;
                    routes.add(new Way(road.city, length));
                }
            }
        }
    }

    // A package that cannot be sold stays listed, and is offered again when the start moves.
    static void offer(Tour tour) {
        tour.profit = tour.revenue - distance[tour.dest];
        if (tour.profit >= 0) {
            sellable.add(tour);
        }
    }

    // A cancelled package is still in the heap, and is thrown away here.
    static int sell() {
        while (!sellable.isEmpty()) {
            Tour best = sellable.poll();
            if (listed.containsKey(best.id)) {
                listed.remove(best.id);
                return best.id;
            }
        }
        return -1;
    }

    static void startFrom(int city) {
        dijkstra(city);
        sellable.clear();
        for (Tour tour : listed.values()) {
            offer(tour);
        }
    }

    public static void main(String[] args) throws IOException {
        StringBuilder output = new StringBuilder();
        int commands = nextInt();
        for (int done = 0; done < commands; done++) {
            int code = nextInt();
            if (code == 100) {
                readMap();
                startFrom(0);
            } else if (code == 200) {
                Tour tour = new Tour();
                tour.id = nextInt();
                tour.revenue = nextInt();
                tour.dest = nextInt();
                listed.put(tour.id, tour);
                offer(tour);
            } else if (code == 300) {
                listed.remove(nextInt());
            } else if (code == 400) {
                output.append(sell()).append('\n');
            } else {
                startFrom(nextInt());
            }
        }
        System.out.print(output);
    }
}
