package gichul.problems.knights;

import gichul.description.Input;
import gichul.grid.Cell;
import gichul.grid.Direction;
import gichul.kit.board.Rectangle;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The right simulation, which also notices when each rule of the task applies. */
final class KnightsEvents extends RoyalKnights {
    /** The cells that any knight has covered just before or after a move. */
    private final Set<Cell> disturbed = new HashSet<>();

    KnightsEvents(Input input) {
        super(input);
    }

    @Override
    void obey(Knight ordered, Direction way) {
        if (takesOrders(ordered)) {
            event(way == Direction.UP || way == Direction.DOWN ? "up-or-down" : "left-or-right");
            eventIf(standing.stream().anyMatch(knight -> knight.area.height() != knight.area.width()), "oblong");
            for (Knight knight : chain(ordered, way)) {
                noticeWhatIsAhead(knight, way);
                eventIf(
                        knight.number != ordered.number
                                && !inTheWay(knight, way).isEmpty(),
                        "chain");
            }
        } else {
            event("removed-ordered");
        }
        super.obey(ordered, way);
    }

    private void noticeWhatIsAhead(Knight knight, Direction way) {
        Rectangle next = knight.area.step(way);
        List<Knight> met = inTheWay(knight, way);
        eventIf(met.size() > 1, "pushes-two");
        eventIf(
                met.stream()
                        .anyMatch(other -> !next.contains(other.area.corner()) && !other.area.contains(next.corner())),
                "offset-push");
        eventIf(met.stream().anyMatch(other -> !hasACornerIn(next, other.area)), "middle-push");
        eventIf(knights.stream().anyMatch(other -> !survives(other) && overlap(next, other.area)), "freed-cells");
        eventIf(
                disturbed.contains(knight.area.corner())
                        || next.cells().stream().anyMatch(disturbed::contains),
                "moved-before");
    }

    @Override
    void stop(List<Knight> chain, Direction way) {
        List<Cell> walls = wallsAhead(chain, way);
        if (walls.stream().allMatch(board::contains)) {
            event("wall");
        } else if (walls.stream().noneMatch(board::contains)) {
            event(way == Direction.UP || way == Direction.LEFT ? "near-edge" : "far-edge");
        }
        eventIf(chain.size() > 1, "push-fails");
        super.stop(chain, way);
    }

    @Override
    void move(List<Knight> chain, Direction way) {
        List<Knight> bystanders = new ArrayList<>(standing);
        bystanders.removeAll(chain);
        eventIf(bystanders.stream().anyMatch(knight -> hasTrap(knight.area.cells())), "bystander-on-trap");
        eventIf(hasTrap(chain.get(0).area.step(way).cells()), "ordered-on-trap");
        for (Knight knight : chain) {
            noticeStep(knight, way, bystanders);
            disturbed.addAll(knight.area.cells());
            disturbed.addAll(knight.area.step(way).cells());
        }
        super.move(chain, way);
    }

    private void noticeStep(Knight knight, Direction way, List<Knight> bystanders) {
        Rectangle next = knight.area.step(way);
        int furthest = Math.max(next.top() + next.height(), next.left() + next.width());
        eventIf(furthest == board.rows(), "last-line");
        eventIf(furthest > knights.size(), "beyond-n");
        eventIf(
                bystanders.stream().anyMatch(other -> touch(next, other.area) || inLine(next, other.area)),
                "near-miss");
        eventIf(inTheWay(knight, way).stream().anyMatch(other -> sharedCells(next, other.area) > 1), "broad-push");
    }

    @Override
    int hurt(Knight knight, Direction way) {
        List<Cell> cells = knight.area.cells();
        List<Cell> kept = cells.stream()
                .filter(cell -> knight.area.contains(cell.step(way)))
                .toList();
        eventIf(hasTrap(cells.subList(1, cells.size())), "trap-off-corner");
        eventIf(hasTrap(kept), "old-trap");
        return super.hurt(knight, way);
    }

    @Override
    void removeFallen() {
        eventIf(standing.stream().anyMatch(knight -> knight.health == 0), "exactly-zero");
        eventIf(standing.stream().anyMatch(knight -> knight.health < 0), "below-zero");
        super.removeFallen();
    }

    private boolean hasTrap(List<Cell> cells) {
        return cells.stream().anyMatch(cell -> board.get(cell) == TRAP);
    }

    static boolean hasACornerIn(Rectangle one, Rectangle other) {
        int bottom = one.top() + one.height() - 1;
        int right = one.left() + one.width() - 1;
        return other.contains(one.corner())
                || other.contains(new Cell(one.top(), right))
                || other.contains(new Cell(bottom, one.left()))
                || other.contains(new Cell(bottom, right));
    }

    /** Meeting at a corner counts too. */
    static boolean touch(Rectangle one, Rectangle other) {
        return overlap(new Rectangle(one.top() - 1, one.left() - 1, one.height() + 2, one.width() + 2), other);
    }

    /** Returns whether they share a row or a column. */
    static boolean inLine(Rectangle one, Rectangle other) {
        return overlap(new Rectangle(one.top(), other.left(), one.height(), 1), other)
                || overlap(new Rectangle(other.top(), one.left(), 1, one.width()), other);
    }

    private static long sharedCells(Rectangle one, Rectangle other) {
        return one.cells().stream().filter(other::contains).count();
    }
}
