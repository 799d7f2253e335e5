package gichul.problems.medusa;

import gichul.description.Input;
import gichul.grid.Cell;
import gichul.grid.Direction;
import gichul.kit.board.Board;
import gichul.kit.board.Cells;
import gichul.kit.board.Flood;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** The right simulation, which also notices when each rule of the task applies. */
final class MedusaEvents extends Medusa {
    private final Board distances;
    /** The cells of the warriors who were turned to stone in the latest turn. */
    private List<Cell> stones = List.of();
    /** The cells that warriors have stood on or walked through in this turn, except Medusa's cell. */
    private final Set<Cell> trodden = new HashSet<>();

    MedusaEvents(Input input) {
        super(input);
        distances = Flood.distances(town, List.of(park), cell -> town.neighbours(cell, value -> value == ROAD));
    }

    @Override
    protected Object run() {
        eventIf(Set.copyOf(warriors).size() < warriors.size(), "start-together");
        eventIf(distances.get(medusa) == Flood.UNREACHED, "no-route");
        eventIf(distances.get(medusa) == 1, "park-next-door");
        return super.run();
    }

    @Override
    void advance() {
        List<Cell> nearerByRoad = town.neighbours(medusa).stream()
                .filter(next -> distances.get(next) == distances.get(medusa) - 1)
                .toList();
        eventIf(nearerByRoad.size() > 1, "route-tie");
        eventIf(
                !route.element()
                        .equals(stepsTowards(park, medusa, VERTICAL_FIRST).get(0)),
                "detour");
        eventIf(warriors.contains(route.element()), "tramples");
        super.advance();
    }

    /** Medusa's four cones cover the town, so she sees somebody as long as a warrior is left. */
    @Override
    Gaze look() {
        if (warriors.isEmpty()) {
            event("no-warriors");
            return super.look();
        }
        List<Gaze> gazes = VERTICAL_FIRST.stream().map(this::gazeTowards).toList();
        Gaze best = Collections.min(gazes, bestGazeFirst());
        event("looks-" + best.way().name().toLowerCase(Locale.ROOT));
        eventIf(gazes.stream().filter(sight -> sight.stones() == best.stones()).count() > 1, "gaze-tie");
        // Hidden warriors matter in all four directions, since they decide where Medusa looks.
        for (Gaze sight : gazes) {
            warriors.stream()
                    .filter(sight.hidden()::contains)
                    .forEach(warrior -> event(isInLineWithHer(warrior) ? "hidden-straight" : "hidden-in-wedge"));
        }
        eventIf(stones.stream().anyMatch(warriors::contains), "stone-wears-off");
        stones = warriors.stream().filter(warrior -> isStone(warrior, best)).toList();
        eventIf(Set.copyOf(stones).size() < stones.size(), "stone-together");
        eventIf(stones.stream().anyMatch(stone -> isBehindAStone(stone, best.way())), "beside-a-shadow");
        return super.look();
    }

    private boolean isInLineWithHer(Cell cell) {
        return cell.row() == medusa.row() || cell.column() == medusa.column();
    }

    /** Returns whether some stone warrior would see the cell, if he looked this way as she does. */
    private boolean isBehindAStone(Cell cell, Direction way) {
        return stones.stream().anyMatch(stone -> {
            int behind = (cell.row() - stone.row()) * way.dy() + (cell.column() - stone.column()) * way.dx();
            return behind > 0 && Cells.manhattan(cell, stone) <= 2 * behind;
        });
    }

    @Override
    int moveWarriors(Gaze sight) {
        trodden.clear();
        for (Cell warrior : warriors) {
            eventIf(town.get(warrior) != ROAD, "off-road");
            if (isStone(warrior, sight)) {
                eventIf(step(warrior, VERTICAL_FIRST, sight).isPresent(), "stone-stays");
            } else {
                eventIf(!trodden.add(warrior), "paths-meet");
                noticeStep(noticeStep(warrior, VERTICAL_FIRST, sight), HORIZONTAL_FIRST, sight);
            }
        }
        return super.moveWarriors(sight);
    }

    /** Returns where the warrior is after the step. */
    private Cell noticeStep(Cell from, List<Direction> order, Gaze sight) {
        if (from.equals(medusa)) {
            return from;
        }
        List<Cell> nearer = stepsTowards(medusa, from, order);
        if (!mayEnter(nearer.get(0), sight)) {
            event("kept-out-of-sight");
            eventIf(isBehindAStone(nearer.get(0), sight.way()), "beside-a-shadow");
        } else if (nearer.size() > 1 && mayEnter(nearer.get(1), sight)) {
            event(order.equals(VERTICAL_FIRST) ? "first-step-choice" : "second-step-choice");
        }
        Cell to = step(from, order, sight).orElse(from);
        if (!to.equals(from)) {
            eventIf(sight.hidden().contains(to), "enters-hidden-cell");
            eventIf(town.get(to) != ROAD, "off-road");
            eventIf(!to.equals(medusa) && !trodden.add(to), "paths-meet");
        }
        return to;
    }

    private static List<Cell> stepsTowards(Cell goal, Cell from, List<Direction> order) {
        return order.stream()
                .map(from::step)
                .filter(next -> Cells.manhattan(next, goal) < Cells.manhattan(from, goal))
                .toList();
    }

    @Override
    int attack() {
        eventIf(warriors.contains(medusa), "attacks");
        return super.attack();
    }
}
