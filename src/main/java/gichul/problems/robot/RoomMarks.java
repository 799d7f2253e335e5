package gichul.problems.robot;

import gichul.grid.Cell;
import gichul.grid.Direction;
import gichul.grid.Point;
import gichul.picture.Arrows;
import gichul.picture.Frame;
import gichul.picture.Ink;
import gichul.picture.Mark.Dots;
import gichul.picture.Mark.Fill;
import gichul.picture.Mark.Line;
import gichul.picture.Mark.Pin;
import gichul.picture.Mark.Shape;
import gichul.picture.Mark.Stroke;
import gichul.picture.Mark.Texture;
import gichul.picture.Panel;
import gichul.text.Texts;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Draws a room, and a walk through it. */
final class RoomMarks {
    static final Texts TEXTS = new Texts("problems/robot/story");

    private final Room room;
    private final Panel.Builder panel;
    private final Set<Cell> cleaned = new HashSet<>();

    RoomMarks(Room room) {
        this.room = room;
        panel = Panel.on(Frame.of(room.walls()));
        fill(Ink.FAINT, Texture.SOLID, room.walls().cellsWhere(wall -> wall), "wall");
    }

    /** Returns the cells that the moves visit, the start included. */
    static List<Cell> path(Room room, List<Move> moves) {
        List<Cell> path = new ArrayList<>(List.of(room.start()));
        moves.forEach(move -> path.add(move.from(path.get(path.size() - 1))));
        return path;
    }

    static RoomMarks after(Room room, List<Move> moves) {
        return new RoomMarks(room).floor(new HashSet<>(path(room, moves))).walk(moves);
    }

    RoomMarks floor(Set<Cell> cleanedCells) {
        cleaned.addAll(cleanedCells);
        List<Cell> floor = room.walls().cellsWhere(wall -> !wall);
        panel.add(
                new Dots(
                        Ink.YELLOW,
                        Frame.places(floor.stream()
                                .filter(cell -> !cleaned.contains(cell))
                                .toList())),
                TEXTS.message("dirty"));
        return fill(
                Ink.BLUE,
                Texture.LIGHT,
                floor.stream().filter(cleaned::contains).toList(),
                "cleaned");
    }

    /**
     * Marks where a mistake goes wrong. Cleaned cells get {@code meaning} in the legend, and the others are marked as
     * missed.
     */
    RoomMarks alert(List<Cell> cells, String meaning) {
        List<Cell> missed =
                cells.stream().filter(cell -> !cleaned.contains(cell)).toList();
        return fill(
                        Ink.ALERT,
                        Texture.CROSSED,
                        cells.stream().filter(cleaned::contains).toList(),
                        meaning)
                .fill(Ink.ALERT, Texture.HATCHED, missed, "missed");
    }

    /** Marks the wall that ends the walk. In a room with an open border, it may lie outside. */
    RoomMarks stoppedBy(Cell wall) {
        return room.walls().contains(wall) ? fill(Ink.ALERT, Texture.DARK, List.of(wall), "stops-it") : this;
    }

    /** Draws each run of forward or backward steps as one line, and the robot where the last one ends. */
    RoomMarks walk(List<Move> moves) {
        List<Point> path = Frame.places(path(room, moves));
        // Backward lines come last, so that they lie on top of the forward steps that they retrace. No line has an
        // arrowhead, since a backward line would cover it.
        for (boolean backward : List.of(false, true)) {
            int from = 0;
            for (int to = 1; to <= moves.size(); to++) {
                if (to == moves.size()
                        || moves.get(to).backward() != moves.get(from).backward()) {
                    if (moves.get(from).backward() == backward) {
                        panel.add(
                                new Line(
                                        backward ? Ink.PURPLE : Ink.BLUE,
                                        backward ? Stroke.BOLD : Stroke.PLAIN,
                                        path.subList(from, to + 1),
                                        false),
                                TEXTS.message(backward ? "backward" : "forward"));
                    }
                    from = to;
                }
            }
        }
        Point end = path.get(moves.size());
        if (!end.equals(path.get(0))) {
            panel.add(new Pin(Ink.GREEN, Shape.SQUARE, path.get(0), "S"), TEXTS.message("start"));
        }
        Direction heading =
                moves.isEmpty() ? room.heading() : moves.get(moves.size() - 1).heading();
        panel.add(new Pin(Ink.PLAIN, Shape.CIRCLE, end, Arrows.of(heading)), TEXTS.message("robot"));
        return this;
    }

    Panel panel() {
        return panel.build();
    }

    private RoomMarks fill(Ink ink, Texture texture, List<Cell> cells, String meaning) {
        panel.add(new Fill(ink, texture, Frame.places(cells)), TEXTS.message(meaning));
        return this;
    }
}
