package gichul.problems.microbes;

import gichul.description.Input;
import gichul.description.Table;
import gichul.grid.Cell;
import gichul.kit.Choice;
import gichul.kit.Phrase;
import gichul.kit.Ranking;
import gichul.kit.Simulation;
import gichul.kit.board.Board;
import gichul.kit.board.Cells;
import gichul.kit.board.Flood;
import gichul.kit.board.Rectangle;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;

/**
 * Each experiment adds a colony, packs all the colonies into a new dish, and scores those that touch. A cell's row is
 * its x and its column is its y, so going through a board row by row tries the smallest x first and then the smallest
 * y, as the task asks. O(Q x N^4).
 */
class MicrobeStudy extends Simulation {
    static final int EMPTY = 0;

    final Table experiments;
    final List<Long> scores = new ArrayList<>();
    /** The number of the colony on each cell. */
    Board dish;
    /** The colonies that the newest colony has cut into pieces. They stay here until they are removed. */
    Set<Integer> split = Set.of();

    Optional<Move> move = Optional.empty();
    List<Contact> contacts = List.of();

    record Colony(int number, List<Cell> cells) {
        int area() {
            return cells.size();
        }
    }

    /** A colony on its way out of the old dish. */
    record Move(Board oldDish, Colony colony) {}

    /** Two colonies that touch, the older first. */
    record Contact(int older, int newer) {}

    MicrobeStudy(Input input) {
        experiments = input.table("experiments");
        dish = new Board(input.number("N"), input.number("N"));
    }

    @Override
    protected Object run() {
        for (int index = 0; index < experiments.rows(); index++) {
            nextTurn();
            contacts = List.of();
            add(index + 1, Cells.read(experiments, index, 0, 0), Cells.read(experiments, index, 2, 0));
            transfer();
            score();
        }
        return scores.stream().map(String::valueOf).collect(Collectors.joining("\n"));
    }

    /** The corners are points of the grid, not cells, so the row and the column of {@code to} are left out. */
    void add(int number, Cell from, Cell to) {
        Rectangle area = new Rectangle(from.row(), from.column(), to.row() - from.row(), to.column() - from.column());
        area.cells().forEach(cell -> dish.set(cell, number));
        split = cutApart();
        phase("add", from, to);
        if (!split.isEmpty()) {
            event("split");
            List<Integer> dead = List.copyOf(split);
            dead.forEach(this::kill);
            split = Set.of();
            phase("split", dead);
        }
    }

    Set<Integer> cutApart() {
        Set<Integer> seen = new HashSet<>();
        Set<Integer> seenTwice = new TreeSet<>();
        for (List<Cell> piece : pieces()) {
            int number = dish.get(piece.get(0));
            if (number != EMPTY && !seen.add(number)) {
                seenTwice.add(number);
            }
        }
        return seenTwice;
    }

    List<List<Cell>> pieces() {
        return Flood.regions(dish);
    }

    void kill(int number) {
        dish.cellsWhere(value -> value == number).forEach(cell -> dish.set(cell, EMPTY));
    }

    void transfer() {
        Board oldDish = dish;
        List<Colony> waiting = toMove();
        dish = new Board(dish.rows(), dish.columns());
        while (!waiting.isEmpty()) {
            Choice<Colony> next = choose(waiting, order());
            Colony colony = next.value();
            waiting.removeIf(other -> other.number() == colony.number());
            move = Optional.of(new Move(oldDish, colony));
            phase(put(colony) ? "move" : "no-room", colony.number(), colony.area(), next.tieBreak());
        }
        move = Optional.empty();
    }

    List<Colony> toMove() {
        return colonies(dish);
    }

    Ranking<Colony> order() {
        return Ranking.highest("area", Colony::area).thenLowest("older", Colony::number);
    }

    /**
     * Puts the colony in the first place where it fits, and returns whether there was one. Each cell is tried as the
     * lower left corner of the colony's bounding box.
     */
    boolean put(Colony colony) {
        List<Cell> shape = atOrigin(colony.cells());
        for (Cell corner : corners()) {
            if (fits(shape, corner)) {
                shape.forEach(cell -> dish.set(Cells.shifted(cell, corner.row(), corner.column()), colony.number()));
                return true;
            }
        }
        event("no-room");
        return false;
    }

    List<Cell> corners() {
        return dish.cells();
    }

    /** Shifts the cells so that the least x and the least y are 0. Those two may belong to different cells. */
    static List<Cell> atOrigin(List<Cell> cells) {
        int leastX = cells.stream().mapToInt(Cell::row).min().orElseThrow();
        int leastY = cells.stream().mapToInt(Cell::column).min().orElseThrow();
        return cells.stream().map(cell -> Cells.shifted(cell, -leastX, -leastY)).toList();
    }

    boolean fits(List<Cell> shape, Cell corner) {
        for (Cell cell : shape) {
            Cell target = Cells.shifted(cell, corner.row(), corner.column());
            if (!dish.contains(target) || dish.get(target) != EMPTY) {
                return false;
            }
        }
        return true;
    }

    void score() {
        Map<Integer, Integer> areas = new HashMap<>();
        colonies(dish).forEach(colony -> areas.put(colony.number(), scoringArea(colony)));
        contacts = touchingPairs();
        long score = 0;
        List<Phrase> products = new ArrayList<>();
        for (Contact contact : contacts) {
            long one = areas.getOrDefault(contact.older(), 0);
            long other = areas.getOrDefault(contact.newer(), 0);
            score += one * other;
            products.add(Phrase.of("product", contact.older(), contact.newer(), one, other));
        }
        scores.add(score);
        prints(1);
        phase(contacts.isEmpty() ? "apart" : "score", products, score);
    }

    /** A colony scores by its present area, so the cells that it has lost do not count. */
    int scoringArea(Colony colony) {
        return colony.area();
    }

    /** A pair counts once, however long its border is. */
    List<Contact> touchingPairs() {
        return sharedSides().stream().distinct().toList();
    }

    List<Contact> sharedSides() {
        List<Contact> sides = new ArrayList<>();
        for (Cell cell : dish.cellsWhere(number -> number != EMPTY)) {
            for (Cell next : dish.neighbours(cell, number -> number > dish.get(cell))) {
                sides.add(new Contact(dish.get(cell), dish.get(next)));
            }
        }
        return sides;
    }

    static List<Colony> colonies(Board board) {
        Map<Integer, Colony> colonies = new TreeMap<>();
        for (Cell cell : board.cellsWhere(number -> number != EMPTY)) {
            colonies.computeIfAbsent(board.get(cell), number -> new Colony(number, new ArrayList<>()))
                    .cells()
                    .add(cell);
        }
        return new ArrayList<>(colonies.values());
    }
}
