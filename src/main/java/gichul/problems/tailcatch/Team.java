package gichul.problems.tailcatch;

import gichul.grid.Cell;
import gichul.kit.board.Cells;
import java.util.ArrayList;
import java.util.List;

/** The cells of a team's people, from its head to its tail. */
final class Team {
    final List<Cell> people = new ArrayList<>();

    Cell head() {
        return people.get(0);
    }

    Cell tail() {
        return people.get(people.size() - 1);
    }

    /**
     * Returns the place in the team of the person on this cell: 1 for the head, or 0 if nobody of this team is there.
     */
    int placeOf(Cell cell) {
        return people.indexOf(cell) + 1;
    }

    boolean fillsItsLoop() {
        return Cells.manhattan(head(), tail()) == 1;
    }
}
