package gichul.problems.laboratory3;

import gichul.description.Input;
import gichul.grid.Cell;
import gichul.kit.Simulation;
import gichul.kit.board.Board;
import gichul.kit.board.Flood;
import gichul.kit.lists.Combinations;
import java.util.List;

/** Tries every choice of active viruses, and then plays the best one second by second. O(C(10, M) x N x N). */
class Outbreak extends Simulation {
    static final int EMPTY = 0;
    static final int WALL = 1;
    static final int VIRUS = 2;
    static final int FAILS = -1;

    final Board lab;
    final List<Cell> empty;
    final List<Cell> viruses;
    final int toChoose;
    /** The second at which the virus reaches each cell, for the choice that is shown. */
    Board times;
    /** The second that is shown. Cells that the virus reaches later are still drawn as empty. */
    int now = Integer.MAX_VALUE;

    Outbreak(Input input) {
        lab = Board.of(input.table("lab"));
        empty = lab.cellsWhere(cell -> cell == EMPTY);
        viruses = lab.cellsWhere(cell -> cell == VIRUS);
        toChoose = input.number("M");
        times = Board.filled(lab.rows(), lab.columns(), Flood.UNREACHED);
    }

    @Override
    protected Object run() {
        beginSearch();
        int best = FAILS;
        Board bestTimes = times;
        for (List<Integer> choice : Combinations.list(viruses.size(), toChoose)) {
            nextTurn();
            List<Cell> active = choice.stream().map(viruses::get).toList();
            times = Flood.distances(lab, active, this::steps);
            int cost = cost();
            if (cost == FAILS) {
                phase("fails", active);
                if (givesUp()) {
                    return FAILS;
                }
            } else if (best == FAILS || cost < best) {
                best = cost;
                bestTimes = times;
                phase("better", active, cost);
            } else {
                phase("try", active, cost, best);
            }
        }
        if (best != FAILS) {
            replay(bestTimes, best);
        }
        return best;
    }

    private void replay(Board bestTimes, int seconds) {
        times = bestTimes;
        for (int second = 0; second <= seconds; second++) {
            now = second;
            phase(second == 0 ? "best" : "spread", second);
        }
    }

    List<Cell> steps(Cell from) {
        return lab.neighbours(from, cell -> cell != WALL);
    }

    /** Only the empty cells count, so a laboratory with none costs 0. */
    int cost() {
        return allReached(empty) ? latest(empty) : FAILS;
    }

    /** The search goes on after a choice that fails, since another choice may still fill the laboratory. */
    boolean givesUp() {
        return false;
    }

    final boolean allReached(List<Cell> cells) {
        return cells.stream().allMatch(cell -> times.get(cell) != Flood.UNREACHED);
    }

    final int latest(List<Cell> cells) {
        return cells.stream().mapToInt(times::get).reduce(0, Math::max);
    }

    final boolean isReached(Cell cell) {
        return times.get(cell) != Flood.UNREACHED && times.get(cell) <= now;
    }
}
