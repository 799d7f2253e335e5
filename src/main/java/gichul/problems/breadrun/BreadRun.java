package gichul.problems.breadrun;

import gichul.description.Input;
import gichul.description.Table;
import gichul.grid.Cell;
import gichul.grid.Direction;
import gichul.kit.Choice;
import gichul.kit.Ranking;
import gichul.kit.Simulation;
import gichul.kit.board.Board;
import gichul.kit.board.Cells;
import gichul.kit.board.Flood;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** People walk from camps to their stores while cells close round them. O(minutes x m x n^2). */
class BreadRun extends Simulation {
    static final int CAMP = 1;
    static final int CLOSED = 2;

    final Board map;
    /** In the order of their customers' numbers. */
    final List<Cell> stores = new ArrayList<>();
    /** The people who have entered and not yet arrived, in the order of their numbers. */
    final List<Person> walking = new ArrayList<>();

    int minute;
    /** The distances that the latest phase used, and the move that it chose. Only the picture needs them. */
    Optional<Look> look = Optional.empty();

    record Look(Cell store, Board distances, Cell from, Cell to) {}

    BreadRun(Input input) {
        map = Board.of(input.table("camps"));
        Table lines = input.table("stores");
        for (int line = 0; line < lines.rows(); line++) {
            stores.add(Cells.read(lines, line, 0, 1));
        }
    }

    @Override
    protected Object run() {
        while (!isOver()) {
            minute++;
            nextTurn();
            for (Person person : walking) {
                step(person);
            }
            closeStores();
            if (minute <= stores.size()) {
                enter(minute, stores.get(minute - 1));
            }
        }
        return minute;
    }

    boolean isOver() {
        return minute >= stores.size() && walking.isEmpty();
    }

    void step(Person person) {
        Cell from = person.cell;
        Board distances = distancesTo(person.store);
        List<Direction> ways = waysFrom(from, distances);
        if (ways.isEmpty()) {
            throw new CutOff(person.number);
        }
        Choice<Direction> way = choose(ways, bestStepFirst(from, distances));
        person.cell = from.step(way.value());
        look = Optional.of(new Look(person.store, distances, from, person.cell));
        phase("step", person.number, way.value(), way.tieBreak(), distances.get(person.cell));
        look = Optional.empty();
    }

    /** The person's own cell may be closed and have no distance, so only the distances of its neighbours are used. */
    List<Direction> waysFrom(Cell cell, Board distances) {
        List<Direction> ways = new ArrayList<>();
        for (Direction way : stepOrder()) {
            if (map.contains(cell.step(way)) && distances.get(cell.step(way)) != Flood.UNREACHED) {
                ways.add(way);
            }
        }
        return ways;
    }

    Ranking<Direction> bestStepFirst(Cell from, Board distances) {
        return Ranking.<Direction>lowest("distance", way -> distances.get(from.step(way)))
                .thenLowest("way", stepOrder()::indexOf);
    }

    List<Direction> stepOrder() {
        return List.of(Direction.UP, Direction.LEFT, Direction.RIGHT, Direction.DOWN);
    }

    void closeStores() {
        List<Integer> arrived = new ArrayList<>();
        for (Person person : walking) {
            if (person.isAtStore()) {
                map.set(person.store, CLOSED);
                arrived.add(person.number);
            }
        }
        if (walking.removeIf(Person::isAtStore)) {
            phase("close", arrived);
        }
    }

    void enter(int number, Cell store) {
        Board distances = distancesTo(store);
        List<Cell> camps = campsWithin(distances);
        if (camps.isEmpty()) {
            throw new CutOff(number);
        }
        Choice<Cell> camp = choose(camps, nearestCampFirst(distances));
        map.set(camp.value(), CLOSED);
        walking.add(new Person(number, store, camp.value()));
        look = Optional.of(new Look(store, distances, camp.value(), camp.value()));
        phase("enter", number, camp.value(), distances.get(camp.value()), camp.tieBreak());
        look = Optional.empty();
    }

    List<Cell> campsWithin(Board distances) {
        List<Cell> camps = map.cellsWhere(value -> value == CAMP);
        camps.removeIf(camp -> distances.get(camp) == Flood.UNREACHED);
        return camps;
    }

    Ranking<Cell> nearestCampFirst(Board distances) {
        return Ranking.<Cell>lowest("distance", distances::get)
                .thenLowest("row", Cell::row)
                .thenLowest("column", Cell::column);
    }

    /** One search from the store gives the distance of every camp, and of every cell that a person may step to. */
    Board distancesTo(Cell store) {
        return distancesOver(store, this::isOpen);
    }

    final Board distancesOver(Cell store, Predicate<Cell> open) {
        return Flood.distances(map, List.of(store), cell -> {
            List<Cell> next = map.neighbours(cell);
            next.removeIf(neighbour -> !open.test(neighbour));
            return next;
        });
    }

    boolean isOpen(Cell cell) {
        return map.get(cell) != CLOSED;
    }
}
