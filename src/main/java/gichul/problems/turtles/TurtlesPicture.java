package gichul.problems.turtles;

import static gichul.problems.turtles.TurtlesProblem.TEXTS;

import gichul.contract.Row;
import gichul.contract.State;
import gichul.grid.Cell;
import gichul.grid.Direction;
import gichul.kit.board.Board;
import gichul.kit.board.GridView;
import gichul.picture.Axis;
import gichul.picture.Frame;
import gichul.picture.Ink;
import gichul.picture.Mark;
import gichul.picture.Scene;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The sea with its heat. Each volcano shows its pressure and threshold, and the arrivals stand below. */
final class TurtlesPicture {
    private TurtlesPicture() {}

    static GridView of(State state) {
        Board heat = Board.of(state.grid("heat"));
        Cell shelter = state.cell("shelter");
        List<Row> turtles = state.rows("turtles");
        int side = heat.rows();
        int arrivalRows = 2 * ((turtles.size() + side - 1) / side);
        Axis rows = Axis.range(Scene.TEXTS.message("row"), 0, side - 1L + arrivalRows)
                .labelled(at ->
                        at < side ? Scene.literal(at) : TEXTS.message((at - side) % 2 == 0 ? "number" : "arrival"));
        GridView view = new GridView(
                        new Frame(Frame.Ruling.CELLS, Axis.range(Scene.TEXTS.message("column"), 0, side - 1L), rows))
                .withoutBoxes()
                .shade(state.cells("coral"), Ink.FAINT, Mark.Texture.HATCHED, TEXTS.message("coral"));
        // Things on the same cell share one label, and the one drawn last sets the colour.
        Map<Cell, String> labels = new HashMap<>();
        for (Cell cell : heat.cellsWhere(degrees -> degrees > 0)) {
            boolean deadly = heat.get(cell) >= SeaTurtles.DEADLY_HEAT;
            view.shade(
                            cell,
                            Ink.YELLOW,
                            deadly ? Mark.Texture.MEDIUM : Mark.Texture.LIGHT,
                            TEXTS.message(deadly ? "hot" : "warm"))
                    .label(cell, joined(labels, cell, "+" + heat.get(cell)));
        }
        view.piece(shelter, Ink.BLUE, joined(labels, shelter, "S"), TEXTS.message("shelter"));
        for (Row volcano : state.rows("volcanoes")) {
            String label =
                    joined(labels, volcano.cell(), state.grid("pressure").at(volcano.cell()) + "/" + volcano.number(0));
            view.piece(volcano.cell(), Ink.PURPLE, label, TEXTS.message("volcano"));
        }
        for (Row turtle : turtles) {
            int number = turtle.number(0);
            boolean hasArrived = turtle.has("arrived");
            boolean isFossil = turtle.has("fossil");
            Cell heading = new Cell(side + (2 * ((number - 1) / side)), (number - 1) % side);
            view.label(heading, "#" + number)
                    .label(heading.step(Direction.DOWN), hasArrived ? turtle.number(1) : isFossil ? Turtle.NEVER : "?");
            if (!hasArrived) {
                view.piece(
                        turtle.cell(),
                        isFossil ? Ink.FAINT : Ink.GREEN,
                        joined(labels, turtle.cell(), (isFossil ? "F" : "T") + number),
                        TEXTS.message(isFossil ? "fossil" : "turtle"));
            }
        }
        return view.path(state.cells("step"), Ink.GREEN, TEXTS.message("step"));
    }

    private static String joined(Map<Cell, String> labels, Cell cell, String label) {
        return labels.merge(cell, label, (earlier, later) -> later + ":" + earlier);
    }
}
