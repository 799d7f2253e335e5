package gichul.problems.rabbitrace;

import gichul.description.Command;
import gichul.description.Table;
import gichul.grid.Cell;
import java.util.ArrayList;
import java.util.List;

/** A rabbit during one run. Its cell counts from 0. */
final class Rabbit {
    final int id;
    long distance;
    Cell cell = new Cell(0, 0);
    int jumps;
    long points;

    private Rabbit(int id, long distance) {
        this.id = id;
        this.distance = distance;
    }

    static List<Rabbit> allOf(Command setUp) {
        Table table = setUp.table("rabbits");
        List<Rabbit> rabbits = new ArrayList<>();
        for (int row = 0; row < table.rows(); row++) {
            rabbits.add(new Rabbit(table.getInt(row, 0), table.get(row, 1)));
        }
        return rabbits;
    }

    /** Returns row + column, as the task counts them from 1. */
    static int sumOf(Cell cell) {
        return cell.row() + cell.column() + 2;
    }

    int sum() {
        return sumOf(cell);
    }

    int row() {
        return cell.row();
    }

    /**
     * Returns where a walk ends on a line of {@code cells} cells, if it turns round at both ends. The places repeat
     * after one trip there and back.
     */
    static int walked(int from, long steps, int cells) {
        int period = 2 * (cells - 1);
        int unfolded = Math.floorMod(from + steps, period);
        return Math.min(unfolded, period - unfolded);
    }
}
