package gichul.problems.puzzleworkshop;

import gichul.contract.Chance;
import gichul.contract.Family;
import gichul.description.Command;
import gichul.description.Input;
import gichul.grid.Cell;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * Aims the commands of Puzzle Workshop, since chance alone would seldom close a hole, and builds its worst cases for
 * time.
 */
final class PuzzleCases {
    private static final int MAX_COMMANDS = 100_000;
    private static final int MAX_SIZE = 2000;
    private static final int CANDIDATES = 4;

    /** A chessboard of this size has as many holes as pieces, and takes half of the commands. */
    private static final int CHESSBOARD = 316;

    /** The pieces on the largest board lie this near to its corners, where they enclose many cells. */
    private static final int REACH = 50;

    private final PuzzleWorkshopProblem problem;

    PuzzleCases(PuzzleWorkshopProblem problem) {
        this.problem = problem;
    }

    static Command aim(HoleCounts solver, Command drawn, Chance chance) {
        return switch (drawn.code()) {
            case "200" -> {
                Cell cell = cellToFill(solver, PuzzleWorkshop.cellOf(drawn), chance);
                yield shaped(at(drawn, cell), solver.fitted(Piece.of(drawn), cell));
            }
            case "300" -> solver.filledCells().isEmpty() ? drawn : at(drawn, chance.pick(solver.filledCells()));
            case "400" -> {
                Piece piece = solver.fitted(Piece.of(drawn), mostEnclosed(solver, chance));
                Piece spare = chance.percent(15) ? piece.flipped() : piece;
                yield chance.percent(20) ? drawn : shaped(drawn, chance.pick(spare.turns()));
            }
            default -> drawn;
        };
    }

    /** Most pieces close one more side of an empty cell, and some fill a hole. */
    private static Cell cellToFill(HoleCounts solver, Cell drawn, Chance chance) {
        Cell target = mostEnclosed(solver, chance);
        List<Cell> open = emptyBeside(solver, target);
        if (open.isEmpty()) {
            return chance.percent(35) ? target : drawn;
        }
        return chance.percent(85) ? chance.pick(open) : drawn;
    }

    private static Cell mostEnclosed(HoleCounts solver, Chance chance) {
        List<Cell> cells = new ArrayList<>();
        solver.filledCells().forEach(piece -> cells.addAll(emptyBeside(solver, piece)));
        if (cells.isEmpty()) {
            List<Integer> lines = List.of(0, solver.size() - 1, chance.between(0, solver.size() - 1));
            return new Cell(chance.pick(lines), chance.pick(lines));
        }
        return Collections.min(
                chance.list(CANDIDATES, () -> chance.pick(cells)),
                Comparator.comparingInt(cell -> emptyBeside(solver, cell).size()));
    }

    private static List<Cell> emptyBeside(HoleCounts solver, Cell cell) {
        return Piece.SIDES.stream().map(cell::step).filter(solver::isEmpty).toList();
    }

    private static Command at(Command command, Cell cell) {
        return command.with("y", cell.row() + 1L).with("x", cell.column() + 1L);
    }

    private static Command shaped(Command command, Piece piece) {
        return command.with("up", piece.up())
                .with("right", piece.right())
                .with("down", piece.down())
                .with("left", piece.left());
    }

    List<Family<Input>> large() {
        return List.of(
                Family.drawn("largest", 1, this::largest).thatIsSlow(),
                Family.drawn("score-past-32-bits", 1, this::chessboard).thatIsSlow());
    }

    private Input largest(Chance chance) {
        List<Command> commands = new ArrayList<>(List.of(command("100", MAX_SIZE)));
        HoleCounts solver = new HoleCounts();
        solver.obey(commands.get(0), line -> {});
        while (commands.size() < MAX_COMMANDS) {
            Piece piece = Piece.of(chance.list(4, () -> chance.between(0, 2)));
            Command next = switch (commands.size() % 4) {
                case 0 -> command("400", piece.up(), piece.right(), piece.down(), piece.left());
                case 3 -> command("500");
                default -> toggled(solver, new Cell(nearAnEnd(chance), nearAnEnd(chance)), piece);
            };
            solver.obey(next, line -> {});
            commands.add(next);
        }
        return problem.draw(chance).get().withCommands(commands);
    }

    private static int nearAnEnd(Chance chance) {
        return Math.floorMod(chance.between(-REACH, REACH), MAX_SIZE);
    }

    private Command toggled(HoleCounts solver, Cell cell, Piece drawn) {
        if (!solver.isEmpty(cell)) {
            return command("300", cell.row() + 1, cell.column() + 1);
        }
        Piece piece = solver.fitted(drawn, cell);
        return command("200", cell.row() + 1, cell.column() + 1, piece.up(), piece.right(), piece.down(), piece.left());
    }

    /** All edges are straight, so every spare fits every hole. */
    private Input chessboard(Chance chance) {
        List<Command> commands = new ArrayList<>(List.of(command("100", CHESSBOARD)));
        for (int y = 1; y <= CHESSBOARD; y++) {
            for (int x = 1 + y % 2; x <= CHESSBOARD; x += 2) {
                commands.add(command("200", y, x, 1, 1, 1, 1));
            }
        }
        Command spare = command("400", 1, 1, 1, 1);
        while (commands.size() < MAX_COMMANDS) {
            commands.add(commands.size() % 5000 == 4999 ? command("500") : spare);
        }
        return problem.draw(chance).get().withCommands(commands);
    }

    private Command command(String code, Integer... values) {
        return problem.command(code, Stream.of(values).map(Long::valueOf).toArray());
    }
}
