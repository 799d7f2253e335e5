package gichul.problems.turtles;

import gichul.description.Input;
import gichul.description.Table;
import gichul.grid.Cell;
import gichul.grid.Direction;
import gichul.kit.Phrase;
import gichul.kit.Simulation;
import gichul.kit.board.Board;
import gichul.kit.board.Cells;
import gichul.kit.board.Flood;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/** Turtles swim for the shelter between volcanoes, whose heat turns them into fossils. O(100 x M x N^2). */
class SeaTurtles extends Simulation {
    static final int WATER = 0;
    static final int CORAL = 1;
    static final int TURNS = 100;
    static final int PRESSURE_PER_TURN = 10;
    static final int DEADLY_HEAT = 20;
    static final List<Direction> WAYS = List.of(Direction.RIGHT, Direction.DOWN, Direction.LEFT, Direction.UP);

    final Board sea;
    final Cell shelter;
    final List<Turtle> turtles = new ArrayList<>();
    final List<Volcano> volcanoes = new ArrayList<>();

    Board heat;
    int turn;
    /** The step of the latest phase, for its picture. */
    List<Cell> step = List.of();

    SeaTurtles(Input input) {
        sea = Board.of(input.table("sea"));
        shelter = new Cell(sea.rows() - 1, sea.columns() - 1);
        heat = new Board(sea.rows(), sea.columns());
        Table starts = input.table("turtles");
        for (int line = 0; line < starts.rows(); line++) {
            turtles.add(new Turtle(line + 1, Cells.read(starts, line, 0, 0)));
        }
        Table lines = input.table("volcanoes");
        for (int line = 0; line < lines.rows(); line++) {
            volcanoes.add(new Volcano(Cells.read(lines, line, 0, 0), lines.getInt(line, 2)));
        }
    }

    @Override
    protected Object run() {
        while (turn < lastTurn() && !swimmers().isEmpty()) {
            turn++;
            nextTurn();
            moveTurtles();
            buildPressure();
            eruptAll();
            fossilise();
            coolDown();
        }
        StringJoiner lines = new StringJoiner("\n");
        for (Turtle turtle : turtles) {
            lines.add(Integer.toString(turtle.arrival));
        }
        return lines;
    }

    int lastTurn() {
        return TURNS;
    }

    void moveTurtles() {
        for (Turtle turtle : swimmers()) {
            move(turtle);
        }
    }

    void move(Turtle turtle) {
        Board distances = distancesToShelter(obstaclesFor(turtle));
        if (distances.get(turtle.cell) == Flood.UNREACHED) {
            stay(turtle);
            return;
        }
        List<Direction> ways = waysNearer(turtle.cell, distances);
        Direction way = ways.get(0);
        step = List.of(turtle.cell, turtle.cell.step(way));
        turtle.cell = turtle.cell.step(way);
        if (turtle.cell.equals(shelter)) {
            turtle.arrival = turn;
            event("arrives");
            phase("arrive", turtle.number);
        } else {
            eventIf(ways.size() > 1, "tie-way");
            Phrase tie = ways.size() > 1 ? Phrase.of("tie.way") : Phrase.NONE;
            phase("swim", turtle.number, way, tie, distances.get(turtle.cell));
        }
        step = List.of();
    }

    void stay(Turtle turtle) {
        event("no-route");
        phase("stay", turtle.number);
    }

    /** Returns the sea with the other turtles and the fossils marked as coral. */
    Board obstaclesFor(Turtle mover) {
        Board obstacles = sea.copy();
        for (Turtle other : turtles) {
            if (!other.equals(mover) && isInTheWay(other)) {
                obstacles.set(other.cell, CORAL);
            }
        }
        return obstacles;
    }

    boolean isInTheWay(Turtle turtle) {
        return !turtle.hasArrived();
    }

    /** The search starts at the shelter, so one search shows which of a turtle's neighbours lie on a shortest route. */
    Board distancesToShelter(Board obstacles) {
        return Flood.distances(sea, List.of(shelter), cell -> obstacles.neighbours(cell, value -> value == WATER));
    }

    List<Direction> waysNearer(Cell from, Board distances) {
        List<Direction> ways = new ArrayList<>();
        for (Direction way : stepOrder()) {
            Cell next = from.step(way);
            if (sea.contains(next) && distances.get(next) == distances.get(from) - 1) {
                ways.add(way);
            }
        }
        return ways;
    }

    List<Direction> stepOrder() {
        return WAYS;
    }

    void buildPressure() {
        for (Volcano volcano : volcanoes) {
            volcano.pressure += PRESSURE_PER_TURN;
        }
        phase("pressure");
    }

    /** Heat only grows, so the order of the eruptions makes no difference. */
    void eruptAll() {
        String kind = "erupt";
        for (List<Volcano> wave = ready(); !wave.isEmpty(); wave = ready()) {
            List<Cell> cells = new ArrayList<>();
            for (Volcano volcano : wave) {
                erupt(volcano);
                cells.add(volcano.cell);
            }
            phase(kind, cells);
            kind = "chain";
        }
    }

    List<Volcano> ready() {
        List<Volcano> ready = new ArrayList<>(volcanoes);
        ready.removeIf(volcano -> volcano.hasErupted || !isReady(volcano));
        return ready;
    }

    boolean isReady(Volcano volcano) {
        return volcano.pressure + heat.get(volcano.cell) >= volcano.threshold;
    }

    void erupt(Volcano volcano) {
        volcano.hasErupted = true;
        int strength = strengthOf(volcano);
        warm(volcano.cell, strength);
        for (Direction way : WAYS) {
            Cell cell = volcano.cell.step(way);
            int amount = halved(strength);
            while (amount > 0 && letsHeatIn(cell)) {
                warm(cell, amount);
                cell = cell.step(way);
                amount = halved(amount);
            }
        }
    }

    int strengthOf(Volcano volcano) {
        return volcano.threshold;
    }

    int halved(int amount) {
        return amount / 2;
    }

    boolean letsHeatIn(Cell cell) {
        return sea.contains(cell) && sea.get(cell) != CORAL;
    }

    void warm(Cell cell, int amount) {
        heat.add(cell, amount);
    }

    void fossilise() {
        List<Integer> numbers = new ArrayList<>();
        for (Turtle turtle : swimmers()) {
            if (isTooHot(turtle.cell)) {
                turtle.isFossil = true;
                numbers.add(turtle.number);
            }
        }
        if (!numbers.isEmpty()) {
            event("fossil");
            phase("fossil", numbers);
        }
    }

    boolean isTooHot(Cell cell) {
        return heat.get(cell) >= DEADLY_HEAT;
    }

    void coolDown() {
        boolean anyErupted = false;
        for (Volcano volcano : volcanoes) {
            anyErupted |= volcano.hasErupted;
            volcano.pressure = pressureLeft(volcano);
            volcano.hasErupted = false;
        }
        if (anyErupted) {
            clearHeat();
            phase("cool");
        }
    }

    int pressureLeft(Volcano volcano) {
        return volcano.hasErupted ? 0 : volcano.pressure;
    }

    void clearHeat() {
        heat = new Board(sea.rows(), sea.columns());
    }

    List<Turtle> swimmers() {
        List<Turtle> swimmers = new ArrayList<>(turtles);
        swimmers.removeIf(turtle -> !turtle.isSwimming());
        return swimmers;
    }
}
