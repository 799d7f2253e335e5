package gichul.problems.tourpackages;

import gichul.description.Input;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/**
 * The same run, which also notices when each rule of the task applies. Only a sale prints anything, so most events are
 * raised there.
 */
final class TourPackagesEvents extends TourPackages {
    private static final int LONGEST_ROAD = 100;

    private final Map<Tour, Integer> costWhenListed = new HashMap<>();
    private final Set<Integer> cancelledEarly = new HashSet<>();
    private final Set<Tour> onceUnsellable = new HashSet<>();
    private final Set<Tour> passedOver = new HashSet<>();
    private final Set<Tour> listedAway = new HashSet<>();
    private int[] oneWay = {};
    private int[] byFirstRoads = {};
    private int[] byLastRoads = {};
    private int[] byFewestRoads = {};
    private boolean hasSold;
    private boolean hasCancelled;
    private boolean movedAfterARemoval;

    TourPackagesEvents(Input input) {
        super(input);
    }

    @Override
    int[] distances() {
        oneWay = shortestOver(roads);
        byFirstRoads = shortestOver(RoadMistakes.oneForEachPair(roads, (first, later) -> first));
        byLastRoads = shortestOver(RoadMistakes.oneForEachPair(roads, (first, later) -> later));
        List<Road> shortestOfEachPair =
                RoadMistakes.oneForEachPair(roads, (first, later) -> later.length() < first.length() ? later : first);
        byFewestRoads = RoadMistakes.byFirstArrival(this, shortestOfEachPair, false);
        return super.distances();
    }

    @Override
    void list(Tour tour) {
        costWhenListed.put(tour, cost(tour));
        if (start != 0) {
            listedAway.add(tour);
        }
        super.list(tour);
    }

    @Override
    void cancel(int id) {
        boolean isListed = anyListed(tour -> tour.id() == id);
        hasCancelled |= isListed;
        eventIf(!isListed, "cancel-unlisted");
        if (!isListed) {
            cancelledEarly.add(id);
        }
        super.cancel(id);
    }

    @Override
    void updateCosts() {
        listed.stream().filter(tour -> !canBeSold(tour)).forEach(onceUnsellable::add);
        movedAfterARemoval |= hasSold || hasCancelled;
        super.updateCosts();
    }

    @Override
    void sell() {
        noticeRoutes();
        eventIf(listed.isEmpty(), "nothing-listed");
        eventIf(hasSold, "sold-leaves");
        eventIf(hasCancelled, "cancelled-leaves");
        eventIf(movedAfterARemoval, "gone-after-move");
        eventIf(anyListed(tour -> costWhenListed.getOrDefault(tour, 0) != cost(tour)), "costs-change");
        eventIf(anyListed(listedAway::contains), "listed-after-move");
        super.sell();
    }

    private void noticeRoutes() {
        eventIf(anyListed(tour -> oneWay[tour.dest()] != cost(tour)), "both-ways");
        eventIf(
                anyListed(tour -> byFirstRoads[tour.dest()] != cost(tour) || byLastRoads[tour.dest()] != cost(tour)),
                "parallel-roads");
        eventIf(anyListed(tour -> byFewestRoads[tour.dest()] != cost(tour)), "shortest-route");
        eventIf(anyListed(tour -> cost(tour) > LONGEST_ROAD && cost(tour) != Tour.NO_ROUTE), "long-route");
        eventIf(anyListed(tour -> cost(tour) == Tour.NO_ROUTE), "no-route");
        if (anyListed(tour -> tour.dest() == start)) {
            event("dest-is-start");
            eventIf(roads.stream().anyMatch(road -> road.from() == start && road.to() == start), "loop");
        }
    }

    @Override
    int handOver(Tour sold) {
        List<Tour> sellable = sellable();
        eventIf(profit(sold) == 0, "zero-profit");
        eventIf(sellable.stream().anyMatch(other -> profit(other) < profit(sold)), "largest-profit");
        eventIf(cancelledEarly.contains(sold.id()), "cancel-before-listing");
        eventIf(onceUnsellable.contains(sold), "becomes-sellable");
        eventIf(passedOver.contains(sold), "failed-sale-keeps");
        hasSold = true;
        return super.handOver(sold);
    }

    @Override
    void sellNothing() {
        eventIf(anyListed(tour -> cost(tour) != Tour.NO_ROUTE), "loss");
        passedOver.addAll(listed);
        super.sellNothing();
    }

    private boolean anyListed(Predicate<Tour> test) {
        return listed.stream().anyMatch(test);
    }
}
