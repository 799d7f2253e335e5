package gichul.problems.hideandseek;

import gichul.description.Input;
import gichul.grid.Cell;
import gichul.grid.Direction;
import gichul.kit.board.Cells;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** The right simulation, which also notices when each rule of the task applies. */
final class HideAndSeekEvents extends HideAndSeek {
    private boolean hasShared;

    HideAndSeekEvents(Input input) {
        super(input);
    }

    @Override
    void moveRunners() {
        eventIf(score > 0, "plays-on");
        for (Runner runner : runners) {
            int distance = Cells.manhattan(runner.cell, seeker);
            eventIf(distance == ALARM_DISTANCE, "just-near-enough");
            eventIf(distance > ALARM_DISTANCE, "far-runner-stays");
        }
        super.moveRunners();
    }

    @Override
    void flee(Runner runner) {
        Cell from = runner.cell;
        Direction faced = runner.facing;
        super.flee(runner);
        if (runner.cell.equals(from)) {
            event("blocked");
            eventIf(runner.facing != faced, "blocked-after-turning");
        } else {
            event(runner.facing.dy() == 0 ? "runs-along-row" : "runs-along-column");
            eventIf(runner.cell.row() == seeker.row() || runner.cell.column() == seeker.column(), "runs-into-line");
            eventIf(trees.contains(runner.cell), "runs-under-tree");
        }
    }

    @Override
    void moveSeeker(Direction step, Direction nextStep) {
        if (!hasShared && runners.stream().map(runner -> runner.cell).distinct().count() < runners.size()) {
            hasShared = true;
            event("shared-cell");
        }
        int stepsOut = side * side - 1;
        eventIf(turn > stepsOut, "way-back");
        eventIf(turn > stepsOut && side > 5, "way-back-on-larger-grid");
        eventIf(turn > 2 * stepsOut, "out-again");
        Cell next = seeker.step(step);
        boolean turningMatters = !seenFrom(next, step).equals(seenFrom(next, nextStep));
        eventIf(turningMatters, turn % stepsOut == 0 ? "turns-at-the-end" : "turns-at-a-bend");
        super.moveSeeker(step, nextStep);
    }

    private List<Runner> seenFrom(Cell cell, Direction way) {
        return visibleOn(
                Stream.iterate(cell, at -> at.step(way)).limit(CELLS_SEEN).toList());
    }

    @Override
    void look() {
        List<Cell> sight = sight();
        List<Runner> found = visibleOn(sight);
        eventIf(sight.size() < CELLS_SEEN, "looks-off-the-grid");
        eventIf(visibleOn(line(facing, CELLS_SEEN + 1)).size() > found.size(), "just-out-of-sight");
        eventIf(found.size() > 1, "several-caught");
        for (Runner runner : runners) {
            if (sight.contains(runner.cell) && isHidden(runner)) {
                event("hidden");
                eventIf(runner.cell.equals(seeker), "hidden-with-seeker");
            }
        }
        for (Runner runner : found) {
            List<Cell> between = sight.subList(0, sight.indexOf(runner.cell));
            event("caught");
            eventIf(between.isEmpty(), "caught-on-own-cell");
            eventIf(between.size() == CELLS_SEEN - 1, "caught-two-ahead");
            eventIf(!Collections.disjoint(between, trees), "caught-behind-tree");
            eventIf(turn > 1, "later-catch");
        }
        super.look();
    }
}
