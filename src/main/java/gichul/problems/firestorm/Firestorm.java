package gichul.problems.firestorm;

import gichul.description.Input;
import gichul.description.Table;
import gichul.grid.Cell;
import gichul.kit.Simulation;
import gichul.kit.board.Board;
import gichul.kit.board.Flood;
import gichul.kit.board.Rectangle;
import java.util.List;

/** Each spell turns the squares of one size, and then the exposed ice melts. O(Q x 4^N). */
class Firestorm extends Simulation {
    private final Turning turning;
    final Table levels;
    final List<Cell> cells;
    Board ice;
    /** The side of the squares that have just turned, or 0 in any other phase. */
    int turnedSide;
    /** The largest group of ice. It is empty until the last spell is over. */
    List<Cell> largestGroup = List.of();

    Firestorm(Input input, Turning turning) {
        this.turning = turning;
        levels = input.table("L");
        ice = Board.of(input.table("ice"));
        cells = ice.cells();
    }

    @Override
    protected Object run() {
        for (int spell = 0; spell < levels.rows(); spell++) {
            nextTurn();
            int level = levels.getInt(spell, 0);
            turnedSide = 1 << level;
            turnSquares(turnedSide);
            phase(level == 0 ? "stay" : "turn", level, turnedSide);
            turnedSide = 0;
            phase("melt", melt(level));
        }
        for (List<Cell> group : Flood.regions(
                ice, cell -> ice.get(cell) > 0 ? ice.neighbours(cell, amount -> amount > 0) : List.of())) {
            if (ice.get(group.get(0)) > 0 && group.size() > largestGroup.size()) {
                largestGroup = group;
            }
        }
        return cells.stream().mapToLong(ice::get).sum() + "\n" + largestGroup.size();
    }

    void turnSquares(int side) {
        Board next = new Board(ice.rows(), ice.columns());
        for (Cell cell : cells) {
            Rectangle square = new Rectangle(cell.row() / side * side, cell.column() / side * side, side, side);
            next.set(turned(cell, square), ice.get(cell));
        }
        ice = next;
    }

    Cell turned(Cell cell, Rectangle square) {
        return turning.moved(cell, square);
    }

    /** Finds all the melting cells before it changes any, and returns how many there are. Ice melts at level 0 too. */
    int melt(int level) {
        List<Cell> melting = cells.stream().filter(this::melts).toList();
        melting.forEach(cell -> ice.add(cell, -1));
        return melting.size();
    }

    boolean melts(Cell cell) {
        return ice.get(cell) > 0 && icyNeighbours(cell) < 3;
    }

    int icyNeighbours(Cell cell) {
        return ice.neighbours(cell, amount -> amount > 0).size();
    }
}
