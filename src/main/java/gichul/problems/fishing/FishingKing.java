package gichul.problems.fishing;

import gichul.description.Input;
import gichul.grid.Cell;
import gichul.grid.Direction;
import gichul.kit.Simulation;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** In each column the fisher catches a shark, and then all the sharks swim and the largest eat. O(C x M x (R + C)). */
class FishingKing extends Simulation {
    final int rows;
    final int columns;
    List<Shark> sharks = new ArrayList<>();
    int fisher = -1;
    long total;

    FishingKing(Input input) {
        rows = input.number("R");
        columns = input.number("C");
        for (int[] line : input.array("sharks")) {
            sharks.add(Shark.read(line));
        }
    }

    @Override
    protected Object run() {
        for (int column = 0; column < columns; column++) {
            nextTurn();
            fisher = column;
            passSecond();
        }
        return total;
    }

    void passSecond() {
        fish();
        swimAndEat();
    }

    void fish() {
        List<Shark> inColumn =
                sharks.stream().filter(shark -> shark.cell().column() == fisher).toList();
        if (inColumn.isEmpty()) {
            phase("miss", total);
        } else {
            Shark topmost = Collections.min(inColumn, Shark.ROW_BY_ROW);
            take(topmost, inColumn);
            phase("catch", topmost.size(), topmost.cell().row() + 1, total);
        }
    }

    void take(Shark topmost, List<Shark> inColumn) {
        sharks.remove(topmost);
        total += topmost.size();
    }

    /** Sharks pass through each other on the way, so all of them arrive before any is eaten. */
    void swimAndEat() {
        sharks.replaceAll(this::swum);
        phase("swim");
        Map<Cell, Shark> largest = new LinkedHashMap<>();
        for (Shark shark : sharks) {
            largest.merge(shark.cell(), shark, this::survivor);
        }
        int eaten = sharks.size() - largest.size();
        sharks = new ArrayList<>(largest.values());
        if (eaten > 0) {
            phase("eat", eaten);
        }
    }

    Shark swum(Shark shark) {
        Cell cell = shark.cell();
        Direction direction = shark.direction();
        for (int steps = stepsOf(shark); steps > 0; steps--) {
            if (!isInside(cell.step(direction))) {
                direction = direction.opposite();
            }
            cell = cell.step(direction);
        }
        return shark.at(cell, direction);
    }

    /**
     * A round trip brings a shark back to its cell, so whole round trips are skipped. The last one is kept, because it
     * can turn a shark that starts at an edge.
     */
    int stepsOf(Shark shark) {
        return shark.speed() == 0 ? 0 : 1 + (shark.speed() - 1) % roundTrip(shark);
    }

    final int roundTrip(Shark shark) {
        return 2 * ((shark.isVertical() ? rows : columns) - 1);
    }

    Shark survivor(Shark earlier, Shark later) {
        if (earlier.size() < later.size()) {
            event("later-shark-eats");
            return later;
        }
        return earlier;
    }

    final boolean isInside(Cell cell) {
        return 0 <= cell.row() && cell.row() < rows && 0 <= cell.column() && cell.column() < columns;
    }
}
