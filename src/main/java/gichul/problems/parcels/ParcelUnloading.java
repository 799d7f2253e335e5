package gichul.problems.parcels;

import gichul.description.Input;
import gichul.description.Table;
import gichul.grid.Cell;
import gichul.grid.Direction;
import gichul.kit.Simulation;
import gichul.kit.board.Board;
import gichul.kit.board.Rectangle;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Parcels are dropped into a hold, and then pulled out to the left and to the right in turn. O(M x N^3). */
class ParcelUnloading extends Simulation {
    static final int EMPTY = 0;

    final Table arrivals;
    /** The label of the parcel on each cell. */
    final Board hold;
    /** The parcels that are still in the hold, in loading order. */
    final List<Parcel> parcels = new ArrayList<>();
    /** All the parcels, where they lay before the unloading began. */
    final List<Parcel> loaded = new ArrayList<>();

    final List<Integer> unloaded = new ArrayList<>();
    /** The parcel that is being pulled out, for the picture. It is kept until the parcels above it have fallen. */
    Optional<Pull> pull = Optional.empty();
    /** The labels of the parcels that have just come down. */
    final List<Integer> fallen = new ArrayList<>();

    record Parcel(int label, Rectangle area) {}

    record Pull(Direction side, List<Parcel> free, Parcel chosen) {}

    ParcelUnloading(Input input) {
        arrivals = input.table("parcels");
        hold = new Board(input.number("N"), input.number("N"));
    }

    @Override
    protected Object run() {
        for (int index = 0; index < arrivals.rows(); index++) {
            load(
                    arrivals.getInt(index, 0),
                    arrivals.getInt(index, 1),
                    arrivals.getInt(index, 2),
                    arrivals.getInt(index, 3) - 1);
        }
        loaded.addAll(parcels);
        for (Direction side = Direction.LEFT; !parcels.isEmpty(); side = side.opposite()) {
            nextTurn();
            unload(side);
        }
        return unloaded.stream().map(String::valueOf).collect(Collectors.joining("\n"));
    }

    /** A parcel starts wholly above the hold, so it cannot get under an overhang. */
    void load(int label, int height, int width, int left) {
        Parcel parcel = new Parcel(label, landing(new Rectangle(-height, left, height, width)));
        parcels.add(parcel);
        paint(parcel.area(), label);
        fallen.add(label);
        phase("load", label, height, width, left + 1);
        fallen.clear();
    }

    Rectangle landing(Rectangle start) {
        Rectangle area = start;
        while (canFall(area)) {
            area = area.step(Direction.DOWN);
        }
        return area;
    }

    boolean canFall(Rectangle area) {
        int below = area.top() + area.height();
        return below < hold.rows() && isEmpty(new Rectangle(below, area.left(), 1, area.width()));
    }

    void unload(Direction side) {
        List<Parcel> free = new ArrayList<>(parcels);
        free.removeIf(parcel -> !isFree(parcel.area(), side));
        Parcel chosen = first(free);
        pull = Optional.of(new Pull(side, free, chosen));
        prints(1);
        phase("choose", side, free.stream().map(Parcel::label).sorted().toList(), chosen.label());
        parcels.removeIf(parcel -> parcel.label() == chosen.label());
        paint(chosen.area(), EMPTY);
        unloaded.add(chosen.label());
        settle();
        phase(fallen.isEmpty() ? "remove" : "fall", chosen.label(), List.copyOf(fallen));
        fallen.clear();
        pull = Optional.empty();
    }

    boolean isFree(Rectangle area, Direction side) {
        return isEmpty(lane(area, side));
    }

    /** Returns the cells between a parcel and one wall. */
    Rectangle lane(Rectangle area, Direction side) {
        int beyond = area.left() + area.width();
        return side == Direction.LEFT
                ? new Rectangle(area.top(), 0, area.height(), area.left())
                : new Rectangle(area.top(), beyond, area.height(), hold.columns() - beyond);
    }

    Parcel first(List<Parcel> free) {
        return Collections.min(free, Comparator.comparingInt(Parcel::label));
    }

    /** A parcel only ever rests on earlier ones, so one pass in loading order is enough. */
    void settle() {
        for (int index = 0; index < parcels.size(); index++) {
            lower(index, landing(parcels.get(index).area()));
        }
    }

    void lower(int index, Rectangle to) {
        Parcel parcel = parcels.get(index);
        if (to.top() > parcel.area().top()) {
            paint(parcel.area(), EMPTY);
            paint(to, parcel.label());
            parcels.set(index, new Parcel(parcel.label(), to));
            fallen.add(parcel.label());
        }
    }

    boolean isEmpty(Rectangle area) {
        for (int row = area.top(); row < area.top() + area.height(); row++) {
            for (int column = area.left(); column < area.left() + area.width(); column++) {
                if (hold.get(new Cell(row, column)) != EMPTY) {
                    return false;
                }
            }
        }
        return true;
    }

    private void paint(Rectangle area, int label) {
        area.cells().forEach(cell -> hold.set(cell, label));
    }
}
