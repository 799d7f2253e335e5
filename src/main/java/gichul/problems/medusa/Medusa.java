package gichul.problems.medusa;

import static gichul.grid.Direction.DOWN;
import static gichul.grid.Direction.LEFT;
import static gichul.grid.Direction.RIGHT;
import static gichul.grid.Direction.UP;

import gichul.description.Input;
import gichul.description.Table;
import gichul.grid.Cell;
import gichul.grid.Direction;
import gichul.kit.Choice;
import gichul.kit.Phrase;
import gichul.kit.Ranking;
import gichul.kit.Simulation;
import gichul.kit.board.Board;
import gichul.kit.board.Cells;
import gichul.kit.board.Flood;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Medusa walks to the park, and the warriors whom she sees become stone. A turn looks at each cell a few times. */
class Medusa extends Simulation {
    static final int ROAD = 0;
    static final List<Direction> VERTICAL_FIRST = List.of(UP, DOWN, LEFT, RIGHT);
    static final List<Direction> HORIZONTAL_FIRST = List.of(LEFT, RIGHT, UP, DOWN);

    final Board town;
    final Cell park;
    Cell medusa;
    final List<Cell> warriors = new ArrayList<>();
    /** The cells that she has yet to step on. */
    final Deque<Cell> route = new ArrayDeque<>();
    /** This turn's gaze, once she has looked. */
    Optional<Gaze> gaze = Optional.empty();
    /** The cells that each warrior has just walked through, starting with his own. */
    final List<List<Cell>> walks = new ArrayList<>();

    final List<String> printed = new ArrayList<>();

    /** A look in one direction. Each cell of Medusa's cone of sight is either watched, or hidden behind a warrior. */
    record Gaze(Direction way, Set<Cell> watched, Set<Cell> hidden, int stones) {}

    Medusa(Input input) {
        town = Board.of(input.table("town"));
        medusa = new Cell(input.number("sr"), input.number("sc"));
        park = new Cell(input.number("er"), input.number("ec"));
        Table places = input.table("warriors");
        for (int warrior = 0; warrior < places.rows(); warrior++) {
            warriors.add(Cells.read(places, warrior, 0, 0));
        }
    }

    @Override
    protected Object run() {
        route.addAll(findRoute());
        if (route.isEmpty()) {
            phase("no-route");
            return -1;
        }
        phase("route", route.size());
        while (route.size() > 1) {
            nextTurn();
            advance();
            Gaze sight = look();
            int steps = moveWarriors(sight);
            int attackers = attack();
            printed.add(steps + " " + sight.stones() + " " + attackers);
            prints(3);
            phase("attack", attackers, printed.get(printed.size() - 1));
        }
        nextTurn();
        medusa = route.remove();
        printed.add("0");
        prints(1);
        return String.join("\n", printed);
    }

    /** Finds each road's distance to the park. Medusa then always takes the first direction that leads nearer. */
    List<Cell> findRoute() {
        Board distances = Flood.distances(town, List.of(park), cell -> town.neighbours(cell, value -> value == ROAD));
        List<Cell> cells = new ArrayList<>();
        Cell at = medusa;
        while (distances.get(at) > 0) {
            at = stepNearer(at, distances);
            cells.add(at);
        }
        return cells;
    }

    private Cell stepNearer(Cell from, Board distances) {
        for (Direction way : routeOrder()) {
            Cell next = from.step(way);
            if (town.contains(next) && distances.get(next) == distances.get(from) - 1) {
                return next;
            }
        }
        throw new IllegalStateException("a cell on a route has a nearer neighbour");
    }

    List<Direction> routeOrder() {
        return VERTICAL_FIRST;
    }

    void advance() {
        medusa = route.remove();
        int trampled = trample();
        phase("step", medusa, trampled == 0 ? Phrase.NONE : Phrase.of("trampled", trampled));
    }

    int trample() {
        return removeWarriorsOnHerCell();
    }

    Gaze look() {
        List<Gaze> gazes = new ArrayList<>();
        for (Direction way : VERTICAL_FIRST) {
            gazes.add(gazeTowards(way));
        }
        Choice<Gaze> best = choose(gazes, bestGazeFirst());
        gaze = Optional.of(best.value());
        phase(
                "look",
                gazes.get(0).stones(),
                gazes.get(1).stones(),
                gazes.get(2).stones(),
                gazes.get(3).stones(),
                best.value().way(),
                best.tieBreak());
        return best.value();
    }

