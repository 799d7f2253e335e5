package gichul.problems.cleaners;

import gichul.description.Input;
import gichul.grid.Cell;
import gichul.grid.Direction;
import gichul.kit.board.Board;
import gichul.kit.board.Flood;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/** The right simulation, which also notices when each rule of the task applies. */
final class CleanersEvents extends RobotCleaners {
    /** The cells that robots have left, in any round so far. */
    private final List<Cell> vacated = new ArrayList<>();

    private final Set<Cell> cleanedThisRound = new HashSet<>();

    CleanersEvents(Input input) {
        super(input);
    }

    @Override
    void moveAndClean() {
        eventIf(!room.cellsWhere(value -> value == FURNITURE).isEmpty(), "furniture");
        eventIf(robots.size() > room.rows(), "more-robots-than-rows");
        eventIf(!totals.isEmpty(), "second-round");
        cleanedThisRound.clear();
        super.moveAndClean();
    }

    @Override
    void move(int robot) {
        Cell from = robots.get(robot);
        if (staysOnDust(from)) {
            event("on-dust");
        } else {
            noticeSearch(from);
        }
        super.move(robot);
        if (!robots.get(robot).equals(from)) {
            vacated.add(from);
        }
    }

    private void noticeSearch(Cell from) {
        Board distances = distancesFrom(from);
        Optional<Cell> target = nearestDust(from, distances);
        eventIf(target.isEmpty(), "no-dust-in-reach");
        target.ifPresent(cell -> eventIf(distances.get(cell) > room.rows(), "far-dust"));
        Board unfurnished = new Board(room.rows(), room.columns());
        eventIf(!target.equals(targetOn(blocking(unfurnished, robots), from)), "furniture-in-the-way");
        eventIf(!target.equals(targetOn(room, from)), "robot-in-the-way");
        eventIf(!target.equals(targetOn(blocking(floor(), vacated), from)), "vacated-cell");
    }

    /** Returns where the robot would go if the obstacles were those of this floor. */
    private Optional<Cell> targetOn(Board floor, Cell from) {
        return nearestDust(
                from,
                Flood.distances(room, List.of(from), cell -> floor.neighbours(cell, value -> value != FURNITURE)));
    }

    private Optional<Cell> nearestDust(Cell from, Board distances) {
        return reachableDust(distances).stream()
                .filter(cell -> room.get(cell) > 0)
                .min(nearestFirst(from, distances));
    }

    private static Board blocking(Board floor, List<Cell> cells) {
        cells.forEach(cell -> floor.set(cell, FURNITURE));
        return floor;
    }

    @Override
    void clean(int robot) {
        Cell at = robots.get(robot);
        List<Sweep> sweeps = FACINGS.stream()
                .map(facing -> new Sweep(at, facing, covered(at, facing)))
                .toList();
        Sweep best = Collections.min(sweeps, bestSweepFirst());
        eventIf(yieldOf(best) > 0, "faces-" + best.facing().name().toLowerCase(Locale.ROOT));
        // With no dust behind the robot, every best facing removes the same.
        if (hasDustBehind(at, best.facing())) {
            eventIf(sweeps.stream().filter(one -> yieldOf(one) == yieldOf(best)).count() > 1, "facing-tie");
            eventIf(sweeps.stream().anyMatch(one -> dustOn(one) > dustOn(best)), "cap-decides");
        }
        for (Cell cell : best.cells()) {
            int dust = room.get(cell);
            eventIf(dust > MOST_PER_CELL, "more-than-20");
            eventIf(dust > 0 && !cell.equals(at) && robots.contains(cell), "cleans-under-robot");
            eventIf(dust > 0 && dust <= MOST_PER_CELL && robots.indexOf(cell) > robot, "clears-later-robots-cell");
        }
        eventIf(
                sweeps.stream().anyMatch(one -> !Collections.disjoint(one.cells(), cleanedThisRound)),
                "cleans-after-another");
        best.cells().stream().filter(cell -> room.get(cell) > 0).forEach(cleanedThisRound::add);
        super.clean(robot);
    }

    private boolean hasDustBehind(Cell robot, Direction facing) {
        Cell behind = robot.step(facing.opposite());
        return room.contains(behind) && room.get(behind) > 0;
    }

    private int dustOn(Sweep option) {
        return option.cells().stream().mapToInt(room::get).sum();
    }

    @Override
    int dustBeside(Cell cell, Board before) {
        int sum = super.dustBeside(cell, before);
        int tenths = 0;
        for (Cell neighbour : before.neighbours(cell, dust -> dust > 0)) {
            tenths += before.get(neighbour) / 10;
        }
        boolean receives = sum >= 10;
        eventIf(receives, "spreads");
        eventIf(receives && robots.contains(cell), "spreads-under-robot");
        eventIf(tenths != sum / 10, "sum-then-divide");
        // The room already holds the new dust of the cells before this one.
        eventIf(super.dustBeside(cell, room) / 10 != sum / 10, "all-at-once");
        return sum;
    }
}
