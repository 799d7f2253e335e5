package gichul.problems.cleaners;

import gichul.description.Input;
import gichul.grid.Cell;
import gichul.grid.Direction;
import gichul.kit.Choice;
import gichul.kit.Ranking;
import gichul.kit.Simulation;
import gichul.kit.board.Board;
import gichul.kit.board.Cells;
import gichul.kit.board.Flood;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;

/** Robots go to the nearest dust and clean round it, while the dust grows and spreads. O(L x K x N x N). */
class RobotCleaners extends Simulation {
    static final int FURNITURE = -1;
    static final int MOST_PER_CELL = 20;
    static final int BUILD_UP = 5;
    static final List<Direction> FACINGS = List.of(Direction.RIGHT, Direction.DOWN, Direction.LEFT, Direction.UP);

    final int rounds;
    final Board room;
    final List<Cell> robots = new ArrayList<>();
    final List<Integer> totals = new ArrayList<>();
    /** The route of the robot that has just moved. */
    List<Cell> route = List.of();
    /** The work of the robot that has just cleaned. */
    Optional<Sweep> sweep = Optional.empty();

    record Sweep(Cell robot, Direction facing, List<Cell> cells) {}

    RobotCleaners(Input input) {
        rounds = input.number("L");
        room = Board.of(input.table("room"));
        for (int robot = 0; robot < input.number("K"); robot++) {
            robots.add(Cells.read(input.table("robots"), robot, 0, 1));
        }
    }

    @Override
    protected Object run() {
        StringJoiner printed = new StringJoiner("\n");
        for (int round = 1; round <= rounds; round++) {
            nextTurn();
            moveAndClean();
            buildUp();
            phase("build-up");
            spread();
            int total = total();
            totals.add(total);
            printed.add(Integer.toString(total));
            prints(1);
            phase("spread", total);
        }
        return printed;
    }

    void moveAndClean() {
        for (int robot = 0; robot < robots.size(); robot++) {
            move(robot);
        }
        for (int robot = 0; robot < robots.size(); robot++) {
            clean(robot);
        }
    }

    void move(int robot) {
        Cell from = robots.get(robot);
        if (staysOnDust(from)) {
            phase("on-dust", robot + 1);
            return;
        }
        Board distances = distancesFrom(from);
        List<Cell> dusty = reachableDust(distances);
        if (dusty.isEmpty()) {
            phase("no-dust", robot + 1);
            return;
        }
        Choice<Cell> target = choose(dusty, nearestFirst(from, distances));
        robots.set(robot, target.value());
        route = Flood.routeTo(target.value(), distances);
        phase("move", robot + 1, route.size() - 1, target.value(), target.tieBreak());
        route = List.of();
    }

    boolean staysOnDust(Cell robot) {
        return room.get(robot) > 0;
    }

    Board distancesFrom(Cell robot) {
        Board floor = floor();
        return Flood.distances(room, List.of(robot), cell -> floor.neighbours(cell, value -> value != FURNITURE));
    }

    /** Returns the room with every robot marked as furniture, since both block the way. */
    Board floor() {
        Board floor = room.copy();
        for (Cell robot : robots) {
            floor.set(robot, FURNITURE);
        }
        return floor;
    }

    List<Cell> reachableDust(Board distances) {
        List<Cell> dusty = distances.cellsWhere(distance -> distance > 0);
        dusty.removeIf(cell -> room.get(cell) == 0);
        return dusty;
    }

    Ranking<Cell> nearestFirst(Cell robot, Board distances) {
        return Ranking.lowest("distance", distances::get)
                .thenLowest("row", Cell::row)
                .thenLowest("column", Cell::column);
    }

    /** Only the picture needs the route, and any shortest one will do. */
    void clean(int robot) {
        Cell at = robots.get(robot);
        List<Sweep> sweeps = new ArrayList<>();
        List<Integer> yields = new ArrayList<>();
        for (Direction facing : FACINGS) {
            Sweep option = new Sweep(at, facing, covered(at, facing));
            sweeps.add(option);
            yields.add(yieldOf(option));
        }
        Choice<Sweep> best = choose(sweeps, bestSweepFirst());
        for (Cell cell : best.value().cells()) {
            room.add(cell, -Math.min(room.get(cell), MOST_PER_CELL));
        }
        sweep = Optional.of(best.value());
        phase(
                "clean",
                robot + 1,
                yields.get(0),
                yields.get(1),
                yields.get(2),
                yields.get(3),
                best.value().facing(),
                best.tieBreak());
        sweep = Optional.empty();
    }

    List<Cell> covered(Cell robot, Direction facing) {
        List<Cell> cells = room.neighbours(robot, value -> value != FURNITURE);
        cells.remove(robot.step(facing.opposite()));
        cells.add(robot);
        return cells;
    }

    Ranking<Sweep> bestSweepFirst() {
        return Ranking.highest("yield", this::yieldOf).thenLowest("facing", option -> FACINGS.indexOf(option.facing()));
    }

    int yieldOf(Sweep option) {
        int sum = 0;
        for (Cell cell : option.cells()) {
            sum += Math.min(room.get(cell), MOST_PER_CELL);
        }
        return sum;
    }

    void buildUp() {
        for (Cell cell : room.cellsWhere(dust -> dust > 0)) {
            room.add(cell, BUILD_UP);
        }
    }

    /** Every cell reads the room as it was, so dust that arrives now does not spread on. */
    void spread() {
        Board before = room.copy();
        for (Cell cell : room.cellsWhere(dust -> dust == 0)) {
            room.set(cell, dustBeside(cell, before) / 10);
        }
    }

    int dustBeside(Cell cell, Board before) {
        int sum = 0;
        for (Cell neighbour : before.neighbours(cell, dust -> dust > 0)) {
            sum += before.get(neighbour);
        }
        return sum;
    }

    int total() {
        int total = 0;
        for (Cell cell : room.cellsWhere(dust -> dust > 0)) {
            total += room.get(cell);
        }
        return total;
    }
}
