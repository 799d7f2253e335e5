package gichul.problems.turtles;

import gichul.description.Input;
import gichul.grid.Cell;
import gichul.grid.Direction;
import gichul.kit.board.Board;
import gichul.kit.board.Cells;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** The right simulation, which also notices when each rule of the task applies. */
final class TurtlesEvents extends SeaTurtles {
    private final Set<Turtle> waited = new HashSet<>();
    private final Set<Cell> visited = new HashSet<>();
    /** The most heat that each cell has had from one volcano in this turn. */
    private final Map<Cell, Integer> largestShare = new HashMap<>();

    private List<Cell> cellsAtTurnStart = List.of();
    private int waves;
    private boolean oneWasReset;
    private boolean oneSatOut;

    TurtlesEvents(Input input) {
        super(input);
    }

    @Override
    void moveTurtles() {
        eventIf(turn == TURNS, "hundred-turns");
        cellsAtTurnStart = swimmers().stream().map(turtle -> turtle.cell).toList();
        largestShare.clear();
        waves = 0;
        super.moveTurtles();
    }

    @Override
    void move(Turtle turtle) {
        List<Cell> fossils = cellsOf(other -> other.isFossil);
        List<Cell> swimming = cellsOf(Turtle::isSwimming);
        Optional<Cell> next = nextCell(turtle, fossils, swimming);
        eventIf(!fossils.isEmpty() && !next.equals(nextCell(turtle, List.of(), swimming)), "fossil-in-the-way");
        eventIf(swimming.size() > 1 && !next.equals(nextCell(turtle, fossils, List.of())), "turtle-in-the-way");
        eventIf(
                !swimming.equals(cellsAtTurnStart) && !next.equals(nextCell(turtle, fossils, cellsAtTurnStart)),
                "sees-earlier-moves");
        if (next.isEmpty()) {
            waited.add(turtle);
        } else {
            Cell cell = next.get();
            eventIf(waited.contains(turtle), "route-opens");
            eventIf(Cells.manhattan(cell, shelter) > Cells.manhattan(turtle.cell, shelter), "detour");
            eventIf(volcanoes.stream().anyMatch(volcano -> volcano.cell.equals(cell)), "over-a-volcano");
            eventIf(turtles.stream().anyMatch(Turtle::hasArrived), "shelter-stays-free");
            visited.add(cell);
        }
        super.move(turtle);
    }

    private List<Cell> cellsOf(Predicate<Turtle> wanted) {
        return turtles.stream().filter(wanted).map(turtle -> turtle.cell).toList();
    }

    /** Returns where the turtle would go if the others stood on these cells. */
    private Optional<Cell> nextCell(Turtle turtle, List<Cell> fossils, List<Cell> swimming) {
        Board obstacles = sea.copy();
        fossils.forEach(cell -> obstacles.set(cell, CORAL));
        swimming.forEach(cell -> obstacles.set(cell, CORAL));
        obstacles.set(turtle.cell, WATER);
        return waysNearer(turtle.cell, distancesToShelter(obstacles)).stream()
                .findFirst()
                .map(turtle.cell::step);
    }

    @Override
    List<Volcano> ready() {
        List<Volcano> wave = super.ready();
        waves++;
        // What happens after the last turtle has arrived cannot show in the output.
        for (Volcano volcano : swimmers().isEmpty() ? List.<Volcano>of() : wave) {
            int share = largestShare.getOrDefault(volcano.cell, 0);
            eventIf(volcano.pressure + heat.get(volcano.cell) == volcano.threshold, "exact-threshold");
            eventIf(volcano.pressure != volcano.threshold, "sends-out-threshold");
            eventIf(waves > 1, "chain");
            eventIf(waves > 2, "long-chain");
            eventIf(volcano.pressure + share < volcano.threshold, "heat-adds-up");
            eventIf(waves > 1 && visited.contains(volcano.cell), "visited-volcano");
            noticeLines(volcano);
        }
        return wave;
    }

    /** Follows the heat as if nothing stopped it, to see what it passes on its way to a turtle or a volcano. */
    private void noticeLines(Volcano source) {
        List<Cell> bodies = cellsOf(turtle -> !turtle.hasArrived());
        List<Cell> targets = new ArrayList<>(cellsOf(Turtle::isSwimming));
        eventIf(targets.contains(source.cell), "on-the-crater");
        volcanoes.stream().filter(volcano -> !volcano.hasErupted).forEach(volcano -> targets.add(volcano.cell));
        for (Direction way : WAYS) {
            boolean pastCoral = false;
            boolean pastBody = false;
            Cell cell = source.cell.step(way);
            for (int amount = source.threshold / 2; amount > 0 && sea.contains(cell); amount /= 2) {
                if (targets.contains(cell)) {
                    eventIf(pastCoral, "coral-shields");
                    eventIf(!pastCoral && pastBody, "heat-passes-turtles");
                    eventIf(!pastCoral && Cells.manhattan(cell, source.cell) > 1, "heat-halves");
                }
                pastCoral |= sea.get(cell) == CORAL;
                pastBody |= bodies.contains(cell);
                cell = cell.step(way);
            }
        }
    }

    @Override
    void warm(Cell cell, int amount) {
        largestShare.merge(cell, amount, Math::max);
        super.warm(cell, amount);
    }

    @Override
    void fossilise() {
        for (Turtle turtle : swimmers()) {
            eventIf(heat.get(turtle.cell) == DEADLY_HEAT, "exactly-twenty");
            eventIf(isTooHot(turtle.cell) && largestShare.getOrDefault(turtle.cell, 0) < DEADLY_HEAT, "heat-adds-up");
        }
        super.fossilise();
    }

    @Override
    void buildPressure() {
        if (!swimmers().isEmpty()) {
            eventIf(oneWasReset, "starts-afresh");
            eventIf(oneSatOut, "keeps-its-pressure");
        }
        super.buildPressure();
    }

    @Override
    void coolDown() {
        for (Volcano volcano : volcanoes) {
            oneWasReset |= volcano.hasErupted;
            oneSatOut |= !volcano.hasErupted && !largestShare.isEmpty();
        }
        super.coolDown();
    }
}
