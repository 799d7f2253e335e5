package gichul.problems.timewall;

import static java.util.Objects.requireNonNull;

import gichul.description.Input;
import gichul.grid.Cell;
import gichul.grid.Direction;
import gichul.kit.Phrase;
import gichul.kit.Simulation;
import gichul.kit.board.Board;
import gichul.kit.board.Cells;
import gichul.kit.board.Rectangle;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A breadth-first search over a cube and the floor round it, a turn at a time. O(N^2 + M^2) places and turns. */
class TimeWall extends Simulation {
    static final int EMPTY = 0;
    static final int OBSTACLE = 1;
    static final int START = 2;
    static final int CUBE = 3;
    static final int EXIT = 4;
    static final int NEVER = -1;
    private static final List<Direction> WAYS = List.of(Direction.RIGHT, Direction.LEFT, Direction.DOWN, Direction.UP);

    final int size;
    /** The north-west floor cell under the cube. */
    final Cell corner;

    final Board floor;
    final Map<Face, Board> grids = new EnumMap<>(Face.class);
    /** The first turn on which the traveller can be on each cell. */
    final Map<Face, Board> arrivals = new EnumMap<>(Face.class);

    final List<Anomaly> anomalies = new ArrayList<>();
    /** A shortest route to each place that was first reached on the latest turn. */
    List<Route> frontier;

    Optional<Route> escape = Optional.empty();

    record Route(Place end, Optional<Route> before) {}

    /** An anomaly. {@code cells} lists the cells that it has taken, beginning with the one that it started on. */
    record Anomaly(List<Cell> cells, Direction way, int period) {
        Cell head() {
            return cells.get(cells.size() - 1);
        }
    }

    TimeWall(Input input) {
        size = input.number("M");
        for (Face face : Face.values()) {
            Board grid = Board.of(input.table(face.id()));
            grids.put(face, grid);
            arrivals.put(face, Board.filled(grid.rows(), grid.columns(), NEVER));
        }
        floor = grid(Face.FLOOR);
        corner = floor.cellsWhere(value -> value == CUBE).get(0);
        for (int[] line : input.array("anomalies")) {
            anomalies.add(
                    new Anomaly(new ArrayList<>(List.of(new Cell(line[0], line[1]))), WAYS.get(line[2]), line[3]));
        }
        Cell start = grid(Face.TOP).cellsWhere(value -> value == START).get(0);
        arrivals(Face.TOP).set(start, 0);
        frontier = List.of(new Route(new Place(Face.TOP, start), Optional.empty()));
    }

    @Override
    protected Object run() {
        for (int turn = 1; !frontier.isEmpty(); turn++) {
            nextTurn();
            growAnomalies(turn);
            advance(turn);
            for (Route route : frontier) {
                if (value(route.end()) == EXIT) {
                    escape = Optional.of(route);
                    event("escape");
                    return turn;
                }
            }
        }
        return NEVER;
    }

    void growAnomalies(int turn) {
        List<Cell> taken = new ArrayList<>();
        for (Anomaly anomaly : anomalies) {
            Cell next = anomaly.head().step(anomaly.way());
            if (isDue(anomaly, turn) && floor.contains(next) && canTake(next)) {
                anomaly.cells().add(next);
                taken.add(next);
            }
        }
        if (!taken.isEmpty()) {
            phase("grow", taken);
        }
    }

    boolean isDue(Anomaly anomaly, int turn) {
        return turn % anomaly.period() == 0;
    }

    /** The floor grid does not record the anomalies, so one anomaly never stops another. */
    boolean canTake(Cell cell) {
        return floor.get(cell) == EMPTY;
    }

