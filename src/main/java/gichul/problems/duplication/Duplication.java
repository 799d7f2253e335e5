package gichul.problems.duplication;

import gichul.description.Input;
import gichul.grid.Cell;
import gichul.grid.Direction;
import gichul.kit.Phrase;
import gichul.kit.Simulation;
import gichul.kit.board.Board;
import gichul.kit.board.Compass;
import gichul.picture.Arrows;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The fish swim, the shark eats the most that three steps can, and the fish are copied. O(S), however many fish. */
class Duplication extends Simulation {
    static final int SIDE = 4;

    final int rounds;
    /** How many fish there are of each kind. Those in one cell that face one way all do the same, so they move as one. */
    Map<Fish, Integer> fish = new HashMap<>();
    /** For how many more moves of the fish each cell is closed. */
    final Board scent = new Board(SIDE, SIDE);

    Cell shark;
    /** The shark's latest route with its start, until the copies come. */
    final List<Cell> trail = new ArrayList<>();

    record Fish(Cell cell, Compass way) {}

    /**
     * The shark's three steps and the cells that it enters. The start is among them only if the shark returns to it.
     */
    record Route(List<Direction> steps, List<Cell> cells) {}

    /** {@code ways} are what the codes 1 to 8 mean. */
    Duplication(Input input, List<Compass> ways) {
        rounds = input.number("S");
        for (int[] line : input.array("fish")) {
            add(new Fish(new Cell(line[0] - 1, line[1] - 1), ways.get(line[2] - 1)), 1);
        }
        shark = new Cell(input.number("sr") - 1, input.number("sc") - 1);
    }

    @Override
    protected Integer run() {
        for (int round = 1; round <= rounds; round++) {
            playRound();
        }
        return total();
    }

    /** The fish swim into a new map, so none moves twice, and the old map is left to serve as the copies. */
    void playRound() {
        nextTurn();
        Map<Fish, Integer> copies = fish;
        fish = new HashMap<>();
        copies.forEach(this::swim);
        phase("swim");
        scent.cellsWhere(left -> left > 0).forEach(cell -> scent.add(cell, -1));
        hunt();
        trail.clear();
        copies.forEach(this::add);
        phase("copy", total());
    }

    void swim(Fish kind, int count) {
        for (int turns = 0; turns < Compass.CLOCKWISE.size(); turns++) {
            Compass way = turned(kind.way(), turns);
            Cell next = way.from(kind.cell(), 1);
            if (scent.contains(next) && scent.get(next) == 0 && !next.equals(shark)) {
                add(new Fish(next, way), count);
                return;
            }
        }
        stay(kind, count);
    }

    Compass turned(Compass way, int turns) {
        return way.turnedLeft(turns);
    }

    void stay(Fish kind, int count) {
        event("stuck");
        add(kind, count);
    }

    void hunt() {
        Board counts = counts();
        List<Route> best = routes();
        int most = best.stream().mapToInt(route -> eatenOn(route, counts)).max().orElseThrow();
        best.removeIf(route -> eatenOn(route, counts) < most);
        Route route = pick(best);
        trail.add(shark);
        route.cells().forEach(this::enter);
        phase("hunt", Arrows.of(route.steps()), most, best.size() > 1 ? Phrase.of("tie", best.size()) : Phrase.NONE);
    }

    /** Returns the routes that stay on the grid, in dictionary order. */
    List<Route> routes() {
        List<Route> routes = new ArrayList<>();
        for (Direction first : stepOrder()) {
            for (Direction second : stepOrder()) {
                Cell middle = shark.step(first).step(second);
                for (Direction third : stepOrder()) {
                    List<Cell> cells = List.of(shark.step(first), middle, middle.step(third));
                    routes.add(new Route(List.of(first, second, third), cells));
                }
            }
        }
        routes.removeIf(route -> !route.cells().stream().allMatch(scent::contains));
        return routes;
    }

    List<Direction> stepOrder() {
        return List.of(Direction.UP, Direction.LEFT, Direction.DOWN, Direction.RIGHT);
    }

    int eatenOn(Route route, Board counts) {
        return route.cells().stream().distinct().mapToInt(counts::get).sum();
    }

    Route pick(List<Route> best) {
        return best.get(0);
    }

    void enter(Cell cell) {
        shark = cell;
        trail.add(cell);
        if (fish.keySet().removeIf(kind -> kind.cell().equals(cell))) {
            leaveScent(cell);
        }
    }

    void leaveScent(Cell cell) {
        scent.set(cell, 2);
    }

    final void add(Fish kind, int count) {
        fish.merge(kind, count, Math::addExact);
    }

    Board counts() {
        Board counts = new Board(SIDE, SIDE);
        fish.forEach((kind, count) -> counts.add(kind.cell(), count));
        return counts;
    }

    int total() {
        return fish.values().stream().reduce(0, Math::addExact);
    }
}
