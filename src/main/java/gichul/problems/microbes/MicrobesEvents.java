package gichul.problems.microbes;

import gichul.description.Input;
import gichul.description.Table;
import gichul.grid.Cell;
import gichul.kit.board.Board;
import gichul.kit.board.Cells;
import gichul.kit.board.Rectangle;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The right simulation, which also notices when each rule of the task applies. */
final class MicrobesEvents extends MicrobeStudy {
    /** The dish as it was before the latest transfer. */
    private Board beforeTransfer = dish.copy();

    private boolean oneHadNoRoom;

    MicrobesEvents(Input input) {
        super(input);
    }

    @Override
    void add(int number, Cell from, Cell to) {
        Rectangle area = new Rectangle(from.row(), from.column(), to.row() - from.row(), to.column() - from.column());
        List<Colony> older = colonies(dish);
        eventIf(number > dish.rows(), "more-colonies-than-n");
        eventIf(older.size() < number - 1, "after-death");
        eventIf(area.cells().stream().anyMatch(cell -> dish.get(cell) != EMPTY), "overlaps");
        eventIf(area.cells().stream().anyMatch(cell -> dish.get(cell) != beforeTransfer.get(cell)), "carried-over");
        eventIf(older.stream().anyMatch(colony -> colony.cells().stream().allMatch(area::contains)), "swallowed");
        super.add(number, from, to);
    }

    @Override
    void kill(int number) {
        List<List<Cell>> own = pieces().stream()
                .filter(piece -> dish.get(piece.get(0)) == number)
                .toList();
        eventIf(split.size() > 1, "two-split");
        eventIf(own.stream().anyMatch(piece -> meetsItsOwnAtACorner(piece, number)), "pieces-meet-at-corner");
        super.kill(number);
    }

    private boolean meetsItsOwnAtACorner(List<Cell> piece, int number) {
        return piece.stream()
                .flatMap(cell -> Rectangle.around(cell).cells().stream())
                .anyMatch(next -> dish.contains(next) && dish.get(next) == number && !piece.contains(next));
    }

    @Override
    void transfer() {
        beforeTransfer = dish;
        oneHadNoRoom = false;
        super.transfer();
    }

    @Override
    boolean put(Colony colony) {
        noticeOrder(colony);
        List<Cell> shape = atOrigin(colony.cells());
        Rectangle box = boxRound(shape);
        eventIf(shape.size() < box.height() * box.width(), "odd-shape");
        eventIf(!shape.contains(box.corner()), "corner-missing");
        List<Cell> places =
                corners().stream().filter(corner -> fits(shape, corner)).toList();
        if (places.isEmpty()) {
            oneHadNoRoom = true;
        } else {
            noticePlace(box, places);
        }
        return super.put(colony);
    }

    /** Compares a colony with those that have been moved before it. */
    private void noticeOrder(Colony colony) {
        for (Colony earlier : colonies(beforeTransfer)) {
            if (order().compare(earlier, colony) < 0) {
                eventIf(earlier.area() > colony.area(), "larger-first");
                eventIf(earlier.number() > colony.number(), "newer-is-larger");
                eventIf(byFirstArea().compare(earlier, colony) > 0, "shrunk");
            }
        }
    }

    private Comparator<Colony> byFirstArea() {
        return Comparator.<Colony>comparingInt(colony -> -firstArea(experiments, colony.number()))
                .thenComparingInt(Colony::number);
    }

    private void noticePlace(Rectangle box, List<Cell> places) {
        Cell best = places.get(0);
        eventIf(oneHadNoRoom, "after-no-room");
        eventIf(places.stream().anyMatch(place -> place.column() < best.column()), "x-first");
        eventIf(!fits(box.cells(), best), "interlocks");
        eventIf(dish.get(best) != EMPTY, "corner-taken");
        eventIf(!dish.contains(Cells.shifted(best, box.height(), box.width())), "far-edge");
    }

    @Override
    List<Contact> touchingPairs() {
        List<Contact> pairs = super.touchingPairs();
        long touching = pairs.stream()
                .flatMap(pair -> Stream.of(pair.older(), pair.newer()))
                .distinct()
                .count();
        eventIf(!pairs.isEmpty(), "touch");
        eventIf(sharedSides().size() > pairs.size(), "long-border");
        eventIf(touching < 2L * pairs.size(), "two-neighbours");
        eventIf(!Set.copyOf(pairs).containsAll(Neighbours.withCorners(dish)), "corner-contact");
        eventIf(!Set.copyOf(pairs).containsAll(Neighbours.withWrapping(dish)), "opposite-edges");
        return pairs;
    }

    /** Returns the bounding box of a shape that lies at the origin. */
    static Rectangle boxRound(List<Cell> shape) {
        int lastX = shape.stream().mapToInt(Cell::row).max().orElseThrow();
        int lastY = shape.stream().mapToInt(Cell::column).max().orElseThrow();
        return new Rectangle(0, 0, lastX + 1, lastY + 1);
    }

    /** Returns the area that a colony had when it was added. */
    static int firstArea(Table experiments, int number) {
        int line = number - 1;
        return (experiments.getInt(line, 2) - experiments.getInt(line, 0))
                * (experiments.getInt(line, 3) - experiments.getInt(line, 1));
    }
}
