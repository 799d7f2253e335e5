package gichul.problems.puzzleworkshop;

import gichul.description.Command;
import gichul.description.Input;
import gichul.grid.Cell;
import gichul.grid.Direction;
import gichul.kit.stream.StreamSimulation;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Puzzle Workshop as its rules read: every score looks for holes all over the board, and tries each spare in each. */
class PuzzleWorkshop extends StreamSimulation {
    final Map<Cell, Piece> board = new LinkedHashMap<>();
    final List<Piece> spares = new ArrayList<>();
    int size;
    Optional<Cell> latestChange = Optional.empty();

    PuzzleWorkshop(Input input) {
        super(input);
    }

    static Cell cellOf(Command command) {
        return new Cell(command.number("y") - 1, command.number("x") - 1);
    }

    @Override
    protected void obey(Command command) {
        switch (command.code()) {
            case "100" -> {
                size = command.number("N");
                phase("set-up", size);
            }
            case "200" -> {
                latestChange = Optional.of(cellOf(command));
                place(cellOf(command), Piece.of(command));
                phase("place", cellOf(command), Piece.of(command).toString());
            }
            case "300" -> {
                latestChange = Optional.of(cellOf(command));
                remove(cellOf(command));
                phase("remove", cellOf(command));
            }
            case "400" -> {
                spares.add(Piece.of(command));
                phase("spare", Piece.of(command).toString());
            }
            default -> {
                Map<Cell, Piece> holes = holes();
                long score = score(List.copyOf(holes.values()));
                print(score);
                phase(holes.isEmpty() ? "no-hole" : "score", holes.size(), score);
            }
        }
    }

    void place(Cell cell, Piece piece) {
        board.put(cell, piece);
    }

    void remove(Cell cell) {
        board.remove(cell);
    }

    /** Returns each hole with the shape that fills it. */
    Map<Cell, Piece> holes() {
        Map<Cell, Piece> holes = new LinkedHashMap<>();
        for (int row = 0; row < size; row++) {
            for (int column = 0; column < size; column++) {
                Cell cell = new Cell(row, column);
                holeAt(cell).ifPresent(shape -> holes.put(cell, shape));
            }
        }
        return holes;
    }

    final Optional<Piece> holeAt(Cell cell) {
        if (!isOnTheBoard(cell) || board.containsKey(cell)) {
            return Optional.empty();
        }
        List<Integer> edges = new ArrayList<>();
        for (Direction side : Piece.SIDES) {
            Optional<Integer> edge = edgeNeeded(cell.step(side), side);
            if (edge.isEmpty()) {
                return Optional.empty();
            }
            edges.add(edge.get());
        }
        return Optional.of(Piece.of(edges));
    }

    /** Returns the edge that a hole needs on this side, or nothing if the neighbour there is an empty cell. */
    Optional<Integer> edgeNeeded(Cell neighbour, Direction side) {
        if (!isOnTheBoard(neighbour)) {
            return Optional.of(Piece.STRAIGHT);
        }
        return Optional.ofNullable(board.get(neighbour)).map(piece -> edgeToward(piece, side));
    }

    int edgeToward(Piece neighbour, Direction side) {
        return Piece.matchFor(neighbour.edge(side.opposite()));
    }

    final boolean isOnTheBoard(Cell cell) {
        return cell.row() >= 0 && cell.row() < size && cell.column() >= 0 && cell.column() < size;
    }

    long score(List<Piece> holes) {
        return holes.stream().mapToLong(this::sparesFor).sum();
    }

    long sparesFor(Piece hole) {
        return spares.stream().filter(spare -> fits(spare, hole)).count();
    }

    boolean fits(Piece spare, Piece hole) {
        return spare.turns().contains(hole);
    }
}
