package gichul.problems.tourpackages;

import gichul.description.Command;
import gichul.description.Input;
import gichul.kit.Choice;
import gichul.kit.Ranking;
import gichul.kit.stream.StreamSimulation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Tour Packages as its statement reads: one list of packages, which every sale looks through. */
class TourPackages extends StreamSimulation {
    final List<Tour> listed = new ArrayList<>();
    List<Road> roads = List.of();
    int[] distance = {};
    int cities;
    int start;

    TourPackages(Input input) {
        super(input);
    }

    @Override
    protected void obey(Command command) {
        switch (command.code()) {
            case "100" -> build(command.number("n"), Road.allOf(command));
            case "200" -> list(Tour.of(command));
            case "300" -> cancel(command.number("id"));
            case "400" -> sell();
            default -> moveStart(command.number("s"));
        }
    }

    private void build(int count, List<Road> built) {
        cities = count;
        roads = built;
        distance = distances();
        phase("build", cities, roads.size());
    }

    int[] distances() {
        return shortestOver(Road.bothWays(roads));
    }

    /** Tries every road again and again, until none makes a route shorter. */
    final int[] shortestOver(List<Road> ways) {
        int[] shortest = new int[cities];
        Arrays.fill(shortest, Tour.NO_ROUTE);
        shortest[start] = 0;
        for (boolean improved = true; improved; ) {
            improved = false;
            for (Road way : ways) {
                if (shortest[way.from()] + way.length() < shortest[way.to()]) {
                    shortest[way.to()] = shortest[way.from()] + way.length();
                    improved = true;
                }
            }
        }
        return shortest;
    }

    int cost(Tour tour) {
        return distance[tour.dest()];
    }

    final int profit(Tour tour) {
        return tour.revenue() - cost(tour);
    }

    boolean canBeSold(Tour tour) {
        return cost(tour) != Tour.NO_ROUTE && profit(tour) >= 0;
    }

    final List<Tour> sellable() {
        return listed.stream().filter(this::canBeSold).toList();
    }

    void list(Tour tour) {
        add(tour);
        phase("list", tour.id(), tour.revenue(), tour.dest());
    }

    void add(Tour tour) {
        listed.add(tour);
    }

    void cancel(int id) {
        phase(withdraw(id) ? "cancel" : "not-listed", id);
    }

    /** Returns whether the package was listed. */
    boolean withdraw(int id) {
        return listed.removeIf(tour -> tour.id() == id);
    }

    void sell() {
        List<Tour> sellable = sellable();
        if (sellable.isEmpty()) {
            sellNothing();
            return;
        }
        Choice<Tour> choice = choose(sellable, ranking());
        Tour best = choice.value();
        print(handOver(best));
        phase("sell", best.id(), best.revenue(), cost(best), profit(best), choice.tieBreak());
    }

    Ranking<Tour> ranking() {
        return Ranking.highest("profit", this::profit).thenLowest("id", Tour::id);
    }

    /** Removes the sold package, and returns the id to print. */
    int handOver(Tour sold) {
        listed.remove(sold);
        return sold.id();
    }

    void sellNothing() {
        print(-1);
        phase("no-sale");
    }

    private void moveStart(int city) {
        start = city;
        updateCosts();
        phase("move", start);
    }

    void updateCosts() {
        distance = distances();
    }
}
