package gichul.problems.duplication;

import gichul.description.Input;
import gichul.grid.Cell;
import gichul.kit.board.Board;
import gichul.kit.board.Compass;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;

/** The right simulation, which also notices when each rule of the task applies. */
final class DuplicationEvents extends Duplication {
    private static final int SCENT_ROUNDS = 2;
    /** The latest round in which the shark entered each cell, or 0. */
    private final Board enteredIn = new Board(SIDE, SIDE);
    /** The latest round in which it ate in each cell, or 0. */
    private final Board ateIn = new Board(SIDE, SIDE);

    private int round;

    DuplicationEvents(Input input, List<Compass> ways) {
        super(input, ways);
    }

    @Override
    void playRound() {
        round++;
        eventIf(round > 1, "copies-swim");
        super.playRound();
    }

    @Override
    void swim(Fish kind, int count) {
        eventIf(kind.cell().equals(shark), "starts-with-shark");
        for (int turns = 0; turns < Compass.CLOCKWISE.size(); turns++) {
            Cell next = turned(kind.way(), turns).from(kind.cell(), 1);
            if (!scent.contains(next)) {
                event("turns-at-edge");
            } else if (next.equals(shark)) {
                event("turns-at-shark");
            } else if (scent.get(next) > 0) {
                event("turns-at-scent");
                eventIf(scent.get(next) == 1, "scent-in-second-round");
            } else {
                eventIf(ateIn.get(next) > 0 && round == ateIn.get(next) + SCENT_ROUNDS + 1, "scent-just-gone");
                eventIf(enteredIn.get(next) > 0 && round <= enteredIn.get(next) + SCENT_ROUNDS, "no-meal-no-scent");
                break;
            }
        }
        super.swim(kind, count);
    }

    /** In the last round it does not matter which best route is taken, since all leave the same number of fish. */
    @Override
    Route pick(List<Route> best) {
        Route route = super.pick(best);
        Board counts = counts();
        int eaten = eatenOn(route, counts);
        boolean matters = round < rounds;
        Route countingTwice = Collections.max(
                routes(),
                Comparator.comparingInt(
                        other -> other.cells().stream().mapToInt(counts::get).sum()));
        eventIf(matters && eaten == 0, "nothing-to-eat");
        eventIf(matters && best.size() > 1, "route-tie");
        eventIf(matters && stepsBack(route), "steps-back");
        eventIf(matters ? !countingTwice.equals(route) : eatenOn(countingTwice, counts) < eaten, "eaten-once");
        eventIf(route.cells().stream().anyMatch(cell -> counts.get(cell) > 1), "eats-a-shoal");
        return route;
    }

    private boolean stepsBack(Route route) {
        return route.cells().contains(shark)
                || new HashSet<>(route.cells()).size() < route.cells().size();
    }

    @Override
    void enter(Cell cell) {
        enteredIn.set(cell, round);
        super.enter(cell);
    }

    @Override
    void leaveScent(Cell cell) {
        ateIn.set(cell, round);
        super.leaveScent(cell);
    }
}
