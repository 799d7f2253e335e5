package gichul.problems.hideandseek;

import gichul.grid.Cell;
import gichul.grid.Direction;

/** A runner. It only ever reverses its direction, so it stays in one row or one column. */
final class Runner {
    final int number;
    Cell cell;
    Direction facing;

    Runner(int number, Cell cell, Direction facing) {
        this.number = number;
        this.cell = cell;
        this.facing = facing;
    }

    Cell ahead() {
        return cell.step(facing);
    }
}
