package gichul.problems.turrets;

import gichul.description.Input;
import gichul.grid.Cell;
import gichul.grid.Direction;
import gichul.kit.Choice;
import gichul.kit.Phrase;
import gichul.kit.Ranking;
import gichul.kit.Simulation;
import gichul.kit.board.Board;
import gichul.kit.board.Flood;
import gichul.kit.board.Rectangle;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Each turn the weakest turret is strengthened and fires at the strongest. O(K x N x M). */
class Turrets extends Simulation {
    static final int BROKEN = 0;

    final int turns;
    final Board power;
    final Board lastFired;
    /** The latest shot, until the repairs are done. */
    Optional<Shot> shot = Optional.empty();

    /**
     * @param route the laser's cells from the attacker to the target, or none for a shell
     * @param splashed the turrets that take half of the damage
     */
    record Shot(Cell attacker, Cell target, List<Cell> route, List<Cell> splashed) {}

    Turrets(Input input) {
        turns = input.number("K");
        power = Board.of(input.table("power"));
        lastFired = new Board(power.rows(), power.columns());
    }

    @Override
    protected Object run() {
        for (int turn = 1; turn <= turns && !isOver(); turn++) {
            nextTurn();
            Shot aimed = aim(turn);
            Shot fired = fire(aimed.attacker(), aimed.target());
            repair(fired);
            shot = Optional.empty();
            phase("repair");
        }
        return power.cells().stream().mapToInt(power::get).max().orElseThrow();
    }

    boolean isOver() {
        return unbroken().size() < 2;
    }

    /** The target is chosen before the attacker gains its power, so the two are never the same. */
    Shot aim(int turn) {
        Choice<Cell> attacker = choose(unbroken(), weakestFirst());
        Choice<Cell> target = chooseTarget(attacker.value());
        power.add(attacker.value(), bonus());
        lastFired.set(attacker.value(), turn);
        shot = Optional.of(new Shot(attacker.value(), target.value(), List.of(), List.of()));
        phase("aim", attacker.value(), attacker.tieBreak(), bonus(), target.value(), target.tieBreak());
        return shot.get();
    }

    Choice<Cell> chooseTarget(Cell attacker) {
        return choose(unbroken(), strongestFirst());
    }

    Ranking<Cell> weakestFirst() {
        return Ranking.lowest("power", power::get)
                .thenHighest("recent", lastFired::get)
                .thenHighest("larger-sum", cell -> cell.row() + cell.column())
                .thenHighest("larger-column", Cell::column);
    }

    Ranking<Cell> strongestFirst() {
        return Ranking.highest("power", power::get)
                .thenLowest("long-ago", lastFired::get)
                .thenLowest("smaller-sum", cell -> cell.row() + cell.column())
                .thenLowest("smaller-column", Cell::column);
    }

    int bonus() {
        return power.rows() + power.columns();
    }

    Shot fire(Cell attacker, Cell target) {
        List<Cell> route = laserRoute(attacker, target);
        List<Cell> splashed = route.isEmpty() ? shelled(attacker, target) : between(route);
        // Look for an equally short route before the hits, since they may break turrets on the way.
        Phrase tieBreak = hasRivalRoute(route) ? Phrase.of("tie.route") : Phrase.NONE;
        int damage = power.get(attacker);
        hit(target, damage);
        splashed.forEach(cell -> hit(cell, damage / 2));
        shot = Optional.of(new Shot(attacker, target, route, splashed));
        phase(route.isEmpty() ? "shell" : "laser", damage, damage / 2, tieBreak);
        return shot.get();
    }

    /**
     * Finds each cell's distance to the target, and then always takes the first direction that leads nearer. Returns an
     * empty list if there is no route.
     */
    List<Cell> laserRoute(Cell attacker, Cell target) {
        Board distances = Flood.distances(power, List.of(target), this::steps);
        List<Cell> route = new ArrayList<>();
        if (distances.get(attacker) != Flood.UNREACHED) {
            route.add(attacker);
        }
        for (int left = distances.get(attacker); left > 0; left--) {
            route.add(stepsNearer(route.get(route.size() - 1), distances).get(0));
        }
        return route;
    }

    boolean hasRivalRoute(List<Cell> route) {
        if (route.size() < 3) {
            return false;
        }
        Board distances = Flood.distances(power, List.of(route.get(route.size() - 1)), this::steps);
        return route.stream().anyMatch(cell -> stepsNearer(cell, distances).size() > 1);
    }

    private List<Cell> stepsNearer(Cell from, Board distances) {
        List<Cell> nearer = steps(from);
        nearer.removeIf(cell -> distances.get(cell) != distances.get(from) - 1);
        return nearer;
    }

    List<Cell> steps(Cell from) {
        List<Cell> steps = new ArrayList<>();
        for (Direction way : laserOrder()) {
            Cell next = power.wrapped(from.step(way));
            if (power.get(next) != BROKEN) {
                steps.add(next);
            }
        }
        return steps;
    }

    List<Direction> laserOrder() {
        return List.of(Direction.RIGHT, Direction.DOWN, Direction.LEFT, Direction.UP);
    }

    List<Cell> between(List<Cell> route) {
        return route.subList(1, route.size() - 1);
    }

    List<Cell> shelled(Cell attacker, Cell target) {
        event("shell");
        return Rectangle.around(target).cells().stream()
                .map(power::wrapped)
                .filter(cell -> power.get(cell) != BROKEN && !cell.equals(target) && !cell.equals(attacker))
                .toList();
    }

    void hit(Cell cell, int damage) {
        power.set(cell, Math.max(BROKEN, power.get(cell) - damage));
    }

    void repair(Shot fired) {
        for (Cell cell : unbroken()) {
            if (!cell.equals(fired.attacker())
                    && !cell.equals(fired.target())
                    && !fired.splashed().contains(cell)) {
                power.add(cell, 1);
            }
        }
    }

    List<Cell> unbroken() {
        return power.cellsWhere(value -> value != BROKEN);
    }
}
