package gichul.problems.puzzleworkshop;

import gichul.description.Input;
import gichul.grid.Cell;
import gichul.grid.Direction;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The same run, which also notices when each rule of the task applies. Only a score prints anything, so all events are
 * raised there.
 */
final class PuzzleWorkshopEvents extends PuzzleWorkshop {
    private final List<Piece> filledHoles = new ArrayList<>();
    private final List<Piece> openedHoles = new ArrayList<>();
    private final List<Piece> holesOfRemovals = new ArrayList<>();
    private final Set<Piece> removedPieces = new HashSet<>();
    private boolean hasScored;

    PuzzleWorkshopEvents(Input input) {
        super(input);
    }

    @Override
    void place(Cell cell, Piece piece) {
        holeAt(cell).ifPresent(filledHoles::add);
        super.place(cell, piece);
    }

    @Override
    void remove(Cell cell) {
        Piece.SIDES.forEach(side -> holeAt(cell.step(side)).ifPresent(openedHoles::add));
        Optional.ofNullable(board.get(cell)).ifPresent(removedPieces::add);
        super.remove(cell);
        holeAt(cell).ifPresent(holesOfRemovals::add);
    }

    @Override
    long score(List<Piece> holes) {
        holes().forEach(this::noticeHole);
        eventIf(anyHasASpare(filledHoles), "hole-filled");
        eventIf(anyHasASpare(openedHoles), "hole-opened");
        eventIf(anyHasASpare(holesOfRemovals), "removal-leaves-a-hole");
        eventIf(removedPieces.stream().anyMatch(piece -> !Collections.disjoint(piece.turns(), holes)), "not-a-spare");
        eventIf(
                spares.stream()
                        .anyMatch(spare ->
                                holes.stream().filter(hole -> fits(spare, hole)).count() > 1),
                "several-holes");
        eventIf(hasScored, "scored-again");
        long score = super.score(holes);
        hasScored |= score > 0;
        return score;
    }

    private void noticeHole(Cell cell, Piece hole) {
        eventIf(spares.stream().anyMatch(spare -> !fits(spare, hole) && fits(spare.flipped(), hole)), "no-flipping");
        if (sparesFor(hole) == 0) {
            eventIf(!spares.isEmpty(), "must-match");
            return;
        }
        List<Direction> borders = Piece.SIDES.stream()
                .filter(side -> !isOnTheBoard(cell.step(side)))
                .toList();
        event(borders.isEmpty() ? "four-pieces" : "border");
        eventIf(hole.edges().stream().anyMatch(edge -> edge != Piece.STRAIGHT), "hollow-and-bulge");
        eventIf(spares.stream().anyMatch(spare -> fits(spare, hole) && !spare.equals(hole)), "turned");
        eventIf(Collections.frequency(hole.turns(), hole) > 1, "counted-once");
        eventIf(sparesFor(hole) > 1, "several-spares");
    }

    private boolean anyHasASpare(List<Piece> holes) {
        return holes.stream().distinct().anyMatch(hole -> sparesFor(hole) > 0);
    }
}
