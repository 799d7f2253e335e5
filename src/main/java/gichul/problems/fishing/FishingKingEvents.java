package gichul.problems.fishing;

import gichul.description.Input;
import gichul.grid.Cell;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The right simulation, which also notices the rules that apply. What follows the last catch cannot matter. */
final class FishingKingEvents extends FishingKing {
    /** These two sets hold sharks by their sizes, which are all different. */
    private final Set<Integer> turned = new HashSet<>();

    private final Set<Integer> eaters = new HashSet<>();
    /** The cells on which sharks have met since they last swam. */
    private final Set<Cell> meetings = new HashSet<>();

    FishingKingEvents(Input input) {
        super(input);
    }

    @Override
    protected Object run() {
        eventIf(sharks.isEmpty(), "no-shark");
        eventIf(rows != columns, "not-square");
        return super.run();
    }

    @Override
    void take(Shark topmost, List<Shark> inColumn) {
        event(isLastColumn() ? "last-column" : "caught-is-gone");
        eventIf(inColumn.size() > 1, "nearest-the-shore");
        eventIf(eaters.contains(topmost.size()), "eater-caught");
        super.take(topmost, inColumn);
    }

    @Override
    void swimAndEat() {
        if (!isLastColumn()) {
            Set<Cell> left = new HashSet<>();
            Set<Cell> reached = new HashSet<>();
            for (Shark shark : sharks) {
                Shark after = swum(shark);
                noticeSwim(shark, after);
                if (!after.cell().equals(shark.cell())) {
                    left.add(shark.cell());
                    reached.add(after.cell());
                }
            }
            eventIf(!Collections.disjoint(left, reached), "cell-just-left");
        }
        meetings.clear();
        super.swimAndEat();
    }

    private void noticeSwim(Shark shark, Shark after) {
        if (shark.speed() == 0) {
            event("speed-zero");
            return;
        }
        int roundTrip = roundTrip(shark);
        event(shark.isVertical() ? "swims-up-or-down" : "swims-sideways");
        eventIf(after.direction() != shark.direction() || shark.speed() > roundTrip / 2, "turns-round");
        eventIf(!isInside(shark.cell().step(shark.direction())), "faces-the-edge");
        eventIf(shark.speed() >= roundTrip, "round-trip");
        eventIf(turned.contains(shark.size()), "keeps-direction");
        if (after.direction() != shark.direction()) {
            turned.add(shark.size());
        }
    }

    @Override
    Shark survivor(Shark earlier, Shark later) {
        Shark survivor = super.survivor(earlier, later);
        if (!isLastColumn()) {
            event("largest-eats");
            eventIf(!meetings.add(later.cell()), "three-meet");
            eaters.add(survivor.size());
        }
        return survivor;
    }

    private boolean isLastColumn() {
        return fisher == columns - 1;
    }
}
