package gichul.problems.babywhale;

import gichul.description.Input;
import gichul.description.Table;
import gichul.grid.Cell;
import gichul.grid.Direction;
import gichul.kit.Choice;
import gichul.kit.Phrase;
import gichul.kit.Ranking;
import gichul.kit.Simulation;
import gichul.kit.board.Board;
import gichul.kit.board.Flood;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;

/** The whale moves to an unvisited neighbour if she can, and otherwise swims to the nearest unvisited cell. O(N^4). */
class BabyWhale extends Simulation {
    /** In the order of the input's codes, from 1. */
    static final List<Direction> FACINGS = List.of(Direction.UP, Direction.DOWN, Direction.LEFT, Direction.RIGHT);

    static final int REEF = -1;
    static final int UNVISITED = 0;

    /** A visited cell holds its place in the order of visits, from 1. */
    final Board chart;

    Cell whale;
    Direction facing;
    /** The cells of the latest move, starting with the cell that the whale left. Only the picture needs them. */
    List<Cell> wake = List.of();
    /** The distances by which the latest phase chose a target, for its picture. */
    Optional<Survey> survey = Optional.empty();

    private final StringJoiner log = new StringJoiner("\n");
    private int visits;

    record Survey(Board distances, Cell target) {}

    BabyWhale(Input input) {
        Table sea = input.table("sea");
        chart = Board.of(sea.map((row, column) -> sea.get(row, column) == 1 ? REEF : UNVISITED));
        whale = new Cell(input.number("r") - 1, input.number("c") - 1);
        facing = FACINGS.get(input.number("d") - 1);
    }

    @Override
    protected Object run() {
        launch();
        boolean moved = true;
        while (moved) {
            moved = explore() || swim();
        }
        return log;
    }

    void launch() {
        visit();
        phase("launch", whale);
    }

    /** Moves to an unvisited neighbour, and returns whether there was one. */
    boolean explore() {
        for (Direction way : waysNextDoor()) {
            if (isNew(whale.step(way))) {
                nextTurn();
                Phrase turn = Phrase.of("turn." + quartersLeftTo(way));
                wake = List.of(whale, whale.step(way));
                step(way);
                visit();
                phase("explore", turn, whale);
                wake = List.of();
                return true;
            }
        }
        return false;
    }

    List<Direction> waysNextDoor() {
        return List.of(facing, facing.turnLeft(), facing.turnRight(), facing.opposite());
    }

    /** Swims to the nearest unvisited cell, and returns whether there was one. */
    boolean swim() {
        Board distances = distancesFrom(whale);
        List<Cell> targets = chart.cellsWhere(value -> value == UNVISITED);
        targets.removeIf(cell -> distances.get(cell) == Flood.UNREACHED);
        if (targets.isEmpty()) {
            return false;
        }
        nextTurn();
        Choice<Cell> target = choose(targets, nearestFirst(distances));
        survey = Optional.of(new Survey(distances, target.value()));
        phase("target", target.value(), distances.get(target.value()), target.tieBreak());
        survey = Optional.empty();
        wake = new ArrayList<>(List.of(whale));
        follow(routeTo(target.value(), distances.get(target.value())));
        visit();
        phase("swim", whale, facing);
        wake = List.of();
        return true;
    }

    Ranking<Cell> nearestFirst(Board distances) {
        return Ranking.<Cell>lowest("distance", distances::get)
                .thenLowest("row", Cell::row)
                .thenLowest("column", Cell::column);
    }

    List<Direction> routeTo(Cell target, int length) {
        return descent(whale, distancesFrom(target), length);
    }

    /**
     * Returns the steps from a cell at distance {@code length} to the cell at distance 0. Each step takes the first way
     * in {@link #swimOrder} that lowers the distance.
     */
    final List<Direction> descent(Cell from, Board distances, int length) {
        List<Direction> route = new ArrayList<>();
        Cell cell = from;
        for (int left = length - 1; left >= 0; left--) {
            for (Direction way : swimOrder()) {
                if (chart.contains(cell.step(way)) && distances.get(cell.step(way)) == left) {
                    route.add(way);
                    cell = cell.step(way);
                    break;
                }
            }
        }
        return route;
    }

    List<Direction> swimOrder() {
        return List.of(Direction.LEFT, Direction.DOWN, Direction.RIGHT, Direction.UP);
    }

    void follow(List<Direction> route) {
        for (Direction way : route) {
            step(way);
            wake.add(whale);
        }
    }

    void step(Direction way) {
        whale = whale.step(way);
        facing = way;
    }

    void visit() {
        visits++;
        chart.set(whale, visits);
        print(whale);
    }

    void print(Cell cell) {
        log.add((cell.row() + 1) + " " + (cell.column() + 1));
        prints(2);
    }

    final Board distancesFrom(Cell start) {
        return Flood.distances(chart, List.of(start), cell -> chart.neighbours(cell, value -> value != REEF));
    }

    final boolean isNew(Cell cell) {
        return chart.contains(cell) && chart.get(cell) == UNVISITED;
    }

    final int quartersLeftTo(Direction way) {
        return List.of(facing, facing.turnLeft(), facing.opposite(), facing.turnRight())
                .indexOf(way);
    }
}
