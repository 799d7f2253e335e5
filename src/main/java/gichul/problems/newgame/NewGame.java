package gichul.problems.newgame;

import gichul.description.Input;
import gichul.description.Table;
import gichul.grid.Cell;
import gichul.grid.Direction;
import gichul.kit.Phrase;
import gichul.kit.Simulation;
import gichul.kit.board.Board;
import gichul.kit.board.Cells;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The pieces move in turn, each with those above it, until four share a cell. O(1,000 x K). */
class NewGame extends Simulation {
    static final int RED = 1;
    static final int BLUE = 2;
    static final int LAST_TURN = 1000;
    static final int TOWER = 4;
    static final int NEVER = -1;
    /** The directions that the input's codes 1 to 4 stand for. */
    static final List<Direction> WAYS = List.of(Direction.RIGHT, Direction.LEFT, Direction.UP, Direction.DOWN);

    /** Later turns are one phase each, so that a game that never ends has a trace of a usable length. */
    private static final int TURNS_IN_DETAIL = 100;

    final Board colours;
    final List<Piece> pieces = new ArrayList<>();
    private final Map<Cell, List<Piece>> stacks = new HashMap<>();
    /** The latest move's two cells, or none if the piece stayed. */
    List<Cell> latest = List.of();

    private boolean inDetail = true;

    static final class Piece {
        final int number;
        Cell cell;
        Direction way;

        Piece(int number, Cell cell, Direction way) {
            this.number = number;
            this.cell = cell;
            this.way = way;
        }
    }

    NewGame(Input input) {
        colours = Board.of(input.table("board"));
        Table records = input.table("pieces");
        for (int index = 0; index < records.rows(); index++) {
            Piece piece =
                    new Piece(index + 1, Cells.read(records, index, 0, 1), WAYS.get(records.getInt(index, 2) - 1));
            pieces.add(piece);
            stackAt(piece.cell).add(piece);
        }
    }

    @Override
    protected Object run() {
        for (int turn = 1; turn <= lastTurn(); turn++) {
            nextTurn();
            inDetail = turn <= TURNS_IN_DETAIL;
            boolean over = playTurn();
            if (!inDetail) {
                phase("turn");
            }
            if (over) {
                return turn;
            }
        }
        return NEVER;
    }

    int lastTurn() {
        return LAST_TURN;
    }

    private boolean playTurn() {
        for (Piece piece : pieces) {
            act(piece);
            if (isOverAfter(piece)) {
                return true;
            }
        }
        return false;
    }

    final void report(String name, Object... details) {
        if (inDetail) {
            phase(name, details);
        }
    }

    boolean isOverAfter(Piece piece) {
        return stackAt(piece.cell).size() >= TOWER;
    }

    void act(Piece piece) {
        boolean bounced = isBlocked(piece);
        if (bounced) {
            reverse(piece);
        }
        if (isBlocked(piece)) {
            stay(piece);
            latest = List.of();
            report("stay", piece.number, piece.way);
            return;
        }
        Cell goal = piece.cell.step(piece.way);
        latest = List.of(piece.cell, goal);
        List<Piece> lifted = groupOf(piece);
        List<Piece> group = new ArrayList<>(lifted);
        lifted.clear();
        boolean red = colours.get(goal) == RED;
        land(group, stackAt(goal), red, bounced);
        group.forEach(moved -> moved.cell = goal);
        report(
                "move",
                piece.number,
                bounced ? Phrase.of("bounced") : Phrase.NONE,
                goal,
                group.size() == 1 ? Phrase.NONE : Phrase.of(red ? "flipped" : "carried", group.size() - 1),
                stackAt(goal).size());
    }

    void reverse(Piece piece) {
        piece.way = piece.way.opposite();
    }

    /** A piece that is blocked both ways keeps its new direction. */
    void stay(Piece piece) {
        event("blocked-both-ways");
    }

    void land(List<Piece> group, List<Piece> stack, boolean red, boolean bounced) {
        if (red) {
            Collections.reverse(group);
        }
        stack.addAll(group);
    }

    private boolean isBlocked(Piece piece) {
        Cell ahead = piece.cell.step(piece.way);
        return !colours.contains(ahead) || colours.get(ahead) == BLUE;
    }

    /** Returns the piece and those above it, as a view of their stack. */
    final List<Piece> groupOf(Piece piece) {
        List<Piece> stack = stackAt(piece.cell);
        return stack.subList(stack.indexOf(piece), stack.size());
    }

    /** A stack is listed from the bottom up. */
    final List<Piece> stackAt(Cell cell) {
        return stacks.computeIfAbsent(cell, empty -> new ArrayList<>());
    }
}
