package gichul.problems.babyshark;

import gichul.description.Input;
import gichul.grid.Cell;
import gichul.kit.Choice;
import gichul.kit.board.Board;
import gichul.kit.board.Cells;
import gichul.kit.board.Flood;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** The right simulation, which also notices when each rule of the task applies. */
final class BabySharkEvents extends BabyShark {
    private final Cell start;
    private final Set<Cell> eatenFrom = new HashSet<>();

    BabySharkEvents(Input input) {
        super(input);
        start = position;
    }

    @Override
    protected Object run() {
        Object answer = super.run();
        eventIf(seconds == 0, "no-meal");
        eventIf(
                Flood.reach(sea, position, this::steps).stream().anyMatch(cell -> sea.get(cell) == size),
                "equal-not-eaten");
        return answer;
    }

    @Override
    Choice<Cell> pick(List<Cell> edible, Board distances) {
        Cell meal = Collections.min(edible, nearestFirst(distances));
        int distance = distances.get(meal);
        eventIf(distanceAvoiding(cell -> sea.get(cell) == size, meal) != distance, "passes-equal");
        eventIf(
                sea.cellsWhere(fish -> fish == size).stream()
                        .anyMatch(cell -> distances.get(cell) > 0 && distances.get(cell) <= distance),
                "equal-not-eaten");
        eventIf(
                sea.cellsWhere(this::canEat).stream()
                        .anyMatch(cell -> Cells.manhattan(position, cell) <= distance
                                && Cells.manhattan(position, cell) != distances.get(cell)),
                "larger-in-the-way");
        eventIf(seconds > 0, "second-meal");
        eventIf(distanceAvoiding(start::equals, meal) != distance, "crosses-start");
        eventIf(distanceAvoiding(eatenFrom::contains, meal) != distance, "crosses-a-meal");
        eatenFrom.add(meal);
        eventIf(sea.get(meal) > 1, "eats-after-growing");
        eventIf(size > 2 && !sea.cellsWhere(fish -> fish >= size).isEmpty(), "counts-afresh");
        return super.pick(edible, distances);
    }

    private int distanceAvoiding(Predicate<Cell> closed, Cell meal) {
        return Flood.distances(
                        sea,
                        List.of(position),
                        from -> steps(from).stream().filter(closed.negate()).toList())
                .get(meal);
    }
}
