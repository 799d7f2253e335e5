package gichul.problems.rain;

import gichul.description.Input;
import gichul.grid.Cell;
import gichul.kit.board.Compass;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The right simulation, which also notices when each rule of the task applies. */
final class RainEvents extends Rain {
    private final Set<Cell> everWet = new HashSet<>();
    /** The cells that were dry until this command's rain. */
    private final Set<Cell> newlyFilled = new HashSet<>();

    private Set<Cell> leftByClouds = Set.of();
    private int moves;

    RainEvents(Input input, List<Compass> ways) {
        super(input, ways);
    }

    @Override
    void move(Compass way, int steps) {
        eventIf(clouds.isEmpty(), "no-clouds");
        eventIf(!clouds.isEmpty() && !everWet.isEmpty(), "new-clouds-move");
        eventIf(!clouds.isEmpty() && !Arrays.equals(commands[moves], commands[0]), "other-command");
        moves++;
        eventIf(!clouds.isEmpty() && way.isDiagonal(), "diagonal-move");
        eventIf(clouds.stream().anyMatch(cloud -> !water.contains(way.from(cloud, steps))), "wraps");
        leftByClouds = new HashSet<>(clouds);
        newlyFilled.clear();
        super.move(way, steps);
    }

    @Override
    void rainOn(Cell cell) {
        everWet.add(cell);
        if (!holdsWater(cell)) {
            newlyFilled.add(cell);
        }
        super.rainOn(cell);
    }

    @Override
    void copyInto(Cell cell) {
        for (Compass diagonal : DIAGONALS) {
            Cell other = diagonal.from(cell, 1);
            eventIf(holdsWater(other), "copies");
            eventIf(water.contains(other) && !holdsWater(other), "dry-diagonal");
            eventIf(newlyFilled.contains(other), "copies-fresh-rain");
            eventIf(!water.contains(other) && holdsWater(water.wrapped(other)), "no-copy-over-edge");
        }
        super.copyInto(cell);
    }

    @Override
    boolean makesCloud(Cell cell) {
        boolean makes = super.makesCloud(cell);
        eventIf(wet.contains(cell) && water.get(cell) >= CLOUD, "wet-makes-no-cloud");
        eventIf(wet.contains(cell) != leftByClouds.contains(cell) && water.get(cell) >= CLOUD, "wet-after-moving");
        if (makes) {
            event("new-cloud");
            eventIf(water.get(cell) == CLOUD, "exactly-two");
            eventIf(everWet.contains(cell), "wet-earlier");
        }
        return makes;
    }
}
