package gichul.problems.trees;

import gichul.description.Input;
import gichul.grid.Cell;
import gichul.kit.Simulation;
import gichul.kit.board.Board;
import gichul.kit.board.Compass;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** Each year the trees eat or die, dead trees become food, some trees seed, and food is added. O(K x trees). */
class Trees extends Simulation {
    static final int FIRST_FOOD = 5;
    static final int SEEDING_AGE = 5;

    final int years;
    final Board winterFood;
    final Board food;
    /** Each cell's ages, youngest first. Ageing keeps that order, and seedlings go in front. */
    private final List<Deque<Integer>> ages = new ArrayList<>();

    Trees(Input input) {
        years = input.number("K");
        winterFood = Board.of(input.table("A"));
        food = Board.filled(winterFood.rows(), winterFood.columns(), FIRST_FOOD);
        for (int cell = 0; cell < food.rows() * food.columns(); cell++) {
            ages.add(new ArrayDeque<>());
        }
        for (int[] tree : input.array("trees")) {
            agesOn(new Cell(tree[0] - 1, tree[1] - 1)).add(tree[2]);
        }
    }

    @Override
    protected Integer run() {
        List<Cell> cells = food.cells();
        for (int year = 1; year <= years; year++) {
            nextTurn();
            int before = total();
            for (Cell cell : cells) {
                rot(cell, feed(cell));
            }
            int survivors = total();
            phase("spring-summer", survivors, before - survivors);

            cells.forEach(this::seedFrom);
            phase(total() > survivors ? "autumn" : "no-seeds", total() - survivors);

            cells.forEach(cell -> food.add(cell, winterFood.get(cell)));
            phase("winter");
        }
        return total();
    }

    /** Returns the ages of the trees that starve. */
    List<Integer> feed(Cell cell) {
        Deque<Integer> trees = agesOn(cell);
        List<Integer> dead = new ArrayList<>();
        for (int left = trees.size(); left > 0; left--) {
            int age = trees.removeFirst();
            if (canEat(age, food.get(cell))) {
                food.add(cell, -age);
                trees.addLast(age + 1);
            } else {
                starve(cell, age, dead);
            }
        }
        return dead;
    }

    boolean canEat(int age, int foodLeft) {
        return foodLeft >= age;
    }

    void starve(Cell cell, int age, List<Integer> dead) {
        dead.add(age);
    }

    void rot(Cell cell, List<Integer> dead) {
        dead.forEach(age -> food.add(cell, age / 2));
    }

    void seedFrom(Cell cell) {
        for (int age : agesOn(cell)) {
            if (seeds(age)) {
                for (Compass way : Compass.CLOCKWISE) {
                    if (food.contains(way.from(cell, 1))) {
                        plant(agesOn(way.from(cell, 1)));
                    }
                }
            }
        }
    }

    boolean seeds(int age) {
        return age % SEEDING_AGE == 0;
    }

    void plant(Deque<Integer> trees) {
        trees.addFirst(1);
    }

    final Deque<Integer> agesOn(Cell cell) {
        return ages.get(cell.row() * food.columns() + cell.column());
    }

    final int total() {
        int total = 0;
        for (Deque<Integer> trees : ages) {
            total += trees.size();
        }
        return total;
    }
}
