package gichul.problems.teams;

import gichul.grid.Cell;
import gichul.grid.Point;
import gichul.picture.Axis;
import gichul.picture.Frame;
import gichul.picture.Ink;
import gichul.picture.Mark.Fill;
import gichul.picture.Mark.Pin;
import gichul.picture.Mark.Shape;
import gichul.picture.Mark.Texture;
import gichul.picture.Panel;
import gichul.picture.Scene;
import gichul.text.Texts;
import java.util.List;
import java.util.stream.Stream;

/**
 * Draws the matrix with each team's players together, so that the entries that count form two blocks. Players are
 * numbered from 1.
 */
final class Matrix {
    static final Texts TEXTS = new Texts("problems/teams/story");

    private final List<Integer> order;
    private final Panel.Builder panel;

    Matrix(Players players, Split split) {
        order = Stream.concat(split.start().players().stream(), split.link().players().stream())
                .toList();
        Axis axis = Axis.range(Scene.literal(""), 0, order.size() - 1L)
                .labelled(slot -> Scene.literal(order.get((int) slot) + 1));
        panel = Panel.on(new Frame(Frame.Ruling.CELLS, axis, axis));
        block(split.start(), Ink.BLUE, Texture.MEDIUM, "start");
        block(split.link(), Ink.GREEN, Texture.LIGHT, "link");
        List<Integer> start = split.start().players();
        for (Cell cell : players.synergy().cellsWhere(value -> true)) {
            boolean counts = start.contains(cell.row()) == start.contains(cell.column());
            if (cell.row() != cell.column()) {
                panel.add(new Pin(
                        counts ? Ink.PLAIN : Ink.FAINT,
                        Shape.NONE,
                        place(cell),
                        players.synergy().get(cell)));
            }
        }
    }

    /** Draws the matrix as the input gives it, before there are teams. */
    static Panel unsplit(Players players) {
        Axis axis = Axis.range(Scene.literal(""), 1, players.count());
        Panel.Builder panel = Panel.on(new Frame(Frame.Ruling.CELLS, axis, axis));
        for (Cell cell : players.synergy().cellsWhere(value -> true)) {
            Point place = new Point(cell.column() + 1L, cell.row() + 1L);
            panel.add(new Pin(Ink.PLAIN, Shape.NONE, place, players.synergy().get(cell)));
        }
        return panel.build();
    }

    Matrix alert(List<Cell> cells, String meaning) {
        panel.add(
                new Fill(
                        Ink.ALERT, Texture.DARK, cells.stream().map(this::place).toList()),
                TEXTS.message(meaning));
        return this;
    }

    Panel panel() {
        return panel.build();
    }

    private void block(Team team, Ink ink, Texture texture, String meaning) {
        List<Point> places = team.players().stream()
                .flatMap(row -> team.players().stream().map(column -> place(new Cell(row, column))))
                .toList();
        panel.add(new Fill(ink, texture, places), TEXTS.message(meaning));
    }

    private Point place(Cell cell) {
        return new Point(order.indexOf(cell.column()), order.indexOf(cell.row()));
    }
}
