package gichul.problems.tetromino;

import gichul.description.Input;
import gichul.grid.Cell;
import gichul.kit.Simulation;
import gichul.kit.board.Board;
import gichul.kit.board.Cells;
import java.util.List;

/** Lays each of the 19 shapes on every place where it fits. O(N x M). */
class Tetromino extends Simulation {
    final Board paper;
    /** The cells of the best place so far. */
    List<Cell> covered = List.of();

    Tetromino(Input input) {
        paper = Board.of(input.table("paper"));
    }

    /**
     * A shape is reported only if it beats all earlier ones, and only at its best place. That keeps the trace short.
     */
    @Override
    protected Object run() {
        beginSearch();
        int best = 0;
        for (Shape shape : shapes()) {
            nextTurn();
            int before = best;
            int width = shape.width();
            for (int top = 0; top + shape.height() <= paper.rows(); top++) {
                for (int left = 0; left + width <= paper.columns(); left++) {
                    int sum = sum(shape, top, left);
                    if (sum > best && isTried(shape, top, left)) {
                        best = sum;
                        covered = shape.at(top, left);
                    }
                }
            }
            if (best > before) {
                phase("better", shape.letter(), covered, best);
            }
        }
        return best;
    }

    List<Shape> shapes() {
        return Shape.ALL;
    }

    boolean isTried(Shape shape, int top, int left) {
        return true;
    }

    private int sum(Shape shape, int top, int left) {
        int sum = 0;
        for (Cell cell : shape.cells()) {
            sum += paper.get(Cells.shifted(cell, top, left));
        }
        return sum;
    }
}
