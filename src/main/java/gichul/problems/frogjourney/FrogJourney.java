package gichul.problems.frogjourney;

import gichul.description.Input;
import gichul.grid.Cell;
import gichul.grid.Direction;
import gichul.kit.Phrase;
import gichul.kit.Simulation;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.StringJoiner;

/** Frog's Journey as its statement reads: for each trip, every move is tried again and again until no time gets shorter. */
class FrogJourney extends Simulation {
    final Lake lake;
    private final List<Trip> trips;
    Optional<Trip> latestTrip = Optional.empty();
    List<Frog> latestRoute = List.of();
    int latestTime;

    FrogJourney(Input input) {
        lake = Lake.of(input);
        trips = Trip.allOf(input);
    }

    @Override
    protected Object run() {
        StringJoiner output = new StringJoiner("\n");
        for (Trip trip : trips) {
            nextTurn();
            travel(trip);
            output.add(Integer.toString(latestTime));
            prints(1);
            if (latestRoute.isEmpty()) {
                phase("no-route", trip.start(), trip.goal());
            } else {
                phase("trip", trip.start(), trip.goal(), latestTime, legsOf(latestRoute));
            }
        }
        return output;
    }

    void travel(Trip trip) {
        Optional<Frog> arrival = arrival(trip);
        latestTrip = Optional.of(trip);
        latestRoute = arrival.map(Frog::route).orElse(List.of());
        latestTime = arrival.map(Frog::time).orElse(Trip.NO_ROUTE);
    }

    /** Returns the frog as it lands on the goal at the earliest time. */
    Optional<Frog> arrival(Trip trip) {
        Map<Integer, Integer> bestTimes = new HashMap<>();
        Queue<Frog> waiting = new ArrayDeque<>(List.of(new Frog(trip.start(), 1, 0, null)));
        Frog earliest = null;
        while (!waiting.isEmpty()) {
            Frog frog = waiting.remove();
            if (frog.time() >= bestTimes.getOrDefault(stateOf(frog), Integer.MAX_VALUE)
                    || (earliest != null && frog.time() >= earliest.time())) {
                continue;
            }
            bestTimes.put(stateOf(frog), frog.time());
            if (hasArrived(frog, trip)) {
                earliest = frog;
            } else {
                waiting.addAll(moves(frog, trip));
            }
        }
        return Optional.ofNullable(earliest);
    }

    /** Returns one number for the frog's stone and power. Only those two decide which moves it can make. */
    int stateOf(Frog frog) {
        return (frog.power() * lake.side() + frog.cell().row()) * lake.side()
                + frog.cell().column();
    }

    boolean hasArrived(Frog frog, Trip trip) {
        return frog.cell().equals(trip.goal());
    }

    List<Frog> moves(Frog frog, Trip trip) {
        List<Frog> moves = new ArrayList<>(jumps(frog, frog.power()));
        moves.addAll(raises(frog));
        for (int lower = 1; lower < frog.power(); lower++) {
            moves.add(frog.withPower(lower, costOfLowering(frog.power(), lower)));
        }
        return moves;
    }

    final List<Frog> jumps(Frog frog, int length) {
        List<Frog> jumps = new ArrayList<>();
        for (Direction way : Direction.values()) {
            Cell landing = Lake.ahead(frog.cell(), way, length);
            if (canLandOn(lake.at(landing)) && isClear(frog.cell(), way, length)) {
                jumps.add(frog.landedOn(landing, costOfJump(length)));
            }
        }
        return jumps;
    }

    final boolean isClear(Cell from, Direction way, int length) {
        for (int passed = 1; passed < length; passed++) {
            if (!canPassOver(lake.at(Lake.ahead(from, way, passed)))) {
                return false;
            }
        }
        return true;
    }

    boolean canLandOn(int stone) {
        return stone == Lake.SAFE;
    }

    boolean canPassOver(int stone) {
        return stone != Lake.PREDATOR;
    }

    int costOfJump(int length) {
        return 1;
    }

    List<Frog> raises(Frog frog) {
        int higher = frog.power() + 1;
        return higher <= Lake.TOP_POWER ? List.of(frog.withPower(higher, higher * higher)) : List.of();
    }

    int costOfLowering(int from, int to) {
        return 1;
    }

    /** Describes a route for the caption. Jumps in a row make one leg, and so do changes of power in a row. */
    private static List<Phrase> legsOf(List<Frog> route) {
        List<Phrase> legs = new ArrayList<>();
        int first = 0;
        for (int last = 1; last < route.size(); last++) {
            boolean jumps = isAJump(route, last);
            if (last == route.size() - 1 || isAJump(route, last + 1) != jumps) {
                Frog from = route.get(first);
                Frog to = route.get(last);
                legs.add(Phrase.of(
                        jumps ? "jumps" : "power",
                        jumps ? last - first : from.power(),
                        to.power(),
                        to.time() - from.time()));
                first = last;
            }
        }
        return legs;
    }

    static boolean isAJump(List<Frog> route, int moment) {
        return !route.get(moment).cell().equals(route.get(moment - 1).cell());
    }
}
