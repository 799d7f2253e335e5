package gichul.problems.laboratory3;

import gichul.description.Input;
import gichul.grid.Cell;
import gichul.kit.board.Board;
import gichul.kit.board.Flood;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;

/** The right search, which also notices what the laboratory and its best choices of viruses are like. */
final class OutbreakEvents extends Outbreak {
    /** The times of each choice that fills the laboratory soonest. */
    private final List<Board> equallyGood = new ArrayList<>();

    private int fewestSeconds = Integer.MAX_VALUE;
    private int firstCost = FAILS;
    private int choices;
    private boolean someChoiceFails;

    OutbreakEvents(Input input) {
        super(input);
    }

    @Override
    int cost() {
        int cost = super.cost();
        firstCost = choices++ == 0 ? cost : firstCost;
        someChoiceFails |= cost == FAILS;
        if (cost != FAILS && cost < fewestSeconds) {
            fewestSeconds = cost;
            equallyGood.clear();
        }
        if (cost == fewestSeconds) {
            equallyGood.add(times);
        }
        return cost;
    }

    /** The events belong to the last step, whose picture has the times of all the cells. */
    @Override
    protected Object run() {
        Object answer = super.run();
        eventIf(toChoose == viruses.size(), "all-active");
        eventIf(empty.isEmpty(), "no-empty-cell");
        if (equallyGood.isEmpty()) {
            event("never-full");
        } else {
            noticeBestChoices();
        }
        return answer;
    }

    private void noticeBestChoices() {
        Cell lastVirus = viruses.get(viruses.size() - 1);
        eventIf(toChoose > 1 && !empty.isEmpty(), "several-active");
        eventIf(firstCost != fewestSeconds, "later-choice");
        eventIf(toChoose < viruses.size() && always(best -> best.get(lastVirus) == 0), "last-virus");
        eventIf(someChoiceFails, "some-choice-fails");
        eventIf(always(best -> viruses.stream().anyMatch(virus -> isLate(best, virus))), "still-dormant");
        eventIf(always(best -> viruses.stream().anyMatch(virus -> best.get(virus) == Flood.UNREACHED)), "walled-off");
        eventIf(always(this::needsDormantCells), "through-dormant");
        eventIf(always(this::isDelayedByWalls), "round-a-wall");
    }

    /** Returns whether the test holds for every best choice. If one lacks it, a wrong program may still pass. */
    private boolean always(Predicate<Board> holds) {
        return equallyGood.stream().allMatch(holds);
    }

    private boolean isLate(Board best, Cell cell) {
        return best.get(cell) == Flood.UNREACHED || best.get(cell) > fewestSeconds;
    }

    private boolean needsDormantCells(Board best) {
        return !fillsWithin(fewestSeconds, best, from -> lab.neighbours(from, cell -> cell == EMPTY));
    }

    private boolean isDelayedByWalls(Board best) {
        return !empty.isEmpty() && fillsWithin(fewestSeconds - 1, best, lab::neighbours);
    }

    /** Returns whether the choice's active viruses would fill the laboratory in time if they moved by {@code steps}. */
    private boolean fillsWithin(int seconds, Board choice, Function<Cell, List<Cell>> steps) {
        Board reached = Flood.distances(lab, choice.cellsWhere(time -> time == 0), steps);
        return empty.stream().allMatch(cell -> reached.get(cell) != Flood.UNREACHED && reached.get(cell) <= seconds);
    }
}
