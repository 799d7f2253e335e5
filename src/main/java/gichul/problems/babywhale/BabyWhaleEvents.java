package gichul.problems.babywhale;

import gichul.description.Input;
import gichul.grid.Cell;
import gichul.grid.Direction;
import gichul.kit.Ranking;
import gichul.kit.board.Board;
import gichul.kit.board.Flood;
import java.util.Collections;
import java.util.List;

/** The right simulation, which also notices when each rule of the task applies. */
final class BabyWhaleEvents extends BabyWhale {
    private boolean hasMoved;
    private boolean hasJustSwum;
    private boolean hasSwum;
    /** Whether another shortest route would have ended the latest swim with another step. */
    private boolean hadAnotherLastStep;

    BabyWhaleEvents(Input input) {
        super(input);
    }

    @Override
    boolean explore() {
        List<Direction> open =
                waysNextDoor().stream().filter(way -> isNew(whale.step(way))).toList();
        if (!open.isEmpty()) {
            noticeChoice(open);
            hasMoved = true;
        }
        hasJustSwum = false;
        return super.explore();
    }

    private void noticeChoice(List<Direction> open) {
        Direction way = open.get(0);
        Cell ahead = whale.step(facing);
        if (open.size() > 1) {
            eventIf(!hasMoved, facing.dx() == 0 ? "starts-up-or-down" : "starts-left-or-right");
            eventIf(way == facing, "ahead-first");
            eventIf(way == facing.turnLeft() && open.contains(facing.turnRight()), "left-before-right");
            eventIf(way != facing && open.contains(facing.opposite()), "behind-comes-last");
            eventIf(hasMoved && !hasJustSwum, "faces-her-step");
            eventIf(hasJustSwum, "faces-last-step");
            eventIf(hasJustSwum && hadAnotherLastStep, "route-tie");
        }
        eventIf(way == facing.opposite(), "turns-back");
        eventIf(!chart.contains(ahead), "edge-ahead");
        eventIf(chart.contains(ahead) && chart.get(ahead) == REEF, "reef-ahead");
        eventIf(chart.contains(ahead) && chart.get(ahead) > UNVISITED, "visited-ahead");
    }

    @Override
    Ranking<Cell> nearestFirst(Board distances) {
        Ranking<Cell> nearestFirst = super.nearestFirst(distances);
        List<Cell> targets = chart.cellsWhere(value -> value == UNVISITED);
        Cell target = Collections.min(targets, nearestFirst);
        int length = distances.get(target);
        event("swims");
        eventIf(hasSwum, "swims-again");
        eventIf(length > chart.rows(), "long-swim");
        eventIf(!target.equals(Collections.min(targets, super.nearestFirst(distancesOverReefs()))), "round-a-reef");
        hadAnotherLastStep =
                distances.neighbours(target, distance -> distance == length - 1).size() > 1;
        hasSwum = true;
        hasJustSwum = true;
        return nearestFirst;
    }

    private Board distancesOverReefs() {
        return Flood.distances(chart, List.of(whale), chart::neighbours);
    }
}
