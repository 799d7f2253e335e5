package gichul.problems.puzzleworkshop;

import gichul.description.Command;
import gichul.grid.Cell;
import gichul.grid.Direction;
import gichul.kit.stream.StreamSolver;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * Solves Puzzle Workshop by counting the holes and the spares of each kind. A change to the board recounts only five
 * cells.
 */
final class HoleCounts implements StreamSolver {
    /** Stands for the edge toward an empty cell, which may be anything. */
    private static final int OPEN = -1;

    /** The pieces, by the numbers of their cells in reading order. */
    private final Map<Integer, Piece> board = new HashMap<>();

    private final long[] holes = new long[Piece.SHAPES];
    private final long[] spares = new long[Piece.SHAPES];
    private int size;

    @Override
    public void obey(Command command, Consumer<Object> output) {
        switch (command.code()) {
            case "100" -> size = command.number("N");
            case "200", "300" -> {
                Cell cell = PuzzleWorkshop.cellOf(command);
                countAround(cell, -1);
                if (command.is("200")) {
                    board.put(numberOf(cell), Piece.of(command));
                } else {
                    board.remove(numberOf(cell));
                }
                countAround(cell, 1);
            }
            case "400" -> spares[Piece.of(command).kind()]++;
            default -> output.accept(score());
        }
    }

    private void countAround(Cell cell, int change) {
        countIfAHole(cell, change);
        for (Direction side : Piece.SIDES) {
            countIfAHole(cell.step(side), change);
        }
    }

    private void countIfAHole(Cell cell, int change) {
        if (!isEmpty(cell)) {
            return;
        }
        int[] edges = new int[4];
        for (int side = 0; side < edges.length; side++) {
            edges[side] = edgeNeeded(cell, Piece.SIDES.get(side), OPEN);
            if (edges[side] == OPEN) {
                return;
            }
        }
        holes[new Piece(edges[0], edges[1], edges[2], edges[3]).kind()] += change;
    }

    private int edgeNeeded(Cell cell, Direction side, int ifOpen) {
        Cell beside = cell.step(side);
        if (!isOnTheBoard(beside)) {
            return Piece.STRAIGHT;
        }
        Piece neighbour = board.get(numberOf(beside));
        return neighbour == null ? ifOpen : Piece.matchFor(neighbour.edge(side.opposite()));
    }

    private long score() {
        long pairs = 0;
        for (int kind = 0; kind < Piece.SHAPES; kind++) {
            pairs += holes[kind] * spares[kind];
        }
        return pairs;
    }

    int size() {
        return size;
    }

    List<Cell> filledCells() {
        return board.keySet().stream()
                .map(number -> new Cell(number / size, number % size))
                .toList();
    }

    boolean isEmpty(Cell cell) {
        return isOnTheBoard(cell) && !board.containsKey(numberOf(cell));
    }

    /** Returns the piece, with its edges changed where they would not fit on this cell. */
    Piece fitted(Piece piece, Cell cell) {
        return new Piece(
                edgeNeeded(cell, Direction.UP, piece.up()),
                edgeNeeded(cell, Direction.RIGHT, piece.right()),
                edgeNeeded(cell, Direction.DOWN, piece.down()),
                edgeNeeded(cell, Direction.LEFT, piece.left()));
    }

    private boolean isOnTheBoard(Cell cell) {
        return cell.row() >= 0 && cell.row() < size && cell.column() >= 0 && cell.column() < size;
    }

    private int numberOf(Cell cell) {
        return cell.row() * size + cell.column();
    }
}
