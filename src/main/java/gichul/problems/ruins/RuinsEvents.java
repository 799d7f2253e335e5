package gichul.problems.ruins;

import gichul.description.Input;
import gichul.grid.Cell;
import gichul.kit.Phrase;
import gichul.kit.Ranking;
import gichul.kit.board.Board;
import gichul.kit.board.Cells;
import gichul.kit.board.Flood;
import java.util.List;
import java.util.stream.Stream;

/** The right simulation, which also notices when each rule of the task applies. */
final class RuinsEvents extends AncientRuins {
    private static final int LAST_CENTRE = 3;

    private List<Rotation> tried = List.of();
    private int turn;
    /** How often relics have been removed since the latest rotation. */
    private int removals;

    RuinsEvents(Input input) {
        super(input);
    }

    @Override
    List<Rotation> tryRotations() {
        tried = super.tryRotations();
        turn++;
        eventIf(turn > 1, "second-turn");
        eventIf(removals > 1, "turn-after-chain");
        removals = 0;
        return tried;
    }

    @Override
    void rotate(Rotation rotation, Phrase tieBreak) {
        event("turns-" + rotation.angle());
        eventIf(rotation.centre().row() == LAST_CENTRE || rotation.centre().column() == LAST_CENTRE, "last-centre");
        for (Rotation rival : tried) {
            if (rival.value() == rotation.value()) {
                noticeTie(rotation, rival);
            }
        }
        super.rotate(rotation, tieBreak);
    }

    /**
     * {@code choose} raises its tie-break events even when no rotation makes a relic, so they cannot serve as rules.
     * These events are raised only for a rotation that is really made.
     */
    private void noticeTie(Rotation chosen, Rotation rival) {
        int down = rival.centre().row() - chosen.centre().row();
        int right = rival.centre().column() - chosen.centre().column();
        if (rival.angle() == chosen.angle()) {
            eventIf(right > 0, "smaller-column");
            eventIf(right > 0 && down < 0, "column-before-row");
            eventIf(right == 0 && down > 0, "smaller-row");
        } else {
            event("smaller-angle");
            eventIf(chosen.angle() == 180, "180-before-270");
            eventIf(right < 0 || down < 0, "angle-before-centre");
        }
    }

    @Override
    void removeRelics() {
        removals++;
        eventIf(removals > 1, "chain");
        eventIf(removals > 2, "long-chain");
        List<List<Cell>> relics = Flood.regions(board);
        relics.removeIf(group -> group.size() < SMALLEST_RELIC);
        eventIf(relics.size() > 1, "several-relics");
        for (List<Cell> relic : relics) {
            event(relic.size() == SMALLEST_RELIC ? "relic-of-three" : "large-relic");
            eventIf(relic.stream().anyMatch(cell -> relic.containsAll(restOfSquare(cell))), "square-relic");
        }
        super.removeRelics();
    }

    private static List<Cell> restOfSquare(Cell corner) {
        return List.of(Cells.shifted(corner, 0, 1), Cells.shifted(corner, 1, 0), Cells.shifted(corner, 1, 1));
    }

    /** Nearly every refill has several holes, so their order raises events only where it can change a score. */
    @Override
    boolean refill() {
        boolean playsOn = turn < turns || refillMakesRelic(board, fillOrder());
        if (playsOn || otherFillOrders().anyMatch(order -> refillMakesRelic(board, order))) {
            noticeFillOrder();
        }
        Board fallen = fallen();
        boolean wouldFall = holes().stream().anyMatch(hole -> fallen.get(hole) != HOLE);
        eventIf(wouldFall && (playsOn || refillMakesRelic(fallen, fillOrder())), "piece-above-hole");
        return super.refill();
    }

    private Stream<Ranking<Cell>> otherFillOrders() {
        Ranking<Cell> byRows = fillOrder().swapping("column", "row");
        return Stream.of(
                fillOrder().reversing("row"), fillOrder().reversing("column"), byRows, byRows.reversing("row"));
    }

    private boolean refillMakesRelic(Board gapped, Ranking<Cell> order) {
        Board full = gapped.copy();
        List<Cell> holes = gapped.cellsWhere(piece -> piece == HOLE);
        holes.sort(order);
        for (int place = 0; place < holes.size(); place++) {
            full.set(holes.get(place), spareAfter(place));
        }
        return !relicCells(full).isEmpty();
    }

    /** Returns the board as it would be if pieces fell into the holes. */
    private Board fallen() {
        Board fallen = new Board(board.rows(), board.columns());
        for (int column = 0; column < board.columns(); column++) {
            int lowestFree = board.rows() - 1;
            for (int row = board.rows() - 1; row >= 0; row--) {
                int piece = board.get(new Cell(row, column));
                if (piece != HOLE) {
                    fallen.set(new Cell(lowestFree--, column), piece);
                }
            }
        }
        return fallen;
    }

    private void noticeFillOrder() {
        List<Cell> holes = holes();
        holes.sort(fillOrder());
        for (int later = 0; later < holes.size(); later++) {
            Cell hole = holes.get(later);
            for (int earlier = 0; earlier < later; earlier++) {
                if (spareAfter(earlier) != spareAfter(later)) {
                    event(holes.get(earlier).column() == hole.column() ? "lowest-hole-first" : "left-hole-first");
                    eventIf(holes.get(earlier).row() < hole.row(), "left-before-lower");
                }
            }
        }
    }

    private int spareAfter(int others) {
        return spares.getInt(sparesUsed + others, 0);
    }
}