    Ranking<Gaze> bestGazeFirst() {
        return Ranking.highest("stones", Gaze::stones)
                .thenLowest("order", sight -> VERTICAL_FIRST.indexOf(sight.way()));
    }

    /**
     * Visits the nearer cells first, so a cell is already marked as hidden when its turn comes. A hidden warrior needs
     * no shadow, since it would lie inside the shadow that hides him.
     */
    Gaze gazeTowards(Direction way) {
        Board crowd = crowd();
        Set<Cell> watched = new LinkedHashSet<>();
        Set<Cell> hidden = new LinkedHashSet<>();
        int stones = 0;
        for (int ahead = 1; town.contains(cellAt(way, ahead, 0)); ahead++) {
            for (int side = -ahead; side <= ahead; side++) {
                Cell cell = cellAt(way, ahead, side);
                if (town.contains(cell) && !hidden.contains(cell)) {
                    watched.add(cell);
                    if (crowd.get(cell) > 0) {
                        stones += crowd.get(cell);
                        castShadow(way, ahead, side, hidden);
                    }
                }
            }
        }
        return new Gaze(way, watched, hidden, stones);
    }

    private void castShadow(Direction way, int ahead, int side, Set<Cell> hidden) {
        for (int behind = 1; town.contains(cellAt(way, ahead + behind, 0)); behind++) {
            for (int across = -behind; across <= behind; across++) {
                Cell cell = cellAt(way, ahead + behind, side + across);
                if (town.contains(cell) && hides(side, behind, across)) {
                    hidden.add(cell);
                }
            }
        }
    }

    /**
     * A warrior hides the cells straight behind him, and the half of the cone behind him that lies away from Medusa's
     * centre line. He stands {@code side} cells to the right of that line. The cell is {@code behind} cells behind him,
     * and {@code across} cells further right.
     */
    boolean hides(int side, int behind, int across) {
        return across == 0 || Integer.signum(across) == Integer.signum(side);
    }

    /**
     * Returns the cell that is {@code ahead} steps in front of Medusa and {@code side} steps to her right. Measuring
     * from her lets one piece of code serve all four directions.
     */
    private Cell cellAt(Direction way, int ahead, int side) {
        Direction right = way.turnRight();
        return Cells.shifted(medusa, ahead * way.dy() + side * right.dy(), ahead * way.dx() + side * right.dx());
    }

    int moveWarriors(Gaze sight) {
        int steps = 0;
        for (int warrior = 0; warrior < warriors.size(); warrior++) {
            List<Cell> walk = new ArrayList<>(List.of(warriors.get(warrior)));
            if (!isStone(walk.get(0), sight)) {
                for (List<Direction> order : stepOrders()) {
                    step(walk.get(walk.size() - 1), order, sight).ifPresent(walk::add);
                }
            }
            warriors.set(warrior, walk.get(walk.size() - 1));
            walks.add(walk);
            steps += walk.size() - 1;
        }
        phase("walk", steps);
        walks.clear();
        gaze = Optional.empty();
        return steps;
    }

    boolean isStone(Cell warrior, Gaze sight) {
        return sight.watched().contains(warrior);
    }

    List<List<Direction>> stepOrders() {
        return List.of(VERTICAL_FIRST, HORIZONTAL_FIRST);
    }

    /** A step towards Medusa never leaves the town, so the bounds need no check. */
    Optional<Cell> step(Cell from, List<Direction> order, Gaze sight) {
        for (Direction way : order) {
            Cell next = from.step(way);
            if (Cells.manhattan(next, medusa) < Cells.manhattan(from, medusa) && mayEnter(next, sight)) {
                return Optional.of(next);
            }
        }
        return Optional.empty();
    }

    boolean mayEnter(Cell cell, Gaze sight) {
        return !sight.watched().contains(cell);
    }

    int attack() {
        return removeWarriorsOnHerCell();
    }

    private int removeWarriorsOnHerCell() {
        int before = warriors.size();
        warriors.removeAll(List.of(medusa));
        return before - warriors.size();
    }

    /** Returns how many warriors stand on each cell. */
    Board crowd() {
        Board crowd = new Board(town.rows(), town.columns());
        for (Cell warrior : warriors) {
            crowd.add(warrior, 1);
        }
        return crowd;
    }
}
