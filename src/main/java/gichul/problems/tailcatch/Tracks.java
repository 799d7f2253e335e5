package gichul.problems.tailcatch;

import static gichul.problems.tailcatch.TailCatch.FREE;
import static gichul.problems.tailcatch.TailCatch.HEAD;
import static gichul.problems.tailcatch.TailCatch.MIDDLE;
import static gichul.problems.tailcatch.TailCatch.NO_TRACK;
import static gichul.problems.tailcatch.TailCatch.TAIL;

import gichul.contract.Chance;
import gichul.grid.Cell;
import gichul.grid.Direction;
import gichul.kit.board.Board;
import gichul.kit.board.Cells;
import gichul.kit.board.Rectangle;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Lays out legal grids: loops that touch neither themselves nor each other, with a team on each. */
final class Tracks {
    private static final int TRIES_PER_TEAM = 12;
    private static final int PERCENT_FULL = 25;

    private Tracks() {}

    /** Lays as many of the teams as there is room for, which is at least one. */
    static Board drawn(int side, int teams, Chance chance) {
        Board board = new Board(side, side);
        int laid = 0;
        for (int tries = 0; tries < TRIES_PER_TEAM * teams && laid < teams; tries++) {
            int most = chance.percent(40) ? side : Math.min(side, Math.max(3, 2 * side / (teams + 1)));
            int height = chance.percent(12) ? 2 : chance.between(3, most);
            int width = height == 2 ? 2 : chance.between(3, most);
            List<Cell> loop = ring(
                    new Rectangle(chance.between(0, side - height), chance.between(0, side - width), height, width));
            if (lay(board, loop)) {
                for (int bends = chance.percent(30) ? 0 : 2 * loop.size(); bends > 0; bends--) {
                    bend(board, loop, chance);
                }
                Collections.rotate(loop, chance.between(0, loop.size()));
                if (chance.percent(50)) {
                    Collections.reverse(loop);
                }
                seat(board, loop, chance.percent(PERCENT_FULL) ? loop.size() : chance.between(3, loop.size()));
                laid++;
            }
        }
        return board;
    }

    /** Returns one loop that winds over the whole grid like the teeth of a comb, with {@code free} free cells. */
    static Board comb(int teeth, int side, int free) {
        List<Cell> loop = new ArrayList<>(List.of(new Cell(0, 0)));
        for (int tooth = 0; tooth < teeth; tooth++) {
            walk(loop, Direction.RIGHT, tooth == 0 ? side - 1 : side - 3);
            walk(loop, Direction.DOWN, 2);
            boolean last = tooth == teeth - 1;
            walk(loop, Direction.LEFT, last ? side - 1 : side - 3);
            walk(loop, last ? Direction.UP : Direction.DOWN, last ? 4 * teeth - 3 : 2);
        }
        Board board = new Board(side, side);
        seat(board, loop, loop.size() - free);
        return board;
    }

    private static List<Cell> ring(Rectangle box) {
        List<Cell> loop = new ArrayList<>(List.of(box.corner()));
        walk(loop, Direction.RIGHT, box.width() - 1);
        walk(loop, Direction.DOWN, box.height() - 1);
        walk(loop, Direction.LEFT, box.width() - 1);
        walk(loop, Direction.UP, box.height() - 2);
        return loop;
    }

    private static void walk(List<Cell> cells, Direction way, int steps) {
        for (int step = 0; step < steps; step++) {
            cells.add(cells.get(cells.size() - 1).step(way));
        }
    }

    /** Tries to flip a corner over, or to push a straight piece out into a bump. */
    private static void bend(Board board, List<Cell> loop, Chance chance) {
        Collections.rotate(loop, chance.between(0, loop.size()));
        Cell before = loop.get(0);
        Cell cell = loop.get(1);
        Cell after = loop.get(2);
        Cell flipped = Cells.shifted(before, after.row() - cell.row(), after.column() - cell.column());
        Direction way = chance.pick(List.of(Direction.values()));
        List<Cell> detour =
                flipped.equals(cell) ? List.of(before.step(way), cell.step(way), after.step(way)) : List.of(flipped);
        if (detour.contains(cell)) {
            return;
        }
        board.set(cell, NO_TRACK);
        if (lay(board, detour)) {
            loop.remove(1);
            loop.addAll(1, detour);
        } else {
            board.set(cell, FREE);
        }
    }

    /** Makes the cells track, unless one is taken or would not have exactly two track cells beside it. */
    private static boolean lay(Board board, List<Cell> cells) {
        if (!cells.stream().allMatch(cell -> board.contains(cell) && board.get(cell) == NO_TRACK)) {
            return false;
        }
        cells.forEach(cell -> board.set(cell, FREE));
        boolean fits = cells.stream().allMatch(cell -> beside(board, cell).size() == 2);
        if (!fits) {
            cells.forEach(cell -> board.set(cell, NO_TRACK));
        }
        return fits;
    }

    static List<Cell> beside(Board board, Cell cell) {
        return board.neighbours(cell, value -> value != NO_TRACK);
    }

    /** Puts a team on the first cells of the loop, and frees the rest. */
    static void seat(Board board, List<Cell> loop, int people) {
        for (int index = 0; index < loop.size(); index++) {
            board.set(loop.get(index), index < people ? MIDDLE : FREE);
        }
        board.set(loop.get(0), HEAD);
        board.set(loop.get(people - 1), TAIL);
    }

    /** Returns the loop that runs from one cell through its neighbour. Every track cell must have two neighbours. */
    static List<Cell> loopFrom(Board board, Cell first, Cell second) {
        List<Cell> loop = new ArrayList<>(List.of(first));
        Cell cell = second;
        while (!cell.equals(first)) {
            List<Cell> ways = beside(board, cell);
            ways.remove(loop.get(loop.size() - 1));
            loop.add(cell);
            cell = ways.get(0);
        }
        return loop;
    }
}
