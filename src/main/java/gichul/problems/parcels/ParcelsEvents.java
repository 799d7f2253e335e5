package gichul.problems.parcels;

import gichul.description.Input;
import gichul.grid.Direction;
import gichul.kit.board.Rectangle;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** The right simulation, which also notices when each rule of the task applies. */
final class ParcelsEvents extends ParcelUnloading {
    private static final int LARGEST_LABEL = 100;

    /** The places of the parcels that have been taken out. */
    private final List<Rectangle> gaps = new ArrayList<>();
    /** The labels of the parcels that lay on one which has fallen in this turn. */
    private final List<Integer> onFallen = new ArrayList<>();

    ParcelsEvents(Input input) {
        super(input);
    }

    @Override
    void load(int label, int height, int width, int left) {
        Rectangle area = landing(new Rectangle(-height, left, height, width));
        int below = area.top() + height;
        eventIf(label > arrivals.rows(), "label-above-m");
        eventIf(label == LARGEST_LABEL, "label-100");
        eventIf(parcels.size() == hold.rows(), "more-parcels-than-rows");
        eventIf(height != width, "oblong");
        eventIf(area.top() == 0, "top-row");
        eventIf(left + width == hold.columns(), "last-column");
        if (below < hold.rows()) {
            event("stacked");
            eventIf(
                    new Rectangle(below, left, 1, width).cells().stream().anyMatch(cell -> hold.get(cell) == EMPTY),
                    "overhang");
            eventIf(
                    IntStream.rangeClosed(below, hold.rows() - height)
                            .anyMatch(top -> isEmpty(new Rectangle(top, left, height, width))),
                    "covered-gap");
        }
        super.load(label, height, width, left);
    }

    @Override
    void unload(Direction side) {
        List<Parcel> free =
                parcels.stream().filter(parcel -> isFree(parcel.area(), side)).toList();
        Parcel chosen = first(free);
        Rectangle lane = lane(chosen.area(), side);
        parcels.stream()
                .filter(parcel -> parcel.label() < chosen.label())
                .forEach(parcel -> noticeBlocked(parcel.area(), side));
        eventIf(free.get(0).label() != chosen.label(), "smallest-label");
        eventIf(!isFree(chosen.area(), side.opposite()), "other-side-blocked");
        eventIf(!lyingOn(chosen.area()).isEmpty(), "under-load");
        eventIf(gaps.stream().anyMatch(gap -> gap.cells().stream().anyMatch(lane::contains)), "way-opened");
        eventIf(parcels.size() == 1 && side == Direction.LEFT, "odd-count");
        gaps.add(chosen.area());
        super.unload(side);
    }

    /** Being blocked matters only for a parcel whose label would have won. */
    private void noticeBlocked(Rectangle area, Direction side) {
        int beside = side == Direction.LEFT ? area.left() - 1 : area.left() + area.width();
        event(side == Direction.LEFT ? "blocked-left" : "blocked-right");
        eventIf(isEmpty(new Rectangle(area.top(), beside, area.height(), 1)), "blocked-from-afar");
        eventIf(isFree(new Rectangle(area.top(), area.left(), 1, area.width()), side), "blocked-in-part");
    }

    @Override
    void settle() {
        List<Integer> onTop = lyingOn(pull.orElseThrow().chosen().area());
        onFallen.clear();
        super.settle();
        eventIf(!fallen.isEmpty(), "falls");
        eventIf(!fallen.isEmpty() && pull.orElseThrow().side() == Direction.RIGHT, "falls-after-right");
        eventIf(!fallen.containsAll(onTop), "still-held");
        eventIf(onTop.stream().filter(fallen::contains).count() > 1, "two-fall");
    }

    @Override
    void lower(int index, Rectangle to) {
        Parcel parcel = parcels.get(index);
        if (to.top() > parcel.area().top()) {
            eventIf(to.top() > parcel.area().top() + 1, "falls-far");
            eventIf(to.top() + to.height() < hold.rows(), "lands-on-parcel");
            eventIf(onFallen.contains(parcel.label()), "chain-falls");
            onFallen.addAll(lyingOn(parcel.area()));
        }
        super.lower(index, to);
    }

    /** Returns the labels of the parcels directly on top of a place. */
    private List<Integer> lyingOn(Rectangle area) {
        return parcels.stream()
                .filter(parcel -> parcel.area().top() + parcel.area().height() == area.top()
                        && parcel.area().left() < area.left() + area.width()
                        && area.left() < parcel.area().left() + parcel.area().width())
                .map(Parcel::label)
                .toList();
    }
}
