package gichul.kit.board;

import gichul.grid.Cell;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Breadth-first search over a board. {@code next} gives the cells that one step leads to. Each search is O(cells). */
public final class Flood {
    public static final int UNREACHED = -1;

    private Flood() {}

    /** Returns the fewest steps to each cell from any of the starts. */
    public static Board distances(Board board, List<Cell> starts, Function<Cell, List<Cell>> next) {
        Board distances = Board.filled(board.rows(), board.columns(), UNREACHED);
        spread(distances, starts, next);
        return distances;
    }

    /** Returns a shortest route of side steps, from a start to the target, by walking back through the distances. */
    public static List<Cell> routeTo(Cell target, Board distances) {
        List<Cell> route = new ArrayList<>(List.of(target));
        while (distances.get(route.get(0)) > 0) {
            int nearer = distances.get(route.get(0)) - 1;
            List<Cell> earlier = distances.neighbours(route.get(0), distance -> distance == nearer);
            route.add(0, earlier.get(0));
        }
        return route;
    }

    /** Returns the cells that can be reached, nearest first. */
    public static List<Cell> reach(Board board, Cell start, Function<Cell, List<Cell>> next) {
        return spread(Board.filled(board.rows(), board.columns(), UNREACHED), List.of(start), next);
    }

    /** Returns the side-connected regions of equal values, in the order of their first cells. */
    public static List<List<Cell>> regions(Board board) {
        return regions(board, cell -> board.neighbours(cell, value -> value == board.get(cell)));
    }

    /** Splits the whole board into regions. Every step must also be possible backwards. */
    public static List<List<Cell>> regions(Board board, Function<Cell, List<Cell>> next) {
        Board distances = Board.filled(board.rows(), board.columns(), UNREACHED);
        List<List<Cell>> regions = new ArrayList<>();
        for (Cell cell : board.cells()) {
            if (distances.get(cell) == UNREACHED) {
                regions.add(spread(distances, List.of(cell), next));
            }
        }
        return regions;
    }

    /** The list of cells reached is also the queue. */
    private static List<Cell> spread(Board distances, List<Cell> starts, Function<Cell, List<Cell>> next) {
        List<Cell> reached = new ArrayList<>(starts);
        for (Cell start : starts) {
            distances.set(start, 0);
        }
        for (int head = 0; head < reached.size(); head++) {
            Cell cell = reached.get(head);
            for (Cell neighbour : next.apply(cell)) {
                if (distances.get(neighbour) == UNREACHED) {
                    distances.set(neighbour, distances.get(cell) + 1);
                    reached.add(neighbour);
                }
            }
        }
        return reached;
    }
}
