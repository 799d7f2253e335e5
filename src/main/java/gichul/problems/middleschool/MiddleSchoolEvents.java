package gichul.problems.middleschool;

import gichul.description.Input;
import gichul.grid.Cell;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** The right simulation, which also notices when each rule of the task applies. */
final class MiddleSchoolEvents extends MiddleSchool {
    private int turns;
    private boolean hasTurned;

    MiddleSchoolEvents(Input input, Ties ties) {
        super(input, ties);
    }

    @Override
    List<Group> groups() {
        List<Group> groups = super.groups();
        if (groups.isEmpty()) {
            noticeEnd();
        } else {
            turns++;
            hasTurned = false;
            noticeChoice(Collections.min(groups, bestFirst()), groups);
        }
        return groups;
    }

    private void noticeEnd() {
        eventIf(turns == 0, "no-group-at-all");
        eventIf(!blocks.cellsWhere(block -> block > RAINBOW).isEmpty(), "lone-block");
        eventIf(
                blocks.cellsWhere(block -> block == RAINBOW).stream()
                        .anyMatch(cell -> !blocks.neighbours(cell, block -> block == RAINBOW)
                                .isEmpty()),
                "only-rainbows");
    }

    private void noticeChoice(Group best, List<Group> groups) {
        Set<Cell> cells = new HashSet<>(best.cells());
        eventIf(turns > 1, "second-turn");
        eventIf(best.rainbows() > 0, "rainbow-in-group");
        for (Group other : groups) {
            if (other.anchor().equals(best.anchor())) {
                continue;
            }
            eventIf(other.cells().stream().anyMatch(cells::contains), "shared-rainbow");
            if (other.cells().size() < cells.size()) {
                event("largest-group");
            } else if (other.rainbows() == best.rainbows()) {
                eventIf(startsWithRainbow(best) || startsWithRainbow(other), "rainbow-is-no-anchor");
            }
        }
    }

    private boolean startsWithRainbow(Group group) {
        return blocks.get(Collections.min(group.cells(), ties.anchorFirst())) == RAINBOW;
    }

    /** With fewer than two blocks left to make a group, it no longer matters where they fall. */
    @Override
    void fall() {
        List<Cell> loose = blocks.cellsWhere(this::falls);
        if (loose.size() > 1) {
            loose.forEach(this::noticeFall);
            eventIf(
                    blocks.cellsWhere(block -> block == BLACK).stream()
                            .anyMatch(cell -> below(cell).contains(EMPTY)),
                    "black-hangs");
        }
        super.fall();
    }

    private void noticeFall(Cell cell) {
        List<Integer> below = below(cell);
        int floor = below.contains(BLACK) ? below.indexOf(BLACK) : below.size();
        int drop = Collections.frequency(below.subList(0, floor), EMPTY);
        eventIf(drop > 0, hasTurned ? "falls-after-turning" : "falls");
        eventIf(drop > 1, "falls-far");
        eventIf(drop > 0 && blocks.get(cell) == RAINBOW, "rainbow-falls");
        eventIf(below.lastIndexOf(EMPTY) > floor, "rests-on-black");
    }

    /** Returns what the column holds under this cell, from the top down. */
    private List<Integer> below(Cell cell) {
        return IntStream.range(cell.row() + 1, blocks.rows())
                .mapToObj(row -> blocks.get(new Cell(row, cell.column())))
                .toList();
    }

    @Override
    void turnBoard() {
        hasTurned = true;
        super.turnBoard();
    }
}
