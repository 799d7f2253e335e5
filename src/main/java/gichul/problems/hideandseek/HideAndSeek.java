package gichul.problems.hideandseek;

import gichul.description.Input;
import gichul.description.Table;
import gichul.grid.Cell;
import gichul.grid.Direction;
import gichul.kit.Simulation;
import gichul.kit.board.Cells;
import gichul.kit.board.Rectangle;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** A seeker walks a spiral out and back, and catches the runners that it sees. O(n^2 + k x m). */
class HideAndSeek extends Simulation {
    static final int ALARM_DISTANCE = 3;
    static final int CELLS_SEEN = 3;

    final int turns;
    final int side;
    final Rectangle grid;
    final Cell centre;
    final Set<Cell> trees = new LinkedHashSet<>();
    /** The runners who have not been caught. */
    final List<Runner> runners = new ArrayList<>();

    Cell seeker;
    Direction facing = Direction.UP;
    int turn;
    int score;
    /** What the latest phase saw and caught, for its picture. */
    List<Cell> seen = List.of();

    List<Runner> caught = List.of();

    HideAndSeek(Input input) {
        turns = input.number("k");
        side = input.number("n");
        grid = new Rectangle(0, 0, side, side);
        centre = new Cell(side / 2, side / 2);
        seeker = centre;
        Table lines = input.table("runners");
        for (int line = 0; line < lines.rows(); line++) {
            Direction way = lines.getInt(line, 2) == 1 ? Direction.RIGHT : Direction.DOWN;
            runners.add(new Runner(line + 1, Cells.read(lines, line, 0, 1), way));
        }
        Table treeLines = input.table("trees");
        for (int line = 0; line < treeLines.rows(); line++) {
            trees.add(Cells.read(treeLines, line, 0, 1));
        }
    }

    @Override
    protected Object run() {
        List<Direction> tour = tour();
        while (turn < turns) {
            turn++;
            nextTurn();
            playTurn(tour.get((turn - 1) % tour.size()), tour.get(turn % tour.size()));
        }
        return score;
    }

    void playTurn(Direction step, Direction nextStep) {
        moveRunners();
        moveSeeker(step, nextStep);
        look();
    }

    /** Returns the seeker's steps from the centre to the corner and home again. */
    List<Direction> tour() {
        List<Direction> tour = wayOut(side);
        tour.addAll(backwards(tour));
        return tour;
    }

    /**
     * Returns the spiral's steps. Its straight parts are 1, 1, 2, 2, 3, 3, ... long, and the last one stops at the
     * corner.
     */
    static List<Direction> wayOut(int side) {
        List<Direction> steps = new ArrayList<>();
        Direction way = Direction.UP;
        for (int leg = 0; steps.size() < side * side - 1; leg++) {
            steps.addAll(Collections.nCopies(Math.min(leg / 2 + 1, side - 1), way));
            way = way.turnRight();
        }
        return steps;
    }

    static List<Direction> backwards(List<Direction> steps) {
        List<Direction> back = new ArrayList<>();
        for (int index = steps.size() - 1; index >= 0; index--) {
            back.add(steps.get(index).opposite());
        }
        return back;
    }

    /** Runners never stop each other, so moving them one by one is the same as moving them all at once. */
    void moveRunners() {
        List<Integer> alarmed = new ArrayList<>();
        for (Runner runner : runners) {
            if (isAlarmed(runner)) {
                alarmed.add(runner.number);
                flee(runner);
            }
        }
        phase(alarmed.isEmpty() ? "calm" : "flee", alarmed);
    }

    boolean isAlarmed(Runner runner) {
        return Cells.manhattan(runner.cell, seeker) <= ALARM_DISTANCE;
    }

    void flee(Runner runner) {
        if (!grid.contains(runner.ahead())) {
            event("turns-round");
            runner.facing = runner.facing.opposite();
        }
        if (isOpen(runner.ahead())) {
            runner.cell = runner.ahead();
        }
    }

    boolean isOpen(Cell cell) {
        return !cell.equals(seeker);
    }

    void moveSeeker(Direction step, Direction nextStep) {
        seeker = seeker.step(step);
        facing = nextStep;
        phase(step == nextStep ? "walk" : "walk-and-turn", seeker, facing);
    }

    void look() {
        seen = sight();
        caught = visibleOn(seen);
        remove(caught);
        int points = pointsFor(caught);
        score += points;
        phase(caught.isEmpty() ? "nobody" : "catch", caught.size(), points, score);
        seen = List.of();
        caught = List.of();
    }

    List<Cell> sight() {
        return line(facing, CELLS_SEEN);
    }

    /** Returns up to {@code length} cells in a line from the seeker's own cell, stopping at the edge of the grid. */
    List<Cell> line(Direction way, int length) {
        List<Cell> cells = new ArrayList<>();
        for (Cell cell = seeker; cells.size() < length && grid.contains(cell); cell = cell.step(way)) {
            cells.add(cell);
        }
        return cells;
    }

    List<Runner> visibleOn(List<Cell> cells) {
        List<Runner> visible = new ArrayList<>();
        for (Runner runner : runners) {
            if (cells.contains(runner.cell) && !isHidden(runner)) {
                visible.add(runner);
            }
        }
        return visible;
    }

    boolean isHidden(Runner runner) {
        return trees.contains(runner.cell);
    }

    void remove(List<Runner> found) {
        runners.removeAll(found);
    }

    int pointsFor(List<Runner> found) {
        return turn * found.size();
    }
}
