package gichul.problems.ladder;

import gichul.contract.Chance;
import gichul.description.Input;
import gichul.description.Table;
import gichul.grid.Cell;
import gichul.kit.lists.Lists;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Makes ladders. A random one nearly always gives -1, so most are built with every walker ending on its own pole, and
 * then lose a few rungs.
 */
final class LadderCases {
    private LadderCases() {}

    static Input nearlyRigged(Input drawn, Chance chance) {
        int poles = drawn.number("N");
        int levels = drawn.number("H");
        int percent = chance.pick(List.of(15, 40, 70, 100));
        int lastRandomLevel = chance.percent(25) ? levels : Math.max(levels / 2, levels - poles);
        List<Integer> walkers = new ArrayList<>(Lists.indices(poles));
        List<Cell> rungs = new ArrayList<>();
        for (int level = 1; level <= levels; level++) {
            for (int gap : chance.shuffled(Lists.indices(poles).subList(1, poles))) {
                // The lower levels sort the walkers back into their order, as far as there is room.
                boolean wanted =
                        level <= lastRandomLevel ? chance.percent(percent) : walkers.get(gap - 1) > walkers.get(gap);
                if (wanted && !rungs.contains(new Cell(level, gap - 1)) && !rungs.contains(new Cell(level, gap + 1))) {
                    rungs.add(new Cell(level, gap));
                    Collections.swap(walkers, gap - 1, gap);
                }
            }
        }
        return holding(
                drawn,
                chance.shuffled(rungs).stream().skip(chance.between(0, 4)).toList());
    }

    /** Three rungs in each of two neighbouring gaps bring three walkers home, though both counts are odd. */
    static Input braided(Input drawn, Chance chance) {
        int poles = chance.between(6, 7);
        List<Cell> rungs = new ArrayList<>();
        for (int left : List.of(1, poles - 2)) {
            int first = chance.between(0, 1);
            Lists.indices(6).forEach(step -> rungs.add(new Cell(1 + step, left + (first + step) % 2)));
        }
        // Sometimes a lone rung is put in the middle, so that the answer needs another rung to undo it.
        List<Cell> all = new ArrayList<>(chance.shuffled(rungs));
        all.addAll(chance.list(chance.between(0, 1), () -> new Cell(7, 3)));
        return holding(drawn.with("N", poles).with("H", 8), all);
    }

    /** Returns a ladder of the largest size with {@code stairs} lone rungs, each of which needs another to undo it. */
    static Input largest(Input drawn, int stairs) {
        List<Cell> rungs = new ArrayList<>();
        for (int step = 0; step < stairs; step++) {
            rungs.add(new Cell(28 - step, 1 + 2 * step));
        }
        // The top levels are full, in pairs that undo each other, which keeps the search within a plain program's time.
        for (int level = 1; level <= 10; level++) {
            for (int gap = 1; gap < 10; gap += 2) {
                rungs.add(new Cell(level, gap));
            }
        }
        return holding(drawn.with("N", 10).with("H", 30), rungs);
    }

    static Input holding(Input input, List<Cell> rungs) {
        return input.with("M", rungs.size()).with("rungs", Table.of(rungs, 2, rung ->
                new long[] {rung.row(), rung.column()}));
    }
}