    /** Anomalies never shrink, so only the earliest arrival at a place matters. */
    void advance(int turn) {
        List<Route> reached = new ArrayList<>();
        List<Cell> barred = new ArrayList<>();
        for (Route route : frontier) {
            for (Place to : neighbours(route.end())) {
                if (arrival(to) != NEVER || !isOpen(to)) {
                    continue;
                }
                if (!isBarred(to)) {
                    arrivals(to.face()).set(to.cell(), turn);
                    reached.add(new Route(to, Optional.of(route)));
                } else if (!barred.contains(to.cell())) {
                    barred.add(to.cell());
                }
            }
        }
        frontier = reached;
        phase(
                reached.isEmpty() ? "stuck" : "move",
                reached.size(),
                barred.isEmpty() ? Phrase.NONE : Phrase.of("barred", barred));
    }

    boolean isOpen(Place place) {
        return value(place) != OBSTACLE && value(place) != CUBE;
    }

    boolean isBarred(Place to) {
        return to.face() == Face.FLOOR && isHeld(to.cell());
    }

    boolean isHeld(Cell cell) {
        for (Anomaly anomaly : anomalies) {
            if (anomaly.cells().contains(cell)) {
                return true;
            }
        }
        return false;
    }

    /** Leaves out steps from the floor up to the cube. There is only one way down, so climbing back never helps. */
    List<Place> neighbours(Place from) {
        List<Place> neighbours = new ArrayList<>();
        for (Direction way : WAYS) {
            Cell next = from.cell().step(way);
            if (grid(from.face()).contains(next)) {
                neighbours.add(new Place(from.face(), next));
            } else if (from.face() == Face.TOP) {
                neighbours.add(offTheTop(from.cell(), way));
            } else if (from.face() != Face.FLOOR) {
                neighbours.add(offASide(from.face(), from.cell(), way));
            }
        }
        return neighbours;
    }

    Place offTheTop(Cell cell, Direction way) {
        Face side = Face.looking(way);
        int column = 0;
        while (!rim(side, column).equals(cell)) {
            column++;
        }
        return new Place(side, new Cell(0, column));
    }

    /** Seen from above, a step to the right goes counter-clockwise round the cube. */
    Place offASide(Face side, Cell cell, Direction way) {
        return switch (way) {
            case UP -> new Place(Face.TOP, rim(side, cell.column()));
            case DOWN -> new Place(Face.FLOOR, foot(side, cell.column()));
            case RIGHT -> new Place(Face.looking(side.outward().turnLeft()), new Cell(cell.row(), 0));
            case LEFT -> new Place(Face.looking(side.outward().turnRight()), new Cell(cell.row(), size - 1));
        };
    }

    /** Returns the cell of the top face above a side face's column. A side face is drawn as seen from outside. */
    Cell rim(Face side, int column) {
        return rim(side, column, size);
    }

    static Cell rim(Face side, int column, int size) {
        int last = size - 1;
        return switch (side.outward()) {
            case DOWN -> new Cell(last, column);
            case RIGHT -> new Cell(last - column, last);
            case UP -> new Cell(0, last - column);
            case LEFT -> new Cell(column, 0);
        };
    }

    /** Returns the floor cell below a side face's column. */
    Cell foot(Face side, int column) {
        return Cells.shifted(rim(side, column), corner.row(), corner.column()).step(side.outward());
    }

    List<Place> places() {
        List<Place> places = new ArrayList<>();
        for (Face face : Face.values()) {
            for (Cell cell : grid(face).cells()) {
                places.add(new Place(face, cell));
            }
        }
        return places;
    }

    /** Returns the square of the cube and the floor cells that border it. */
    Rectangle surround() {
        return new Rectangle(corner.row() - 1, corner.column() - 1, size + 2, size + 2);
    }

    int value(Place place) {
        return grid(place.face()).get(place.cell());
    }

    int arrival(Place place) {
        return arrivals(place.face()).get(place.cell());
    }

    final Board grid(Face face) {
        return requireNonNull(grids.get(face));
    }

    final Board arrivals(Face face) {
        return requireNonNull(arrivals.get(face));
    }
}
