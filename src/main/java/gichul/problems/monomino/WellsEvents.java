package gichul.problems.monomino;

import gichul.description.Input;
import gichul.grid.Cell;
import gichul.grid.Direction;
import gichul.kit.board.Board;
import gichul.kit.board.Rectangle;
import java.util.List;
import java.util.stream.IntStream;

/** The right game, which also notices the rules that apply. Each of the two problems lists those that it has. */
final class WellsEvents extends Wells {
    WellsEvents(Input input, Gravity gravity) {
        super(input, gravity);
    }

    @Override
    Rectangle landing(Board well, Rectangle atEntrance) {
        Rectangle block = blocks.get(dropped - 1);
        Rectangle landing = super.landing(well, atEntrance);
        eventIf(block.width() > 1, "wide-block");
        eventIf(block.height() > 1, "tall-block");
        if (landing.top() + landing.height() <= FLOOR) {
            event("stopped-by-a-tile");
            eventIf(
                    landing.width() > 1
                            && landing.cells().stream().anyMatch(cell -> well.get(cell.step(Direction.DOWN)) == 0),
                    "one-tile-stopped");
            eventIf(hasRoomBeyond(well, landing), "covered-hole");
        }
        return landing;
    }

    private static boolean hasRoomBeyond(Board well, Rectangle shape) {
        return IntStream.rangeClosed(shape.top() + 1, FLOOR)
                .anyMatch(level -> isFree(well, new Rectangle(level, shape.left(), shape.height(), shape.width())));
    }

    @Override
    List<Integer> fullLines(Board well) {
        List<Integer> full = super.fullLines(well);
        eventIf(!full.isEmpty(), well.equals(green) ? "green-line" : "blue-line");
        return full;
    }

    /** A rule of falling matters where another kind of gravity would leave other cells filled. */
    @Override
    void settle(Board well, List<Integer> emptied) {
        if (!emptied.isEmpty()) {
            List<Cell> byLines = tilesAfter(Gravity.LINES, well, emptied);
            List<Cell> byBlocks = tilesAfter(Gravity.BLOCKS, well, emptied);
            List<Cell> byTiles = tilesAfter(Gravity.TILES, well, emptied);
            eventIf(!byLines.equals(well.cellsWhere(tile -> tile != 0)), "moves-forward");
            eventIf(!byBlocks.equals(byLines), "into-a-hole");
            eventIf(!byBlocks.equals(byTiles), "stays-in-one-piece");
            eventIf(!byLines.equals(byTiles), "hole-stays");
        }
        super.settle(well, emptied);
    }

    private static List<Cell> tilesAfter(Gravity gravity, Board well, List<Integer> emptied) {
        Board settled = well.copy();
        gravity.settle(settled, emptied);
        return settled.cellsWhere(tile -> tile != 0);
    }

    /** This is also called while a line is full. Nothing sinks then, so no event is raised. */
    @Override
    int excess(Board well) {
        int lines = super.excess(well);
        if (lines > 0 && wells.stream().allMatch(one -> super.fullLines(one).isEmpty())) {
            event(well.equals(green) ? "green-pale" : "blue-pale");
            eventIf(lines == PALE, "both-pale-lines");
            eventIf(tilesOn(well, PALE - 1) > 1, "two-tiles-on-a-pale-line");
        }
        return lines;
    }
}
