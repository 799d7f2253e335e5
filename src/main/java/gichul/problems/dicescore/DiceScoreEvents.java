package gichul.problems.dicescore;

import gichul.description.Input;
import gichul.grid.Cell;
import gichul.grid.Direction;
import gichul.kit.board.Die;
import java.util.HashSet;
import java.util.Set;

/** The right game, which also notices the rules that apply. */
final class DiceScoreEvents extends DiceScore {
    private final Set<Cell> scoredBefore = new HashSet<>();
    private int move;

    DiceScoreEvents(Input input, Die first) {
        super(input, first);
    }

    @Override
    protected Object run() {
        eventIf(map.rows() != map.columns(), "not-square");
        return super.run();
    }

    @Override
    void bounce() {
        event("bounces");
        eventIf(move + 1 < moves, "stays-reversed");
        super.bounce();
    }

    /** The die's faces only decide the next direction, so the faces after the last roll cannot matter. */
    @Override
    Die tipped(Direction way) {
        move++;
        eventIf(
                move < moves,
                switch (way) {
                    case RIGHT -> "rolls-east";
                    case LEFT -> "rolls-west";
                    case UP -> "rolls-north";
                    case DOWN -> "rolls-south";
                });
        return super.tipped(way);
    }

    @Override
    int points(int number, int cells) {
        event(cells == 1 ? "lone-cell" : "region");
        eventIf(number > 1, "times-the-number");
        eventIf(map.cellsWhere(other -> other == number).size() > cells, "same-number-apart");
        eventIf(!scoredBefore.addAll(scored), "scores-again");
        return super.points(number, cells);
    }

    @Override
    int compareWith(int number) {
        int order = super.compareWith(number);
        eventIf(move < moves, order > 0 ? "clockwise" : order < 0 ? "counter-clockwise" : "straight-on");
        // Beside an edge both turns lead to the same cell, since one of them bounces.
        boolean open = map.contains(place.step(heading.turnLeft())) && map.contains(place.step(heading.turnRight()));
        eventIf(move < moves && order != 0 && open, "room-on-both-sides");
        return order;
    }
}
