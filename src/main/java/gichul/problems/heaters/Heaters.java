package gichul.problems.heaters;

import gichul.description.Input;
import gichul.description.Table;
import gichul.grid.Cell;
import gichul.grid.Direction;
import gichul.kit.Phrase;
import gichul.kit.Simulation;
import gichul.kit.board.Board;
import gichul.kit.board.Cells;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Each round the heaters blow, the heat evens out, and the edge cools. O(100 x R x C). */
class Heaters extends Simulation {
    static final int LAST_ROUND = 100;
    private static final int STRENGTH = 5;

    final Codes codes;
    final int goal;
    final Board room;
    final List<Cell> watched;
    final Set<Wall> walls = new LinkedHashSet<>();
    /** The coldest watched cell's temperature after each round so far. */
    final List<Integer> coldest = new ArrayList<>();

    final Board heat;

    /** A wall on one side of a cell, as the input gives it. Each wall is stored for only one of its two cells. */
    record Wall(Cell cell, Direction side) {}

    Heaters(Input input, Codes codes) {
        this.codes = codes;
        goal = input.number("K");
        room = Board.of(input.table("room"));
        watched = room.cellsWhere(code -> code == codes.watched());
        heat = new Board(room.rows(), room.columns());
        Table records = input.table("walls");
        for (int wall = 0; wall < records.rows(); wall++) {
            walls.add(wallOn(records, wall));
        }
    }

    final Wall wallOn(Table records, int line) {
        return new Wall(Cells.read(records, line, 0, 1), records.get(line, 2) == 0 ? Direction.UP : codes.beside());
    }

    @Override
    protected Object run() {
        // Neither the heaters nor the walls change, so the wind and the open pairs are worked out once.
        Board wind = new Board(room.rows(), room.columns());
        heaters().forEach(heater -> blow(heater, wind));
        List<List<Cell>> pairs = openPairs();
        List<Cell> edge = edge();
        for (int round = 1; round <= lastRound(); round++) {
            nextTurn();
            heat.cells().forEach(cell -> heat.add(cell, wind.get(cell)));
            phase("blow");
            exchange(pairs);
            phase("exchange");
            edge.forEach(this::cool);
            int lowest = watched.stream().mapToInt(heat::get).min().orElseThrow();
            coldest.add(lowest);
            phase("cool", lowest, goal, Phrase.of(isWarm(lowest) ? "warm" : "too-cold"));
            if (isWarm(lowest)) {
                return round;
            }
        }
        return codes.givesUpWith().applyAsInt(lastRound());
    }

    int lastRound() {
        return LAST_ROUND;
    }

    boolean isWarm(int temperature) {
        return temperature >= goal;
    }

    final List<Cell> heaters() {
        return room.cellsWhere(codes::isHeater);
    }

    final Direction wayOf(Cell heater) {
        return codes.ways().get(room.get(heater) - codes.firstHeater());
    }

    void blow(Cell heater, Board wind) {
        Direction way = wayOf(heater);
        List<Cell> rank = List.of(heater.step(way));
        for (int amount = STRENGTH; amount > 0; amount--) {
            List<Cell> next = new ArrayList<>();
            for (Cell cell : warmed(rank)) {
                wind.add(cell, amount);
                if (isOpen(cell, way)) {
                    next.add(cell.step(way));
                }
                for (Direction side : List.of(way.turnLeft(), way.turnRight())) {
                    if (reachesDiagonal(cell, side, way)) {
                        next.add(cell.step(side).step(way));
                    }
                }
            }
            rank = next;
        }
    }

    /** A cell that one heater reaches by several routes is warmed once. */
    Collection<Cell> warmed(List<Cell> reached) {
        return new LinkedHashSet<>(reached);
    }

    boolean reachesDiagonal(Cell cell, Direction side, Direction way) {
        return isOpen(cell, side) && isOpen(cell.step(side), way);
    }

    final boolean isOpen(Cell cell, Direction way) {
        Cell next = cell.step(way);
        return room.contains(next) && !hasWall(cell, way) && !hasWall(next, way.opposite());
    }

    boolean hasWall(Cell cell, Direction side) {
        return walls.contains(new Wall(cell, side));
    }

    private List<List<Cell>> openPairs() {
        List<List<Cell>> pairs = new ArrayList<>();
        for (Cell cell : room.cells()) {
            for (Direction way : List.of(Direction.RIGHT, Direction.DOWN)) {
                if (isOpen(cell, way)) {
                    pairs.add(List.of(cell, cell.step(way)));
                }
            }
        }
        return pairs;
    }

    void exchange(List<List<Cell>> pairs) {
        Board before = heat.copy();
        pairs.forEach(pair -> pass(pair, before));
    }

    /** Division rounds toward 0, so this is right whichever cell is the warmer. */
    final void pass(List<Cell> pair, Board read) {
        int flow = (read.get(pair.get(0)) - read.get(pair.get(1))) / 4;
        heat.add(pair.get(0), -flow);
        heat.add(pair.get(1), flow);
    }

    List<Cell> edge() {
        return room.cells().stream()
                .filter(cell -> room.neighbours(cell).size() < 4)
                .toList();
    }

    void cool(Cell cell) {
        heat.set(cell, Math.max(0, heat.get(cell) - 1));
    }
}
