package gichul.problems.breadrun;

import gichul.description.Input;
import gichul.grid.Cell;
import gichul.kit.board.Board;
import gichul.kit.board.Cells;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** The right simulation, which also notices when each rule of the task applies. */
final class BreadRunEvents extends BreadRun {
    /** For each person, the rest of the route that was the best in the previous minute. */
    private final Map<Integer, List<Cell>> plans = new HashMap<>();

    /** The cells on which each person might be, had ties between steps been broken in any way. */
    private final Map<Integer, Set<Cell>> places = new HashMap<>();

    private List<Cell> justClosed = List.of();

    BreadRunEvents(Input input) {
        super(input);
    }

    @Override
    protected Object run() {
        eventIf(stores.size() > map.rows(), "more-people-than-rows");
        eventIf(stores.size() == BreadRunProblem.MOST_PEOPLE, "thirty-people");
        return super.run();
    }

    @Override
    void step(Person person) {
        List<Cell> route = routeOver(person, this::isOpen);
        Cell next = route.get(0);
        List<Cell> reached = reachedStores();
        eventIf(!plans.getOrDefault(person.number, List.of()).stream().allMatch(this::isOpen), "route-closes");
        plans.put(person.number, route.subList(1, route.size()));
        eventIf(differs(person, next, cell -> isOpen(cell) || !stores.contains(cell)), "round-a-camp");
        eventIf(differs(person, next, cell -> isOpen(cell) || stores.contains(cell)), "round-a-store");
        eventIf(route.stream().anyMatch(reached::contains), "store-still-open");
        eventIf(stores.contains(next) && !next.equals(person.store), "over-a-store");
        eventIf(map.get(next) == CAMP, "over-a-camp");
        eventIf(walking.stream().anyMatch(other -> route.contains(other.cell)), "shared-cell");
        eventIf(justClosed.contains(person.cell), "off-a-closed-store");
        eventIf(minute > stores.size() && walking.get(walking.size() - 1).number < stores.size(), "earlier-is-last");
        followEveryTie(person);
        super.step(person);
    }

    /**
     * Nearly every walk has a tie between steps. A tie matters only if a cell closes later, and leaves one choice
     * farther from the store than another.
     */
    private void followEveryTie(Person person) {
        Board distances = distancesTo(person.store);
        Set<Integer> remaining = new HashSet<>();
        Set<Cell> next = new HashSet<>();
        for (Cell place : places.getOrDefault(person.number, Set.of(person.cell))) {
            List<Cell> steps =
                    waysFrom(place, distances).stream().map(place::step).toList();
            int nearest = steps.stream().mapToInt(distances::get).min().orElse(Integer.MAX_VALUE);
            remaining.add(nearest);
            steps.stream().filter(cell -> distances.get(cell) == nearest).forEach(next::add);
        }
        eventIf(remaining.size() > 1, "way-matters");
        places.put(person.number, next);
    }

    @Override
    void closeStores() {
        justClosed = reachedStores();
        eventIf(justClosed.size() > 1, "arrive-together");
        super.closeStores();
    }

    @Override
    void enter(int number, Cell store) {
        Board distances = distancesTo(store);
        Cell camp = campBy(distances);
        List<Cell> camps = map.cellsWhere(value -> value == CAMP);
        Board earlier = distancesOver(store, cell -> isOpen(cell) || justClosed.contains(cell));
        eventIf(!camp.equals(campBy(earlier)), "store-just-closed");
        eventIf(!camp.equals(campBy(distancesOver(store, cell -> true))), "camp-by-route");
        eventIf(campsWithin(distances).size() < camps.size(), "camp-out-of-reach");
        eventIf(
                map.cellsWhere(value -> value == CLOSED).stream()
                        .filter(cell -> !stores.contains(cell))
                        .anyMatch(cell -> Cells.manhattan(cell, store) <= distances.get(camp)),
                "nearest-camp-used");
        super.enter(number, store);
        plans.put(number, routeBy(camp, distances));
    }

    private Cell campBy(Board distances) {
        return Collections.min(campsWithin(distances), nearestCampFirst(distances));
    }

    private List<Cell> reachedStores() {
        return walking.stream()
                .filter(Person::isAtStore)
                .map(person -> person.store)
                .toList();
    }

    private boolean differs(Person person, Cell next, Predicate<Cell> open) {
        return !routeOver(person, open).get(0).equals(next);
    }

    private List<Cell> routeOver(Person person, Predicate<Cell> open) {
        return routeBy(person.cell, distancesOver(person.store, open));
    }

    /** Returns the cells after the first, up to the store. */
    private List<Cell> routeBy(Cell from, Board distances) {
        List<Cell> route = new ArrayList<>();
        Cell cell = from;
        while (distances.get(cell) != 0) {
            cell = cell.step(Collections.min(waysFrom(cell, distances), bestStepFirst(cell, distances)));
            route.add(cell);
        }
        return route;
    }
}
