package gichul.problems.artistry;

import gichul.description.Input;
import gichul.grid.Cell;
import gichul.grid.Direction;
import gichul.kit.board.Cells;
import gichul.kit.board.Rectangle;
import java.util.HashSet;
import java.util.List;

/** The right simulation, which also notices when each rule of the task applies. */
final class ArtistryEvents extends Artistry {
    private static final List<String> CORNERS = List.of("top-left", "top-right", "bottom-left", "bottom-right");

    ArtistryEvents(Input input) {
        super(input);
    }

    @Override
    List<List<Cell>> findGroups() {
        List<List<Cell>> found = super.findGroups();
        eventIf(found.size() == 1, "one-colour");
        eventIf(found.size() > picture.rows(), "many-groups");
        eventIf(found.size() >= ArtistryProblem.LARGEST, "dozens-of-groups");
        eventIf(found.stream().map(this::colour).distinct().count() < found.size(), "one-colour-apart");
        eventIf(!groups.isEmpty() && !found.equals(groups), "new-groups");
        eventIf(found.stream().anyMatch(this::winds), "winding-group");
        return found;
    }

    /** Returns whether a search that goes only right and down would miss a part of the group. */
    private boolean winds(List<Cell> group) {
        return group.stream()
                .skip(1)
                .anyMatch(cell -> !hasColour(cell.step(Direction.UP), colour(group))
                        && !hasColour(cell.step(Direction.LEFT), colour(group)));
    }

    private boolean hasColour(Cell cell, int colour) {
        return picture.contains(cell) && picture.get(cell) == colour;
    }

    @Override
    List<Integer> laterGroupsBeside(Cell cell) {
        List<Integer> others = groupOf.neighbours(cell, other -> other != groupOf.get(cell)).stream()
                .map(groupOf::get)
                .toList();
        eventIf(new HashSet<>(others).size() < others.size(), "cell-touches-twice");
        for (Cell corner : List.of(Cells.shifted(cell, 1, -1), Cells.shifted(cell, 1, 1))) {
            eventIf(hasColour(corner, picture.get(cell)) && groupOf.get(corner) != groupOf.get(cell), "corners-touch");
        }
        return super.laterGroupsBeside(cell);
    }

    @Override
    long worth(List<Cell> one, List<Cell> other, int sides) {
        event("pair");
        eventIf(sides > 1, "long-border");
        return super.worth(one, other, sides);
    }

    @Override
    void turnCross() {
        eventIf(cross().stream().anyMatch(cell -> picture.get(cell) != picture.get(turnedLeft(cell))), "cross-turns");
        boolean oppositeArmsDiffer =
                cross().stream().anyMatch(cell -> picture.get(cell) != picture.get(turnedLeft(turnedLeft(cell))));
        // Where no square changes, either direction gives the same four pictures in another order.
        eventIf(oppositeArmsDiffer && squares().stream().anyMatch(this::changes), "cross-direction");
        super.turnCross();
    }

    @Override
    void turnSquare(Rectangle square) {
        boolean changes = changes(square);
        eventIf(changes, "square-turns");
        eventIf(changes, CORNERS.get(squares().indexOf(square)));
        eventIf(changes && middle > 2, "large-square");
        super.turnSquare(square);
    }

    private boolean changes(Rectangle square) {
        return square.cells().stream().anyMatch(cell -> picture.get(cell) != picture.get(square.turnedRight(cell)));
    }
}
