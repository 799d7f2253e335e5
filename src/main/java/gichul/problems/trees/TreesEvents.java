package gichul.problems.trees;

import gichul.description.Input;
import gichul.grid.Cell;
import gichul.grid.Direction;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The right run, which also notices the rules that apply to each cell's trees. */
final class TreesEvents extends Trees {
    private static final Cell FIRST_CELL = new Cell(0, 0);

    private final Set<Cell> manured = new HashSet<>();
    private int year;
    private int treesBeforeLastYear;

    TreesEvents(Input input) {
        super(input);
    }

    @Override
    protected Integer run() {
        int living = super.run();
        eventIf(living != treesBeforeLastYear, "last-year");
        return living;
    }

    @Override
    List<Integer> feed(Cell cell) {
        if (cell.equals(FIRST_CELL) && ++year == years) {
            treesBeforeLastYear = total();
        }
        List<Integer> trees = List.copyOf(agesOn(cell));
        if (!trees.isEmpty()) {
            noticeSpring(cell, trees);
        }
        return super.feed(cell);
    }

    private void noticeSpring(Cell cell, List<Integer> trees) {
        int stock = food.get(cell);
        int added = winterFood.get(cell);
        int fed = fedBy(stock, trees);
        int mirrored = winterFood.get(new Cell(/* row= */ cell.column(), /* column= */ cell.row()));
        eventIf(year == 1 && Math.max(cell.row(), cell.column()) == food.rows() - 1, "last-row-or-column");
        eventIf(fed != fedBy(stock - FIRST_FOOD + added, trees), "first-food");
        eventIf(fed != fedBy(stock - (year - 1) * added, trees), "winter-food");
        eventIf(year > 1 && added != mirrored, "row-then-column");
        eventIf(fed != fedBy(stock - 1, trees), "just-enough");
        eventIf(fed > 0 && fed < trees.size() && trees.get(0) < trees.get(trees.size() - 1), "youngest-first");
        eventIf(manured.contains(cell), "summer-food");
        List<Integer> dead = trees.subList(fed, trees.size());
        if (!dead.isEmpty()) {
            manured.add(cell);
            event("starves");
            eventIf(dead.size() > 1, "several-starve");
            eventIf(dead.stream().filter(age -> age % 2 == 1).count() > 1, "each-rounded");
            eventIf(dead.stream().anyMatch(this::seeds), "dead-do-not-seed");
        }
    }

    /** Returns how many of the trees, youngest first, can eat from this much food. */
    private static int fedBy(int stock, List<Integer> trees) {
        int left = stock;
        int fed = 0;
        while (fed < trees.size() && trees.get(fed) <= left) {
            left -= trees.get(fed++);
        }
        return fed;
    }

    @Override
    void seedFrom(Cell cell) {
        for (int age : agesOn(cell)) {
            if (seeds(age)) {
                event(age == SEEDING_AGE ? "seeds" : "seeds-again");
                eventIf(food.neighbours(cell).size() < Direction.values().length, "seeds-at-edge");
            } else if (age > SEEDING_AGE) {
                event("between-seedings");
            }
        }
        super.seedFrom(cell);
    }
}
