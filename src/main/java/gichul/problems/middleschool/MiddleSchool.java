package gichul.problems.middleschool;

import gichul.description.Input;
import gichul.grid.Cell;
import gichul.grid.Direction;
import gichul.kit.Choice;
import gichul.kit.Ranking;
import gichul.kit.Simulation;
import gichul.kit.board.Board;
import gichul.kit.board.Flood;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The best group is removed. The blocks then fall, the board turns, and they fall again, until no group is left. */
class MiddleSchool extends Simulation {
    static final int EMPTY = -2;
    static final int BLACK = -1;
    static final int RAINBOW = 0;

    final Ties ties;
    final Board blocks;
    /** The group that is being removed. */
    Optional<Group> picked = Optional.empty();

    record Group(List<Cell> cells, int rainbows, Cell anchor) {}

    MiddleSchool(Input input, Ties ties) {
        this.ties = ties;
        blocks = Board.of(input.table("blocks"));
    }

    @Override
    protected Object run() {
        long score = 0;
        for (List<Group> groups = groups(); !groups.isEmpty(); groups = groups()) {
            nextTurn();
            Choice<Group> best = choose(groups, bestFirst());
            Group group = best.value();
            long size = group.cells().size();
            picked = Optional.of(group);
            phase("pick", size, group.rainbows(), group.anchor(), best.tieBreak());
            group.cells().forEach(cell -> blocks.set(cell, EMPTY));
            score += size * size;
            phase("remove", size, score);
            picked = Optional.empty();
            fall();
            phase("fall");
            turnBoard();
            phase("turn");
            fall();
            phase("fall-again");
        }
        phase("no-group");
        return score;
    }

    List<Group> groups() {
        List<Group> groups = new ArrayList<>();
        Set<Cell> taken = new HashSet<>();
        for (Cell first : blocks.cellsWhere(block -> block > RAINBOW)) {
            if (taken.contains(first)) {
                continue;
            }
            int colour = blocks.get(first);
            List<Cell> cells = Flood.reach(blocks, first, cell -> {
                List<Cell> next = blocks.neighbours(cell, block -> block == colour || block == RAINBOW);
                next.removeIf(taken::contains);
                return next;
            });
            List<Cell> rainbows =
                    cells.stream().filter(cell -> blocks.get(cell) == RAINBOW).toList();
            taken.addAll(cells);
            release(rainbows, taken);
            if (cells.size() >= smallestGroup()) {
                groups.add(new Group(cells, rainbows.size(), anchor(cells)));
            }
        }
        return groups;
    }

    /** Frees the rainbow blocks of a group, since they may also belong to a group of another colour. */
    void release(List<Cell> rainbows, Set<Cell> taken) {
        rainbows.forEach(taken::remove);
    }

    int smallestGroup() {
        return 2;
    }

    Cell anchor(List<Cell> cells) {
        List<Cell> coloured = new ArrayList<>(cells);
        coloured.removeIf(cell -> blocks.get(cell) == RAINBOW);
        return Collections.min(coloured, ties.anchorFirst());
    }

    Ranking<Group> bestFirst() {
        return ties.bestFirst();
    }

    /** The lowest blocks fall first, so that they make room for those above. */
    void fall() {
        List<Cell> loose = blocks.cellsWhere(this::falls);
        Collections.reverse(loose);
        for (Cell cell : loose) {
            int block = blocks.get(cell);
            blocks.set(cell, EMPTY);
            blocks.set(landing(cell), block);
        }
    }

    boolean falls(int block) {
        return block >= RAINBOW;
    }

    Cell landing(Cell from) {
        Cell cell = from;
        while (cell.row() + 1 < blocks.rows() && blocks.get(cell.step(Direction.DOWN)) == EMPTY) {
            cell = cell.step(Direction.DOWN);
        }
        return cell;
    }

    void turnBoard() {
        Board before = blocks.copy();
        for (Cell cell : blocks.cells()) {
            blocks.set(new Cell(blocks.rows() - 1 - cell.column(), cell.row()), before.get(cell));
        }
    }
}
