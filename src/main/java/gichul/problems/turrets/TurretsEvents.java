package gichul.problems.turrets;

import gichul.description.Input;
import gichul.grid.Cell;
import gichul.kit.Choice;
import gichul.kit.board.Cells;
import gichul.kit.board.Rectangle;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The right simulation, which also notices when each rule of the task applies. */
final class TurretsEvents extends Turrets {
    private static final int GREATEST_STARTING_POWER = 5000;

    /** The turrets that have fired or been hit in any turn so far. */
    private final Set<Cell> veterans = new HashSet<>();

    private int played;

    TurretsEvents(Input input) {
        super(input);
    }

    @Override
    protected Object run() {
        eventIf(power.rows() != power.columns(), "not-square");
        Object answer = super.run();
        eventIf(played < turns, "one-left");
        return answer;
    }

    @Override
    Shot aim(int turn) {
        played = turn;
        eventIf(turn > 1, "second-turn");
        return super.aim(turn);
    }

    @Override
    Choice<Cell> chooseTarget(Cell attacker) {
        Choice<Cell> target = super.chooseTarget(attacker);
        eventIf(power.get(attacker) > GREATEST_STARTING_POWER, "weakest-past-5000");
        eventIf(power.get(attacker) + bonus() >= power.get(target.value()), "attacker-overtakes");
        eventIf(isTiedButForTheFirstShot(attacker) || isTiedButForTheFirstShot(target.value()), "first-shot-tie");
        return target;
    }

    /** Of two equally strong turrets, one fired on turn 1 and the other never has. */
    private boolean isTiedButForTheFirstShot(Cell chosen) {
        return power.cellsWhere(value -> value == power.get(chosen)).stream()
                .anyMatch(rival -> lastFired.get(rival) + lastFired.get(chosen) == 1);
    }

    @Override
    List<Cell> laserRoute(Cell attacker, Cell target) {
        List<Cell> route = super.laserRoute(attacker, target);
        eventIf(!route.isEmpty(), "laser");
        eventIf(route.size() > 2, "laser-passes");
        for (int step = 1; step < route.size(); step++) {
            eventIf(Cells.manhattan(route.get(step - 1), route.get(step)) > 1, "laser-wraps");
            eventIf(power.get(stepOnOpenGround(route.get(step - 1), target)) == BROKEN, "laser-detour");
        }
        eventIf(hasRivalRoute(route), "laser-tie");
        return route;
    }

    /** Returns where the laser would go next if no turret were broken. */
    private Cell stepOnOpenGround(Cell from, Cell target) {
        return laserOrder().stream()
                .map(way -> power.wrapped(from.step(way)))
                .filter(next -> wrappedDistance(next, target) < wrappedDistance(from, target))
                .findFirst()
                .orElseThrow();
    }

    private int wrappedDistance(Cell from, Cell to) {
        int down = Math.abs(from.row() - to.row());
        int across = Math.abs(from.column() - to.column());
        return Math.min(down, power.rows() - down) + Math.min(across, power.columns() - across);
    }

    @Override
    List<Cell> shelled(Cell attacker, Cell target) {
        List<Cell> splashed = super.shelled(attacker, target);
        Rectangle blast = Rectangle.around(target);
        eventIf(!splashed.isEmpty(), "shell-splash");
        eventIf(!splashed.stream().allMatch(blast::contains), "shell-wraps");
        eventIf(blast.cells().stream().map(power::wrapped).anyMatch(attacker::equals), "attacker-in-blast");
        return splashed;
    }

    @Override
    void hit(Cell cell, int damage) {
        eventIf(damage >= power.get(cell), "breaks");
        super.hit(cell, damage);
    }

    @Override
    void repair(Shot fired) {
        Set<Cell> involved = new HashSet<>(fired.splashed());
        involved.add(fired.attacker());
        involved.add(fired.target());
        List<Cell> idle = unbroken();
        idle.removeAll(involved);
        eventIf(power.get(fired.target()) != BROKEN, "target-survives");
        eventIf(!idle.isEmpty(), "repaired");
        eventIf(idle.stream().anyMatch(veterans::contains), "repaired-later");
        veterans.addAll(involved);
        super.repair(fired);
    }
}
