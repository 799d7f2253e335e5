package gichul.problems.game2048;

import gichul.description.Input;
import gichul.grid.Direction;
import gichul.kit.Simulation;
import java.util.ArrayList;
import java.util.List;

/** Tries every sequence of five moves, and then plays the best. O(4^5 x N x N). */
class Tiles extends Simulation {
    static final List<Direction> WAYS = List.of(Direction.UP, Direction.DOWN, Direction.LEFT, Direction.RIGHT);
    static final int EMPTY = 0;

    final int size;
    final int[][] start;
    /** The board that the trace shows for the latest phase. */
    int[][] board;

    private final List<Direction> moves = new ArrayList<>();
    private List<Direction> bestMoves = List.of();
    private int best;

    Tiles(Input input) {
        size = input.number("N");
        start = input.array("board");
        board = start;
    }

    @Override
    protected Object run() {
        beginSearch();
        for (Direction way : WAYS) {
            board = pushed(start, way);
            phase("try", way);
        }
        search(start);
        restartTurns();
        board = start;
        phase("replay", bestMoves);
        bestMoves.forEach(this::replay);
        return best;
    }

    void replay(Direction way) {
        nextTurn();
        board = pushed(board, way);
        phase("move", way, largest(board));
    }

    /** No move lowers the largest tile, so only full sequences need to be looked at. */
    private void search(int[][] tiles) {
        if (moves.size() == movesAllowed()) {
            nextTurn();
            if (largest(tiles) > best) {
                best = largest(tiles);
                bestMoves = List.copyOf(moves);
                board = tiles;
                phase("better", bestMoves, best);
            }
            return;
        }
        for (Direction way : ways()) {
            moves.add(way);
            search(tried(tiles, way));
            moves.remove(moves.size() - 1);
        }
    }

    int movesAllowed() {
        return 5;
    }

    List<Direction> ways() {
        return WAYS;
    }

    /** Each try gets a new board, so the search has nothing to undo. */
    int[][] tried(int[][] tiles, Direction way) {
        return pushed(tiles, way);
    }

    int[][] pushed(int[][] tiles, Direction way) {
        int[][] next = new int[size][size];
        boolean sideways = way.dy() == 0;
        boolean towardsZero = way == Direction.UP || way == Direction.LEFT;
        int[] line = new int[size];
        for (int index = 0; index < size; index++) {
            for (int fromWall = 0; fromWall < size; fromWall++) {
                int at = towardsZero ? fromWall : size - 1 - fromWall;
                line[fromWall] = sideways ? tiles[index][at] : tiles[at][index];
            }
            int[] slid = slid(line, way);
            for (int fromWall = 0; fromWall < size; fromWall++) {
                int at = towardsZero ? fromWall : size - 1 - fromWall;
                next[sideways ? index : at][sideways ? at : index] = slid[fromWall];
            }
        }
        return next;
    }

    /** Returns one row or column after a move. Index 0 is at the wall that the tiles move towards. */
    int[] slid(int[] line, Direction way) {
        return packed(merged(packed(line)));
    }

    /** A merged pair leaves a gap behind it, so neither tile merges again. */
    static int[] merged(int[] line) {
        int[] merged = line.clone();
        for (int at = 0; at + 1 < merged.length; at++) {
            if (merged[at] == merged[at + 1]) {
                merged[at] *= 2;
                merged[at + 1] = EMPTY;
            }
        }
        return merged;
    }

    static int[] packed(int[] line) {
        int[] packed = new int[line.length];
        int count = 0;
        for (int tile : line) {
            if (tile != EMPTY) {
                packed[count++] = tile;
            }
        }
        return packed;
    }

    static int largest(int[][] tiles) {
        int largest = EMPTY;
        for (int[] row : tiles) {
            for (int tile : row) {
                largest = Math.max(largest, tile);
            }
        }
        return largest;
    }
}
