package gichul.problems.laboratory;

import gichul.description.Input;
import gichul.grid.Cell;
import gichul.kit.board.Flood;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** The right search, which also notices what the laboratory and its best choices of walls are like. */
final class LaboratoryEvents extends Laboratory {
    private static final int LONGEST_SIDE = 8;

    private final List<Outcome> equallyGood = new ArrayList<>();

    LaboratoryEvents(Input input) {
        super(input);
    }

    @Override
    void keepIfBetter(Outcome outcome) {
        if (area(outcome) > area(best)) {
            equallyGood.clear();
        }
        if (area(outcome) >= area(best)) {
            equallyGood.add(outcome);
        }
        super.keepIfBetter(outcome);
    }

    @Override
    void tryAll(int count) {
        super.tryAll(count);
        List<Cell> sites = sites();
        eventIf(lab.rows() > lab.columns(), "more-rows");
        eventIf(lab.rows() < lab.columns(), "more-columns");
        eventIf(Math.max(lab.rows(), lab.columns()) == LONGEST_SIDE, "longest-side");
        eventIf(!best.walls().equals(sites.subList(0, count)), "later-choice");
        eventIf(always(outcome -> outcome.walls().contains(sites.get(0))), "first-empty-cell");
        eventIf(always(outcome -> outcome.walls().contains(sites.get(sites.size() - 1))), "last-empty-cell");
        eventIf(always(outcome -> !runsRightward(outcome.walls())), "wall-further-down");
        eventIf(equallyGood.stream().anyMatch(this::hasSpareWall), "spare-wall");
        eventIf(sources(lab).stream().filter(this::touchesEmptyCell).count() > 1, "several-viruses");
        eventIf(always(outcome -> !outcome.times().cellsWhere(time -> time > 1).isEmpty()), "spreads-on");
        eventIf(always(this::isSplit), "split-area");
        eventIf(area(best) == 0, "nothing-safe");
    }

    /** Returns whether the test holds for every best choice. If one lacks it, a wrong program may still pass. */
    private boolean always(Predicate<Outcome> holds) {
        return equallyGood.stream().allMatch(holds);
    }

    private static boolean runsRightward(List<Cell> walls) {
        return IntStream.range(1, walls.size())
                .allMatch(wall -> walls.get(wall - 1).column() < walls.get(wall).column());
    }

    /** A wall is spare if no virus touches it, since its cell would have been safe anyway. */
    private boolean hasSpareWall(Outcome outcome) {
        return outcome.walls().stream()
                .anyMatch(wall -> outcome.times()
                        .neighbours(wall, time -> time != Flood.UNREACHED)
                        .isEmpty());
    }

    private boolean touchesEmptyCell(Cell virus) {
        return !lab.neighbours(virus, cell -> cell == EMPTY).isEmpty();
    }

    private boolean isSplit(Outcome outcome) {
        List<Cell> safe = outcome.safe();
        Function<Cell, List<Cell>> safeNeighbours =
                cell -> lab.neighbours(cell).stream().filter(safe::contains).toList();
        return !safe.isEmpty() && Flood.reach(lab, safe.get(0), safeNeighbours).size() < safe.size();
    }
}
