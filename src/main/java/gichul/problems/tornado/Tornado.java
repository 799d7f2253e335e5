package gichul.problems.tornado;

import gichul.description.Input;
import gichul.grid.Cell;
import gichul.grid.Direction;
import gichul.kit.Simulation;
import gichul.kit.board.Board;
import gichul.kit.board.Cells;
import gichul.kit.board.Spiral;
import java.util.List;

/** A tornado spirals out from the centre, and scatters the sand of each cell that it enters. O(N^2). */
class Tornado extends Simulation {
    private static final List<Share> SHARES = List.of(
            new Share(2, 0, 5),
            new Share(1, -1, 10),
            new Share(1, 1, 10),
            new Share(0, -1, 7),
            new Share(0, 1, 7),
            new Share(0, -2, 2),
            new Share(0, 2, 2),
            new Share(-1, -1, 1),
            new Share(-1, 1, 1));
    /** The sand that is left after all the shares goes one cell ahead. */
    static final Share REST = new Share(1, 0, 0);

    final Board sand;
    Cell position;
    Direction heading = Direction.LEFT;
    long lost;

    /** A share of the sand, and where it lands: {@code ahead} cells in front and {@code aside} cells to the left. */
    record Share(int ahead, int aside, int percent) {}

    Tornado(Input input) {
        sand = Board.of(input.table("sand"));
        position = new Cell(sand.rows() / 2, sand.columns() / 2);
    }

    @Override
    protected Object run() {
        for (Direction way : route()) {
            nextTurn();
            heading = way;
            position = position.step(way);
            scatter();
        }
        return lost;
    }

    List<Direction> route() {
        return Spiral.steps(sand.rows());
    }

    void scatter() {
        int amount = sand.get(position);
        long lostBefore = lost;
        sand.set(position, 0);
        for (Share share : SHARES) {
            drop(share, part(amount, share));
        }
        int rest = rest(amount, SHARES);
        drop(REST, rest);
        phase(amount == 0 ? "move" : "scatter", heading, position, amount, rest, lost - lostBefore, lost);
    }

    int part(int amount, Share share) {
        return (int) ((long) amount * share.percent() / 100);
    }

    int rest(int amount, List<Share> shares) {
        int rest = amount;
        for (Share share : shares) {
            rest -= part(amount, share);
        }
        return rest;
    }

    void drop(Share share, int amount) {
        Cell cell = landing(share, heading);
        if (sand.contains(cell)) {
            sand.add(cell, amount);
        } else {
            lost += amount;
        }
    }

    Cell landing(Share share, Direction way) {
        Direction side = way.turnLeft();
        return Cells.shifted(
                position,
                share.ahead() * way.dy() + share.aside() * side.dy(),
                share.ahead() * way.dx() + share.aside() * side.dx());
    }
}
