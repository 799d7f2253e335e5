package gichul.problems.golems;

import gichul.description.Input;
import gichul.description.Table;
import gichul.grid.Cell;
import gichul.grid.Direction;
import gichul.kit.Phrase;
import gichul.kit.Simulation;
import gichul.kit.board.Board;
import gichul.kit.board.Flood;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Golems fall and roll into a forest, and each one's spirit walks as far south as it can. O(K x R x C). */
class MagicForest extends Simulation {
    static final int EMPTY = 0;
    /** The board has this many rows above the forest, so that a golem can start wholly outside it. */
    static final int SKY = 3;

    static final List<Direction> WAYS = List.of(Direction.UP, Direction.RIGHT, Direction.DOWN, Direction.LEFT);

    final Table arrivals;
    /** The number of the golem that rests on each cell. */
    final Board forest;

    final Set<Cell> exits = new HashSet<>();
    final List<Golem> resting = new ArrayList<>();
    /** Each position of the latest golem during its fall, in order. */
    final List<Golem> fall = new ArrayList<>();
    /** The cells that the latest spirit can reach, nearest first. */
    List<Cell> reached = List.of();

    int total;

    record Golem(int number, Cell centre, Direction exit) {
        Golem moved(Direction way) {
            return new Golem(number, centre.step(way), exit);
        }

        List<Cell> cells() {
            return List.of(
                    centre,
                    centre.step(Direction.UP),
                    centre.step(Direction.RIGHT),
                    centre.step(Direction.DOWN),
                    centre.step(Direction.LEFT));
        }
    }

    MagicForest(Input input) {
        arrivals = input.table("golems");
        forest = new Board(SKY + input.number("R"), input.number("C"));
    }

    @Override
    protected Object run() {
        for (int index = 0; index < arrivals.rows(); index++) {
            nextTurn();
            send(new Golem(index + 1, new Cell(1, arrivals.getInt(index, 0) - 1), WAYS.get(arrivals.getInt(index, 1))));
        }
        return total;
    }

    void send(Golem arriving) {
        fall.add(arriving);
        phase("arrive", arriving.centre().column() + 1, compass(arriving.exit()));
        descend();
        if (sticksOut(golem())) {
            event("overflow");
            phase("overflow");
            fall.clear();
            emptyForest();
            phase("clear");
        } else {
            settle(golem());
            int row = walk(golem());
            total += row;
            phase("walk", row, total);
            fall.clear();
            reached = List.of();
        }
    }

    /** Returns the falling golem, where it is now. */
    Golem golem() {
        return fall.get(fall.size() - 1);
    }

    /** After every roll, going straight down comes first again. */
    void descend() {
        do {
            drop();
        } while (roll(Direction.LEFT) || roll(Direction.RIGHT));
    }

    void drop() {
        int before = fall.size();
        while (fits(golem().moved(Direction.DOWN))) {
            fall.add(golem().moved(Direction.DOWN));
        }
        if (fall.size() > before) {
            phase("drop", fall.size() - before);
        }
    }

    boolean roll(Direction side) {
        if (!canRoll(golem(), side)) {
            return false;
        }
        Golem aside = golem().moved(side);
        fall.add(aside);
        fall.add(new Golem(aside.number(), aside.centre().step(Direction.DOWN), turned(aside.exit(), side)));
        phase(side == Direction.LEFT ? "roll-west" : "roll-east", compass(golem().exit()));
        return true;
    }

    boolean canRoll(Golem golem, Direction side) {
        return fits(golem.moved(side)) && fits(golem.moved(side).moved(Direction.DOWN));
    }

    Direction turned(Direction exit, Direction side) {
        return side == Direction.LEFT ? exit.turnLeft() : exit.turnRight();
    }

    boolean fits(Golem golem) {
        for (Cell cell : golem.cells()) {
            if (!forest.contains(cell) || forest.get(cell) != EMPTY) {
                return false;
            }
        }
        return true;
    }

    boolean sticksOut(Golem golem) {
        return golem.centre().row() - 1 < SKY;
    }

    void emptyForest() {
        resting.forEach(golem -> golem.cells().forEach(cell -> forest.set(cell, EMPTY)));
        resting.clear();
        exits.clear();
    }

    void settle(Golem golem) {
        golem.cells().forEach(cell -> forest.set(cell, golem.number()));
        exits.add(exitOf(golem));
        resting.add(golem);
    }

    Cell exitOf(Golem golem) {
        return golem.centre().step(golem.exit());
    }

    /** Returns the spirit's score: the lowest row that it reaches, as the statement numbers rows. */
    int walk(Golem golem) {
        reached = Flood.reach(forest, golem.centre(), this::steps);
        return lowestReached().row() - SKY + 1;
    }

    Cell lowestReached() {
        return Collections.max(reached, Comparator.comparingInt(Cell::row));
    }

    List<Cell> steps(Cell from) {
        List<Cell> steps = forest.neighbours(from, number -> number != EMPTY);
        steps.removeIf(to -> forest.get(to) != forest.get(from) && !canCross(from, to));
        return steps;
    }

    /** Only the cell that the spirit leaves must be an exit, so a crossing may have no way back. */
    boolean canCross(Cell from, Cell to) {
        return exits.contains(from);
    }

    private static Phrase compass(Direction way) {
        return Phrase.of("compass." + WAYS.indexOf(way));
    }
}
