package gichul.problems.taxi;

import gichul.description.Input;
import gichul.description.Table;
import gichul.grid.Cell;
import gichul.kit.Choice;
import gichul.kit.Phrase;
import gichul.kit.Ranking;
import gichul.kit.Simulation;
import gichul.kit.board.Board;
import gichul.kit.board.Cells;
import gichul.kit.board.Flood;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The taxi fetches the nearest passenger and delivers them, until all are served or it fails. O(M x N x N). */
class Taxi extends Simulation {
    static final int FREE = 0;
    static final int FAILED = -1;

    final Board map;
    final List<Passenger> waiting = new ArrayList<>();
    Cell taxi;
    int fuel;
    /** The least that the tank has held. */
    int lowestFuel = Integer.MAX_VALUE;
    /** The latest drive, from its first cell to its last. */
    List<Cell> route = List.of();

    Optional<Passenger> aboard = Optional.empty();

    record Passenger(int number, Cell origin, Cell destination) {}

    Taxi(Input input) {
        map = Board.of(input.table("city"));
        taxi = new Cell(input.number("r") - 1, input.number("c") - 1);
        fuel = input.number("F");
        Table records = input.table("passengers");
        for (int index = 0; index < records.rows(); index++) {
            waiting.add(new Passenger(index + 1, Cells.read(records, index, 0, 1), Cells.read(records, index, 2, 1)));
        }
    }

    @Override
    protected Object run() {
        while (!waiting.isEmpty()) {
            nextTurn();
            Optional<Phrase> failure = serveNearest();
            if (failure.isPresent()) {
                fuel = FAILED;
                route = List.of();
                phase("fail", failure.get());
                break;
            }
        }
        return fuel;
    }

    /** Returns why the day fails, if it does. */
    private Optional<Phrase> serveNearest() {
        Board distances = Flood.distances(map, List.of(taxi), this::steps);
        List<Passenger> found = waiting.stream()
                .filter(one -> isFound(one, distances.get(one.origin())))
                .toList();
        if (found.isEmpty()) {
            event("passengers-cut-off");
            return Optional.of(Phrase.of("no-passenger"));
        }
        Choice<Passenger> nearest = choose(found, nearestFirst(distances));
        Passenger passenger = nearest.value();
        int approach = distances.get(passenger.origin());
        if (fuel < approach) {
            event("dry-on-the-way");
            return Optional.of(Phrase.of("dry-on-the-way", passenger.number(), approach, fuel));
        }
        drive(passenger.origin(), distances);
        waiting.remove(passenger);
        aboard = Optional.of(passenger);
        phase("fetch", passenger.number(), approach, nearest.tieBreak(), fuel);
        return deliver(passenger);
    }

    private Optional<Phrase> deliver(Passenger passenger) {
        Board distances = Flood.distances(map, List.of(taxi), this::steps);
        if (!reaches(passenger, distances)) {
            event("destination-cut-off");
            return Optional.of(Phrase.of("no-route", passenger.destination()));
        }
        int trip = distances.get(passenger.destination());
        if (!isEnough(trip)) {
            event("dry-on-the-trip");
            return Optional.of(Phrase.of("dry-on-the-trip", trip, fuel));
        }
        drive(passenger.destination(), distances);
        aboard = Optional.empty();
        fuel += 2 * trip;
        phase("deliver", passenger.destination(), trip, fuel - 2 * trip, fuel);
        return Optional.empty();
    }

    boolean isFound(Passenger passenger, int distance) {
        return distance != Flood.UNREACHED;
    }

    Ranking<Passenger> nearestFirst(Board distances) {
        return Ranking.<Passenger>lowest("distance", one -> distances.get(one.origin()))
                .thenLowest("row", one -> one.origin().row())
                .thenLowest("column", one -> one.origin().column());
    }

    boolean reaches(Passenger passenger, Board distances) {
        return distances.get(passenger.destination()) != Flood.UNREACHED;
    }

    boolean isEnough(int trip) {
        return fuel >= trip;
    }

    private void drive(Cell goal, Board distances) {
        route = Flood.routeTo(goal, distances);
        taxi = goal;
        fuel -= distances.get(goal);
        lowestFuel = Math.min(lowestFuel, fuel);
    }

    final List<Cell> steps(Cell from) {
        return map.neighbours(from, cell -> cell == FREE);
    }
}
