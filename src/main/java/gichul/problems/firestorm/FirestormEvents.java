package gichul.problems.firestorm;

import gichul.description.Input;
import gichul.grid.Cell;
import gichul.kit.board.Rectangle;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The right simulation, which also notices when each rule of the task applies. */
final class FirestormEvents extends Firestorm {
    private int spells;

    FirestormEvents(Input input, Turning turning) {
        super(input, turning);
    }

    @Override
    protected Object run() {
        Object answer = super.run();
        Set<Cell> largest = new HashSet<>(largestGroup);
        List<Cell> others = ice.cellsWhere(amount -> amount > 0);
        others.removeIf(largest::contains);
        eventIf(largest.isEmpty(), "no-ice-left");
        eventIf(!others.isEmpty(), "several-groups");
        eventIf(
                others.stream()
                        .flatMap(cell -> Rectangle.around(cell).cells().stream())
                        .anyMatch(largest::contains),
                "corners-touch");
        return answer;
    }

    @Override
    void turnSquares(int side) {
        spells++;
        if (hasIce()) {
            eventIf(spells > 1, "second-spell");
            eventIf(side == 2, "small-squares");
            eventIf(side > 2, "large-squares-turn");
            eventIf(side > 2 && side < ice.rows(), "several-large-squares");
        }
        super.turnSquares(side);
    }

    @Override
    int melt(int level) {
        eventIf(level == 0 && hasIce(), "level-zero");
        for (Cell cell : cells) {
            int icy = icyNeighbours(cell);
            if (ice.get(cell) == 0) {
                eventIf(icy < 3, "empty-stays-empty");
            } else if (icy < 3) {
                int outside = 4 - ice.neighbours(cell).size();
                eventIf(icy + outside >= 3, "melts-at-edge");
                eventIf(outside == 0, "melts-inside");
            } else {
                long vanishing = ice.neighbours(cell, amount -> amount == 1).stream()
                        .filter(this::melts)
                        .count();
                eventIf(icy == 3, "three-neighbours");
                eventIf(icy - vanishing < 3, "melts-at-once");
            }
        }
        return super.melt(level);
    }

    private boolean hasIce() {
        return cells.stream().anyMatch(cell -> ice.get(cell) > 0);
    }
}
