package gichul.problems.tourpackages;

import gichul.description.Input;
import gichul.kit.MistakeList;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;

/** The typical ways to get the distances of Tour Packages wrong. */
final class RoadMistakes {
    private RoadMistakes() {}

    static void addTo(MistakeList<TourPackages> mistakes) {
        mistakes.add("one-way-roads", measuring(agency -> agency.shortestOver(agency.roads)));
        mistakes.add(
                "parallel-road-lost",
                measuring(agency -> agency.shortestOver(oneForEachPair(agency.roads, (first, later) -> later))),
                measuring(agency -> agency.shortestOver(oneForEachPair(agency.roads, (first, later) -> first))));
        mistakes.add("loop-is-a-cost", measuring(RoadMistakes::withTheLoop));
        mistakes.add(
                "settled-too-early",
                measuring(agency -> byFirstArrival(agency, Road.bothWays(agency.roads), true)),
                measuring(agency -> byFirstArrival(agency, Road.bothWays(agency.roads), false)));
        mistakes.addEach(
                "infinity-too-small",
                Stream.of(1000, 200, 101)
                        .flatMap(infinity -> Stream.<IntUnaryOperator>of(
                                cost -> Math.min(cost, infinity), cost -> cost < infinity ? cost : Tour.NO_ROUTE)),
                RoadMistakes::changing);
        mistakes.addEach(
                "no-route-is-free", Stream.of(0, -1), mark -> changing(cost -> cost == Tour.NO_ROUTE ? mark : cost));
        mistakes.add("distances-not-reset", input -> new TourPackages(input) {
            @Override
            void updateCosts() {
                int[] fresh = distances();
                Arrays.setAll(distance, city -> Math.min(distance[city], fresh[city]));
            }
        });
    }

    private static Function<Input, TourPackages> measuring(Function<TourPackages, int[]> measure) {
        return input -> new TourPackages(input) {
            @Override
            int[] distances() {
                return measure.apply(this);
            }
        };
    }

    private static Function<Input, TourPackages> changing(IntUnaryOperator change) {
        return measuring(agency -> Arrays.stream(agency.shortestOver(Road.bothWays(agency.roads)))
                .map(change)
                .toArray());
    }

    /** Keeps one road for each pair of cities, as an adjacency matrix does, and returns it in both directions. */
    static List<Road> oneForEachPair(List<Road> roads, BinaryOperator<Road> keep) {
        Map<List<Integer>, Road> kept = new LinkedHashMap<>();
        roads.forEach(road -> kept.merge(road.ends(), road, keep));
        return Road.bothWays(List.copyOf(kept.values()));
    }

    private static int[] withTheLoop(TourPackages agency) {
        int[] distance = agency.shortestOver(Road.bothWays(agency.roads));
        distance[agency.start] = agency.roads.stream()
                .filter(road -> road.from() == agency.start && road.to() == agency.start)
                .mapToInt(Road::length)
                .min()
                .orElse(0);
        return distance;
    }

    /** A city keeps the distance with which it was first reached. The cities wait in a heap, or else in a queue. */
    static int[] byFirstArrival(TourPackages agency, List<Road> ways, boolean nearestFirst) {
        List<List<Road>> leaving = Road.byCity(ways, agency.cities);
        int[] distance = new int[agency.cities];
        Arrays.fill(distance, Tour.NO_ROUTE);
        distance[agency.start] = 0;
        Queue<Integer> waiting = nearestFirst
                ? new PriorityQueue<>(
                        Comparator.<Integer>comparingInt(city -> distance[city]).thenComparingInt(city -> city))
                : new ArrayDeque<>();
        waiting.add(agency.start);
        while (!waiting.isEmpty()) {
            for (Road way : leaving.get(waiting.remove())) {
                if (distance[way.to()] == Tour.NO_ROUTE) {
                    distance[way.to()] = distance[way.from()] + way.length();
                    waiting.add(way.to());
                }
            }
        }
        return distance;
    }
}
