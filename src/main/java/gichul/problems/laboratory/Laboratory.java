package gichul.problems.laboratory;

import gichul.description.Input;
import gichul.grid.Cell;
import gichul.kit.Simulation;
import gichul.kit.board.Board;
import gichul.kit.board.Flood;
import gichul.kit.lists.Combinations;
import java.util.Arrays;
import java.util.List;

/**
 * Tries every three empty cells as walls, and then plays the best choice step by step. O((N x M)^4). There may be
 * 37,820 choices, so the trace shows only those that beat all earlier ones.
 */
class Laboratory extends Simulation {
    static final int EMPTY = 0;
    static final int WALL = 1;
    static final int VIRUS = 2;
    static final int NEW_WALLS = 3;

    /** The input's grid, which never changes. */
    final Board lab;
    /** The best choice so far. */
    Outcome best;
    /** Cells that the virus reaches in more steps than this are not shown as infected yet. */
    int shownSteps = Integer.MAX_VALUE;

    /**
     * @param times how many steps the virus takes to each cell
     * @param safe the empty cells that it never reaches
     */
    record Outcome(List<Cell> walls, Board times, List<Cell> safe) {}

    Laboratory(Input input) {
        lab = Board.of(input.table("lab"));
        best = new Outcome(List.of(), Board.filled(lab.rows(), lab.columns(), Flood.UNREACHED), List.of());
    }

    @Override
    protected Object run() {
        beginSearch();
        tryAll(NEW_WALLS);
        int last = lab.cells().stream().mapToInt(best.times()::get).reduce(0, Math::max);
        for (int step = 0; step <= last; step++) {
            shownSteps = step;
            phase(step == 0 ? "best" : "spread", step);
        }
        return area(best);
    }

    void tryAll(int count) {
        List<Cell> sites = sites();
        Combinations.visit(
                sites.size(),
                count,
                chosen -> consider(Arrays.stream(chosen).mapToObj(sites::get).toList()));
    }

    List<Cell> sites() {
        return lab.cellsWhere(cell -> cell == EMPTY);
    }

    void consider(List<Cell> walls) {
        nextTurn();
        Board built = lab.copy();
        walls.forEach(cell -> built.set(cell, WALL));
        Board times = Flood.distances(built, sources(built), from -> built.neighbours(from, cell -> cell == EMPTY));
        List<Cell> safe = built.cellsWhere(cell -> cell == EMPTY);
        safe.removeIf(cell -> times.get(cell) != Flood.UNREACHED);
        keepIfBetter(new Outcome(walls, times, safe));
    }

    void keepIfBetter(Outcome outcome) {
        if (best.walls().isEmpty() || area(outcome) > area(best)) {
            best = outcome;
            phase("better", outcome.walls(), area(best));
        }
    }

    List<Cell> sources(Board built) {
        return built.cellsWhere(cell -> cell == VIRUS);
    }

    int area(Outcome outcome) {
        return outcome.safe().size();
    }

    /** Returns the grid as it is shown, in the input's codes. */
    final Board shown() {
        Board shown = lab.copy();
        best.times()
                .cellsWhere(time -> time != Flood.UNREACHED && time <= shownSteps)
                .forEach(cell -> shown.set(cell, VIRUS));
        best.walls().forEach(cell -> shown.set(cell, WALL));
        return shown;
    }
}
