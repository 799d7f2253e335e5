package gichul.problems.treekill;

import gichul.description.Input;
import gichul.grid.Cell;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;

/** The right simulation, which also notices when each rule of the task applies. */
final class TreeKillEvents extends TreeKill {
    private final Set<Cell> endedADiagonal = new HashSet<>();
    private final Set<Cell> stoppingWalls = new HashSet<>();
    /** When the herbicide of each cell would have ended, had it not been sprayed again. */
    private final Map<Cell, Integer> firstEnds = new HashMap<>();

    TreeKillEvents(Input input) {
        super(input);
    }

    @Override
    void grow() {
        eventIf(year == 2, "next-year");
        for (Cell cell : wooded()) {
            List<Cell> walls = trees.neighbours(cell, value -> value == WALL);
            eventIf(growthOf(cell) > 0, "grows");
            eventIf(!walls.isEmpty(), "beside-a-wall");
        }
        super.grow();
    }

    @Override
    void spread() {
        Set<Cell> given = new HashSet<>();
        for (Cell cell : wooded()) {
            List<Cell> free = freeNeighbours(cell);
            eventIf(free.isEmpty(), "no-room");
            eventIf(trees.get(cell) < free.size(), "share-of-nothing");
            for (Cell neighbour : free) {
                int ended = poisonedThrough.get(neighbour);
                eventIf(!given.add(neighbour), "shares-add-up");
                eventIf(ended > 0 && ended == year - 1, "herbicide-gone");
            }
            trees.neighbours(cell).forEach(this::noticeWhatBlocks);
        }
        super.spread();
    }

    private void noticeWhatBlocks(Cell cell) {
        eventIf(stoppingWalls.contains(cell), "wall-stays");
        if (hasHerbicide(cell)) {
            eventIf(poisonedThrough.get(cell) > year, "herbicide-blocks");
            eventIf(poisonedThrough.get(cell) == year, "last-year");
            eventIf(endedADiagonal.contains(cell), "empty-cell-covered");
            eventIf(firstEnds.getOrDefault(cell, year) < year, "renewed");
        }
    }

    @Override
    void sprayTheBestCell() {
        List<Cell> right = bestWith(spray());
        IntPredicate wooded = spray().passes();
        eventIf(right.stream().anyMatch(cell -> goesOverTheEdge(right.get(0), cell)), "hits-the-edge");
        eventIf(right.stream().anyMatch(cell -> trees.get(cell) == WALL), "hits-a-wall");
        eventIf(differs(right, new Spray(reach, value -> value != 0)), "wall-shields");
        eventIf(differs(right, new Spray(reach, value -> value != WALL)), "gap-shields");
        eventIf(differs(right, new Spray(reach - 1, wooded)), "full-reach");
        eventIf(differs(right, new Spray(reach + 1, wooded)), "out-of-reach");
        eventIf(anEmptyCellLooksAsGood(treesOn(right)), "only-wooded-cells");
        super.sprayTheBestCell();
    }

    private boolean goesOverTheEdge(Cell centre, Cell cell) {
        return trees.get(cell) > 0 && trees.neighbours(cell).size() < 4 && Math.abs(cell.row() - centre.row()) < reach;
    }

    private boolean anEmptyCellLooksAsGood(int victims) {
        return trees.cellsWhere(value -> value == 0).stream()
                .anyMatch(cell -> treesOn(spray().covered(trees, cell)) >= victims);
    }

    /** Returns whether the other spray covers different cells. Only then does a rule about the diagonals matter. */
    private boolean differs(List<Cell> right, Spray other) {
        return !withoutWalls(bestWith(other)).equals(withoutWalls(right));
    }

    private List<Cell> withoutWalls(List<Cell> cells) {
        return cells.stream().filter(cell -> trees.get(cell) != WALL).toList();
    }

    private List<Cell> bestWith(Spray spray) {
        return spray.covered(trees, Collections.min(candidates(), deadliestFirst(spray)));
    }

    @Override
    void poison(Cell cell) {
        if (trees.get(cell) == WALL) {
            stoppingWalls.add(cell);
        } else if (hasHerbicide(cell)) {
            firstEnds.putIfAbsent(cell, poisonedThrough.get(cell));
        } else {
            firstEnds.remove(cell);
        }
        if (trees.get(cell) == 0) {
            endedADiagonal.add(cell);
        } else {
            endedADiagonal.remove(cell);
        }
        super.poison(cell);
    }
}
