package gichul.problems.teenshark;

import gichul.description.Input;
import gichul.description.Table;
import gichul.grid.Cell;
import gichul.kit.Simulation;
import gichul.kit.board.Board;
import gichul.kit.board.Compass;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Tries every choice of the shark, each on its own copy of the sea, and then plays the best game again. */
class TeenShark extends Simulation {
    static final int SIDE = 4;
    static final int FISH = SIDE * SIDE;
    static final int EMPTY = 0;

    Sea sea;
    /** The cells that the shark can choose from, until it has chosen. */
    List<Cell> prey = List.of();

    /** Whether the fish are now being shown one at a time. */
    boolean oneByOne;

    List<Meal> best = List.of();

    record Meal(Cell cell, int number, Compass way) {}

    /** The fish's directions are listed by their numbers, from 1. The shark is where its last meal was. */
    record Sea(Board fish, List<Compass> ways, List<Meal> meals) {
        Meal shark() {
            return meals.get(meals.size() - 1);
        }

        Compass wayOf(int number) {
            return ways.get(number - 1);
        }
    }

    TeenShark(Input input) {
        Table pairs = input.table("fish");
        sea = new Sea(new Board(SIDE, SIDE), new ArrayList<>(Collections.nCopies(FISH, Compass.UP)), List.of());
        for (Cell cell : sea.fish().cells()) {
            int number = pairs.getInt(cell.row(), 2 * cell.column());
            sea.fish().set(cell, number);
            sea.ways().set(number - 1, Compass.UP.turnedLeft(pairs.getInt(cell.row(), 2 * cell.column() + 1) - 1));
        }
    }

    @Override
    protected Integer run() {
        beginSearch();
        Sea start = sea;
        search(start, new Cell(0, 0));
        replay(start);
        return sum(best);
    }

    private void search(Sea before, Cell cell) {
        eat(before, cell);
        // The fish's first moves are the same in every game, so only those are shown one fish at a time.
        oneByOne = before.meals().isEmpty();
        swim();
        Sea after = sea;
        List<Cell> choices = prey;
        if (choices.isEmpty()) {
            boolean better = sum(after.meals()) > sum(best);
            best = better ? after.meals() : best;
            phase(better ? "better" : "no-better", sum(after.meals()), sum(best));
        }
        for (Cell choice : choices) {
            tryChoice(after, choice);
        }
    }

    void tryChoice(Sea before, Cell choice) {
        search(before, choice);
    }

    void replay(Sea start) {
        sea = start;
        prey = List.of();
        phase("replay", numbers(best));
        for (Meal meal : best) {
            nextTurn();
            eat(sea, meal.cell());
            swim();
        }
    }

    void eat(Sea before, Cell cell) {
        Sea next = copy(before);
        int number = next.fish().get(cell);
        List<Meal> meals = new ArrayList<>(before.meals());
        meals.add(new Meal(cell, number, next.wayOf(number)));
        next.fish().set(cell, EMPTY);
        sea = new Sea(next.fish(), next.ways(), meals);
        prey = List.of();
        phase("eat", number, cell, numbers(meals), sum(meals));
    }

    Sea copy(Sea original) {
        return new Sea(original.fish().copy(), new ArrayList<>(original.ways()), original.meals());
    }

    void swim() {
        for (int number = 1; number <= FISH; number++) {
            for (Cell cell : find(number)) {
                swimFrom(cell);
            }
        }
        oneByOne = false;
        prey = preyInLine();
        phase("swim", prey.stream().map(sea.fish()::get).toList());
    }

    /** Returns the cell of this fish, or none if it has been eaten. */
    List<Cell> find(int number) {
        return sea.fish().cellsWhere(value -> value == number);
    }

    private void swimFrom(Cell cell) {
        int number = sea.fish().get(cell);
        for (int turns = 0; turns < Compass.CLOCKWISE.size(); turns++) {
            Compass way = turned(sea.wayOf(number), turns);
            Cell next = way.from(cell, 1);
            if (isOpen(next)) {
                face(number, way);
                sea.fish().set(cell, sea.fish().get(next));
                sea.fish().set(next, number);
                if (oneByOne) {
                    phase(
                            turns > 0 ? "turn" : "step",
                            number,
                            way.arrow(),
                            sea.fish().get(cell));
                }
                return;
            }
        }
    }

    Compass turned(Compass way, int turns) {
        return way.turnedLeft(turns);
    }

    boolean isOpen(Cell cell) {
        return sea.fish().contains(cell) && !cell.equals(sea.shark().cell());
    }

    void face(int number, Compass way) {
        sea.ways().set(number - 1, way);
    }

    List<Cell> preyInLine() {
        List<Cell> line = new ArrayList<>();
        for (int steps = 1; steps < SIDE; steps++) {
            line.add(sea.shark().way().from(sea.shark().cell(), steps));
        }
        line.removeIf(cell -> !sea.fish().contains(cell) || sea.fish().get(cell) == EMPTY);
        return line;
    }

    private static List<Integer> numbers(List<Meal> meals) {
        return meals.stream().map(Meal::number).toList();
    }

    private static int sum(List<Meal> meals) {
        return meals.stream().mapToInt(Meal::number).sum();
    }
}
