package gichul.problems.game2048;

import gichul.description.Input;
import gichul.grid.Direction;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** The right search, which also notices what five moves can bring about, and what the answer depends on. */
final class TilesEvents extends Tiles {
    private final Input input;

    /** The rules that apply to the lines that have been slid. */
    private final Set<String> noticed = new TreeSet<>();

    /** The largest tile that one more move could merge, on any board that has been tried. */
    private int largestPair;

    TilesEvents(Input input) {
        super(input);
        this.input = input;
    }

    @Override
    protected Object run() {
        int answer = (int) super.run();
        // A fault in any tried move can give too large a tile, so the rules count even if the best moves do not use
        // them.
        noticed.forEach(this::event);
        eventIf(size == 1, "one-cell");
        eventIf(answer == largest(start), "starting-tile");
        eventIf(answer > largest(start) && largestAfter(movesAllowed() - 1, WAYS) < answer, "fifth-move");
        eventIf(largestPair == answer, "sixth-move");
        if (answer > largest(start)) {
            eventIf(largestAfter(movesAllowed(), List.of(Direction.UP, Direction.DOWN)) < answer, "sideways");
            eventIf(largestAfter(movesAllowed(), List.of(Direction.LEFT, Direction.RIGHT)) < answer, "up-or-down");
            eventIf(largestAfter(movesAllowed(), List.of(Direction.UP, Direction.LEFT)) < answer, "down-or-right");
        }
        return answer;
    }

    @Override
    int[][] tried(int[][] tiles, Direction way) {
        int[][] next = super.tried(tiles, way);
        for (int line = 0; line < size; line++) {
            int lastInRow = EMPTY;
            int lastInColumn = EMPTY;
            for (int at = 0; at < size; at++) {
                lastInRow = follow(lastInRow, next[line][at]);
                lastInColumn = follow(lastInColumn, next[at][line]);
            }
        }
        return next;
    }

    /** Reads one more cell of a line, and returns the last tile so far. */
    private int follow(int lastTile, int cell) {
        if (cell == lastTile) {
            largestPair = Math.max(largestPair, cell);
        }
        return cell == EMPTY ? lastTile : cell;
    }

    private int largestAfter(int count, List<Direction> allowed) {
        Tiles other = new Tiles(input) {
            @Override
            int movesAllowed() {
                return count;
            }

            @Override
            List<Direction> ways() {
                return allowed;
            }
        };
        return (int) other.run();
    }

    /** A rule is shown at one of the best moves, if it applies there. */
    @Override
    void replay(Direction way) {
        Set<String> earlier = Set.copyOf(noticed);
        noticed.clear();
        pushed(board, way);
        noticed.forEach(this::event);
        noticed.addAll(earlier);
        super.replay(way);
    }

    @Override
    int[] slid(int[] line, Direction way) {
        int[] tiles = packed(line);
        int[] slid = super.slid(line, way);
        if (!Arrays.equals(tiles, slid)) {
            noticeMerges(line, tiles);
        }
        return slid;
    }

    private void noticeMerges(int[] line, int[] tiles) {
        int[] merged = merged(tiles);
        int previous = EMPTY;
        for (int at = 0; at < size; at++) {
            if (line[at] != EMPTY) {
                noticeIf(line[at] == previous, at > 0 && line[at - 1] == EMPTY ? "across-a-gap" : "side-by-side");
                previous = line[at];
            }
            if (merged[at] > tiles[at]) {
                int behind = at + 2 < size ? tiles[at + 2] : EMPTY;
                noticeIf(behind != EMPTY, "closes-up");
                noticeIf(behind == tiles[at], "three-equal");
                noticeIf(behind != EMPTY && merged[at + 2] > behind, "two-pairs");
                noticeIf(
                        behind == merged[at]
                                || (behind != EMPTY && merged[at + 2] == merged[at])
                                || (at > 0 && merged[at - 1] == merged[at]),
                        "merges-once");
            }
        }
    }

    private void noticeIf(boolean applies, String rule) {
        if (applies) {
            noticed.add(rule);
        }
    }
}
