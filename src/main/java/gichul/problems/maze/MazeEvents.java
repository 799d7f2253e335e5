package gichul.problems.maze;

import gichul.description.Input;
import gichul.grid.Cell;
import gichul.grid.Direction;
import gichul.kit.board.Cells;
import gichul.kit.board.Rectangle;
import java.util.Collections;
import java.util.List;
import java.util.Set;

/** The right simulation, which also notices when each rule of the task applies. */
final class MazeEvents extends MazeRunner {
    private final int starters;
    private int second;

    MazeEvents(Input input) {
        super(input);
        starters = runners.size();
    }

    @Override
    protected Object run() {
        eventIf(shareACell(runners), "start-together");
        return super.run();
    }

    @Override
    void moveRunners() {
        second++;
        eventIf(second > 1, "later-second");
        List<Cell> cells = runners.stream().distinct().toList();
        List<Cell> ends = cells.stream().map(this::cellAfterStep).toList();
        for (Cell from : cells) {
            Cell to = cellAfterStep(from);
            if (to.equals(from)) {
                event("held-back");
                continue;
            }
            List<Direction> ways = waysNearer(from);
            eventIf(ways.size() > 1 && ways.stream().allMatch(way -> maze.get(from.step(way)) == EMPTY), "both-ways");
            eventIf(!to.equals(from.step(ways.get(0))), "round-a-wall");
            eventIf(Collections.frequency(runners, from) > 1, "walk-together");
            eventIf(!to.equals(exit) && (cells.contains(to) || Collections.frequency(ends, to) > 1), "paths-meet");
            eventIf(to.equals(exit), "escapes");
        }
        eventIf(ends.stream().allMatch(exit::equals), "everyone-out");
        super.moveRunners();
    }

    private Cell cellAfterStep(Cell runner) {
        return wayFrom(runner).map(runner::step).orElse(runner);
    }

    @Override
    Rectangle chooseSquare() {
        Rectangle best = bestSquareWith(runners);
        int side = best.width();
        int fewestSteps = runners.stream().mapToInt(this::stepsToExit).min().orElseThrow();
        eventIf(runners.size() < starters, "plays-on");
        for (Cell runner : runners) {
            Rectangle own = bestSquareWith(List.of(runner));
            boolean isSmallest = own.width() == side;
            eventIf(!isSmallest && stepsToExit(runner) == fewestSteps, "nearest-not-smallest");
            eventIf(isSmallest && !own.equals(best), "rival-runners");
            int lastRowOrColumn =
                    Math.min(Math.max(runner.row(), exit.row()), Math.max(runner.column(), exit.column()));
            eventIf(isSmallest && lastRowOrColumn + 1 < side, "top-or-left-edge");
        }
        eventIf(Math.max(exit.row(), exit.column()) + side > maze.rows(), "bottom-or-right-edge");
        eventIf(Math.max(best.top(), best.left()) + side == maze.rows(), "last-line");
        eventIf(best.top() > 0 || best.left() > 0, "off-the-corner");
        return super.chooseSquare();
    }

    private Rectangle bestSquareWith(List<Cell> candidates) {
        return Collections.min(squaresWith(candidates), bestSquareFirst());
    }

    private int stepsToExit(Cell runner) {
        return Cells.manhattan(runner, exit);
    }

    @Override
    void rotate(Rectangle chosen) {
        List<Cell> carried = runners.stream().filter(chosen::contains).toList();
        event("square-turns");
        eventIf(shareACell(carried), "turn-together");
        eventIf(carried.size() < runners.size(), "runner-outside");
        eventIf(second == seconds, "time-up");
        // A wall shows in the output only through a later step.
        if (second < seconds) {
            List<Cell> walls = maze.cellsWhere(strength -> strength != EMPTY);
            eventIf(walls.stream().anyMatch(wall -> chosen.contains(wall) && maze.get(wall) > 1), "wall-turns");
            eventIf(walls.stream().anyMatch(wall -> chosen.contains(wall) && maze.get(wall) == 1), "wall-crumbles");
            eventIf(!walls.stream().allMatch(chosen::contains), "wall-outside");
        }
        super.rotate(chosen);
    }

    private static boolean shareACell(List<Cell> cells) {
        return Set.copyOf(cells).size() < cells.size();
    }
}
