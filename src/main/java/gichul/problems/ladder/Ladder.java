package gichul.problems.ladder;

import gichul.contract.Deadline;
import gichul.description.Input;
import gichul.kit.Simulation;
import gichul.kit.lists.Lists;
import java.util.List;

/**
 * Tries every way to add no rung, then one, two and three. O((N x H)^3 x H), since the check of a ladder mostly stops
 * at its first walker.
 */
class Ladder extends Simulation {
    static final int NO_RUNG = 0;
    static final int GIVEN = 1;
    static final int ADDED = 2;
    static final int MOST_ADDED = 3;

    final int poles;
    final int levels;
    /** As in the input, [a][b] joins the poles b and b + 1 on level a. The extra places at the edges stay empty. */
    final int[][] rungs;

    int answer = -1;
    /** The walker whose way is shown, or 0. */
    int shownWalker;

    Ladder(Input input) {
        poles = input.number("N");
        levels = input.number("H");
        rungs = new int[levels + 1][poles + 1];
        for (int[] rung : input.array("rungs")) {
            rungs[rung[0]][rung[1]] = GIVEN;
        }
    }

    @Override
    protected Object run() {
        beginSearch();
        for (int count : counts()) {
            nextTurn();
            if (add(count, 1, 1)) {
                answer = 0;
                for (int[] level : rungs) {
                    for (int rung : level) {
                        answer += rung == ADDED ? 1 : 0;
                    }
                }
                event("needs-" + answer);
                phase("better", answer);
                showWalks();
                return answer;
            }
            phase("fail", count);
        }
        return answer;
    }

    List<Integer> counts() {
        return Lists.indices(MOST_ADDED + 1);
    }

    /**
     * Tries to add {@code count} rungs from this place on, so that every walker ends on its own pole. Returns whether
     * that worked, and if so leaves the rungs in place.
     */
    boolean add(int count, int fromLevel, int fromGap) {
        if (count == 0) {
            return isRigged();
        }
        Deadline.stopIfInterrupted();
        for (int level = fromLevel; level <= levels; level++) {
            for (int gap = level == fromLevel ? fromGap : firstGapBelow(fromGap); gap < poles; gap++) {
                if (canAdd(level, gap)) {
                    rungs[level][gap] = ADDED;
                    if (add(count - 1, level, gap)) {
                        return true;
                    }
                    rungs[level][gap] = NO_RUNG;
                }
            }
        }
        return false;
    }

    /** Returns the first gap to try on a level below the latest rung. Every gap of such a level must be tried. */
    int firstGapBelow(int latestGap) {
        return 1;
    }

    boolean canAdd(int level, int gap) {
        return !has(level, gap - 1) && !has(level, gap) && !has(level, gap + 1);
    }

    final boolean isRigged() {
        for (int walker = 1; walker <= poles; walker++) {
            if (poleAfter(walker, levels) != walker) {
                return false;
            }
        }
        return true;
    }

    /** Returns where a walker is when it has passed this level. */
    final int poleAfter(int walker, int lastLevel) {
        int pole = walker;
        for (int level = 1; level <= lastLevel; level++) {
            pole = cross(level, pole);
        }
        return pole;
    }

    int cross(int level, int pole) {
        if (has(level, pole)) {
            return pole + 1;
        }
        return has(level, pole - 1) ? pole - 1 : pole;
    }

    final boolean has(int level, int gap) {
        return rungs[level][gap] != NO_RUNG;
    }

    private void showWalks() {
        for (shownWalker = 1; shownWalker <= poles; shownWalker++) {
            phase("walk", shownWalker);
        }
        shownWalker = 0;
    }
}
