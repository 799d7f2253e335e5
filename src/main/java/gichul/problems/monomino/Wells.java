package gichul.problems.monomino;

import gichul.description.Input;
import gichul.grid.Cell;
import gichul.grid.Direction;
import gichul.kit.Simulation;
import gichul.kit.board.Board;
import gichul.kit.board.Rectangle;
import gichul.kit.lists.Lists;
import java.util.ArrayList;
import java.util.List;

/**
 * Each block drops into two wells, where full lines score and a pile that is too high sinks. O(N). The blue well is
 * kept with its rows and columns swapped, so that blocks fall downward in both. A tile holds its block's number.
 */
class Wells extends Simulation {
    static final int LANES = 4;
    static final int FLOOR = 5;
    /** How many levels at the entrance are pale. */
    static final int PALE = 2;

    final Board green = new Board(FLOOR + 1, LANES);
    final Board blue = new Board(FLOOR + 1, LANES);
    final List<Board> wells = List.of(green, blue);
    final List<Rectangle> blocks = new ArrayList<>();
    private final Gravity gravity;
    int dropped;
    private int score;

    Wells(Input input, Gravity gravity) {
        this.gravity = gravity;
        for (int[] block : input.array("blocks")) {
            blocks.add(new Rectangle(block[1], block[2], block[0] == 3 ? 2 : 1, block[0] == 2 ? 2 : 1));
        }
    }

    @Override
    protected Object run() {
        for (Rectangle block : blocks) {
            nextTurn();
            dropped++;
            drop(green, new Rectangle(0, block.left(), block.height(), block.width()));
            drop(blue, new Rectangle(0, block.top(), block.width(), block.height()));
            phase("drop");
            afterDrop();
        }
        return score + "\n"
                + wells.stream()
                        .mapToInt(well -> well.cellsWhere(tile -> tile != 0).size())
                        .sum();
    }

    void drop(Board well, Rectangle atEntrance) {
        landing(well, atEntrance).cells().forEach(cell -> well.set(cell, dropped));
    }

    Rectangle landing(Board well, Rectangle atEntrance) {
        Rectangle shape = atEntrance;
        while (isFree(well, shape.step(Direction.DOWN))) {
            shape = shape.step(Direction.DOWN);
        }
        return shape;
    }

    void afterDrop() {
        scoreLines();
        sink();
    }

    /** Repeats until no line is full, since the tiles that fall may fill more lines. */
    void scoreLines() {
        while (clearOnce()) {
            if (wells.stream().anyMatch(well -> !fullLines(well).isEmpty())) {
                event("cascade");
            }
        }
    }

    /** Returns whether any line was full. */
    final boolean clearOnce() {
        List<Integer> inGreen = fullLines(green);
        List<Integer> inBlue = fullLines(blue);
        if (inGreen.isEmpty() && inBlue.isEmpty()) {
            return false;
        }
        if (inGreen.size() > 1 || inBlue.size() > 1) {
            event("two-lines");
        }
        if ((!inGreen.isEmpty() && excess(green) > 0) || (!inBlue.isEmpty() && excess(blue) > 0)) {
            event("full-and-too-high");
        }
        inGreen.forEach(level -> line(level).forEach(cell -> green.set(cell, 0)));
        inBlue.forEach(level -> line(level).forEach(cell -> blue.set(cell, 0)));
        score += inGreen.size() + inBlue.size();
        phase("clear", inGreen.size(), inBlue.size(), score);
        settle(green, inGreen);
        settle(blue, inBlue);
        phase("settle");
        return true;
    }

    void settle(Board well, List<Integer> emptied) {
        if (!emptied.isEmpty()) {
            gravity.settle(well, emptied);
        }
    }

    List<Integer> fullLines(Board well) {
        List<Integer> full = new ArrayList<>();
        for (int level = 0; level <= FLOOR; level++) {
            if (tilesOn(well, level) == LANES) {
                full.add(level);
            }
        }
        return full;
    }

    final void sink() {
        int inGreen = excess(green);
        int inBlue = excess(blue);
        Lists.indices(inGreen).forEach(time -> removeLine(green, FLOOR));
        Lists.indices(inBlue).forEach(time -> removeLine(blue, FLOOR));
        if (inGreen + inBlue > 0) {
            phase("sink", inGreen, inBlue);
        }
    }

    int excess(Board well) {
        return Math.min(1, tilesOn(well, 0)) + Math.min(1, tilesOn(well, 1));
    }

    static int tilesOn(Board well, int level) {
        int tiles = 0;
        for (int lane = 0; lane < LANES; lane++) {
            tiles += well.get(new Cell(level, lane)) == 0 ? 0 : 1;
        }
        return tiles;
    }

    static void removeLine(Board well, int removed) {
        for (int level = removed; level >= 0; level--) {
            for (Cell cell : line(level)) {
                well.set(cell, level == 0 ? 0 : well.get(cell.step(Direction.UP)));
            }
        }
    }

    static boolean isFree(Board well, Rectangle shape) {
        return shape.cells().stream().allMatch(cell -> well.contains(cell) && well.get(cell) == 0);
    }

    private static List<Cell> line(int level) {
        return new Rectangle(level, 0, 1, LANES).cells();
    }
}
