package gichul.problems.lake;

import gichul.description.Input;
import gichul.grid.Cell;
import gichul.kit.board.Rectangle;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The right simulation, which also notices when each rule of the task applies. */
final class LakeEvents extends LakeWaves {
    LakeEvents(Input input) {
        super(input);
    }

    @Override
    void begin(Input lake) {
        eventIf(caseNumber > 1, "next-case");
        eventIf(lake.value("n") != lake.value("m"), "not-square");
        super.begin(lake);
    }

    @Override
    void score() {
        List<Stone> landing = landing();
        for (Stone stone : landing) {
            event(stone.range() == 1 ? "lands-at-once" : "flies");
            eventIf(waves.cells().stream().anyMatch(cell -> strength(stone, cell) < 0), "wave-fades");
        }
        for (Cell cell : waves.cellsWhere(wave -> wave > 0)) {
            eventIf(landing.stream().filter(stone -> strength(stone, cell) > 0).count() > 1, "waves-add-up");
            eventIf(mud.get(cell) > 0, "mud-damps");
            eventIf(mud.get(cell) > waves.get(cell), "mud-above-wave");
        }
        eventIf(isALull(), "lull");
        eventIf(turn == LAST_TURN && lastLanding() > LAST_TURN, "time-is-up");
        super.score();
    }

    /** Returns whether, at the end of the previous turn, some stone had landed and none was in the air. */
    private boolean isALull() {
        return stones.stream().anyMatch(stone -> landsOn(stone) < turn)
                && stones.stream().noneMatch(stone -> stone.firedOn() < turn && landsOn(stone) >= turn);
    }

    @Override
    void settle() {
        if (mudMatters()) {
            eventIf(landing().isEmpty(), "calm-turn");
            for (Cell cell : muddy()) {
                int sides = mud.neighbours(cell).size();
                eventIf(isSurrounded(cell), "surrounded");
                eventIf(sides < 4 && mud.neighbours(cell, level -> level > 0).size() == sides, "on-the-shore");
                eventIf(mud.get(cell) == 1 && !isSurrounded(cell), "not-below-zero");
                eventIf(
                        isSurrounded(cell) && mud.neighbours(cell).stream().anyMatch(next -> settled(next) == 0),
                        "settles-at-once");
            }
        }
        super.settle();
    }

    @Override
    void drift() {
        if (mudMatters()) {
            eventIf(muddy().stream().anyMatch(cell -> cell.column() == 0), "mud-is-lost");
            eventIf(muddy().stream().anyMatch(cell -> cell.column() == mud.columns() - 1), "last-column-clears");
        }
        super.drift();
    }

    @Override
    List<List<Cell>> patches() {
        List<List<Cell>> patches = super.patches();
        if (mudMatters()) {
            event("stirs");
            eventIf(patches.size() > 1, "several-patches");
            eventIf(patches.size() < landing().size(), "shared-patch");
            eventIf(patches.size() > 1 && patches.stream().anyMatch(this::touchesAnother), "corners-touch");
            eventIf(muddy().stream().anyMatch(cell -> waves.get(cell) > 0), "mud-on-mud");
        }
        return patches;
    }

    private boolean touchesAnother(List<Cell> patch) {
        Set<Cell> own = new HashSet<>(patch);
        return patch.stream()
                .flatMap(cell -> Rectangle.around(cell).cells().stream())
                .anyMatch(cell -> waves.contains(cell) && waves.get(cell) > 0 && !own.contains(cell));
    }

    /** Mud changes no score unless a stone is still to land. */
    private boolean mudMatters() {
        return stones.stream().anyMatch(stone -> turn < landsOn(stone) && landsOn(stone) <= LAST_TURN);
    }
}
