package gichul.problems.babyshark;

import gichul.description.Input;
import gichul.grid.Cell;
import gichul.kit.Choice;
import gichul.kit.Phrase;
import gichul.kit.Ranking;
import gichul.kit.Simulation;
import gichul.kit.board.Board;
import gichul.kit.board.Flood;
import java.util.List;

/** The shark swims to the nearest fish that it can eat, and grows, until there is none. O(N^4). */
class BabyShark extends Simulation {
    static final int EMPTY = 0;
    static final int SHARK = 9;

    /** The fish, without the shark. */
    final Board sea;

    Cell position;
    int size = 2;
    int eaten;
    int seconds;
    /** One shortest way to the latest meal. */
    List<Cell> route = List.of();

    BabyShark(Input input) {
        sea = Board.of(input.table("sea"));
        position = sea.cellsWhere(value -> value == SHARK).get(0);
        sea.set(position, EMPTY);
    }

    @Override
    protected Object run() {
        while (true) {
            Board distances = Flood.distances(sea, List.of(position), this::steps);
            List<Cell> edible = sea.cellsWhere(this::canEat);
            boolean anyEdible = !edible.isEmpty();
            edible.removeIf(cell -> distances.get(cell) <= 0);
            if (edible.isEmpty()) {
                route = List.of();
                String reason = anyEdible ? "walled-off" : "nothing-edible";
                event(reason);
                phase(reason, size);
                return seconds;
            }
            nextTurn();
            eat(pick(edible, distances), distances);
        }
    }

    List<Cell> steps(Cell from) {
        return sea.neighbours(from, this::canPass);
    }

    boolean canPass(int fish) {
        return fish <= size;
    }

    final boolean canEat(int fish) {
        return fish != EMPTY && fish < size;
    }

    Choice<Cell> pick(List<Cell> edible, Board distances) {
        return choose(edible, nearestFirst(distances));
    }

    Ranking<Cell> nearestFirst(Board distances) {
        return Ranking.lowest("distance", distances::get)
                .thenLowest("row", Cell::row)
                .thenLowest("column", Cell::column);
    }

    private void eat(Choice<Cell> meal, Board distances) {
        position = meal.value();
        route = Flood.routeTo(position, distances);
        seconds += distances.get(position);
        sea.set(position, EMPTY);
        eaten++;
        boolean grows = eaten == size;
        if (grows) {
            grow();
            event("size-" + size);
        }
        phase(
                "eat",
                position,
                distances.get(position),
                meal.tieBreak(),
                grows ? Phrase.of("grows", size) : Phrase.of("hungry", size - eaten));
    }

    void grow() {
        size++;
        eaten = 0;
    }
}
