package gichul.problems.surveillance;

import gichul.grid.Cell;
import gichul.grid.Direction;
import gichul.grid.Point;
import gichul.picture.Frame;
import gichul.picture.Ink;
import gichul.picture.Mark.Fill;
import gichul.picture.Mark.Line;
import gichul.picture.Mark.Pin;
import gichul.picture.Mark.Shape;
import gichul.picture.Mark.Stroke;
import gichul.picture.Mark.Texture;
import gichul.picture.Panel;
import gichul.picture.Scene;
import gichul.text.Message;
import gichul.text.Texts;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** How an office looks, in the story and in the pictures of mistakes alike. */
final class OfficeMarks {
    private static final Texts TEXTS = SurveillanceStory.TEXTS;

    private final Office office;
    private final Panel.Builder panel;

    /** Starts with the walls. */
    OfficeMarks(Office office) {
        this.office = office;
        panel = Panel.on(Frame.of(office.tiles()));
        fill(Ink.FAINT, Texture.SOLID, office.tiles().cellsWhere(Tile.WALL::equals), "wall");
    }

    static Set<Cell> seenBy(Office office, List<Camera> cameras) {
        Set<Cell> seen = new LinkedHashSet<>();
        cameras.forEach(camera -> camera.looks().forEach(way -> seen.addAll(office.ray(camera.cell(), way))));
        return seen;
    }

    static List<Cell> blindTo(Office office, List<Camera> cameras) {
        Set<Cell> seen = seenBy(office, cameras);
        return office.tiles().cellsWhere(Tile.EMPTY::equals).stream()
                .filter(cell -> !seen.contains(cell))
                .toList();
    }

    /** Draws cameras with their rays, and every empty cell as seen or blind. */
    OfficeMarks aimed(List<Camera> cameras) {
        cameras.forEach(camera -> camera(camera).rays(camera, Ink.BLUE));
        return seen(seenBy(office, cameras)).blind(blindTo(office, cameras));
    }

    OfficeMarks seen(Collection<Cell> cells) {
        return fill(Ink.BLUE, Texture.LIGHT, cells, "seen");
    }

    OfficeMarks blind(Collection<Cell> cells) {
        return fill(Ink.PURPLE, Texture.HATCHED, cells, "blind");
    }

    OfficeMarks fill(Ink ink, Texture texture, Collection<Cell> cells, String meaning) {
        panel.add(new Fill(ink, texture, Frame.places(cells)), TEXTS.message(meaning));
        return this;
    }

    OfficeMarks camera(Camera camera) {
        return camera(camera.cell(), camera.looks(), Ink.PLAIN, Shape.CIRCLE, "camera");
    }

    OfficeMarks camera(Cell cell, Collection<Direction> looks, Ink ink, Shape shape, String meaning) {
        Message type = Scene.literal(office.tiles().get(cell).code());
        panel.add(new Pin(ink, shape, Frame.place(cell), type, Set.copyOf(looks)), TEXTS.message(meaning));
        return this;
    }

    OfficeMarks unaimed(List<Cell> cameras) {
        cameras.forEach(cell -> camera(cell, Set.of(), Ink.FAINT, Shape.CIRCLE, "unaimed"));
        return this;
    }

    OfficeMarks rays(Camera camera, Ink ink) {
        camera.looks().forEach(way -> ray(camera.cell(), office.ray(camera.cell(), way), ink));
        return this;
    }

    /** Draws a ray as far as the last cell that it sees. */
    OfficeMarks ray(Cell from, List<Cell> seen, Ink ink) {
        if (!seen.isEmpty()) {
            List<Point> ends = Frame.places(List.of(from, seen.get(seen.size() - 1)));
            panel.add(new Line(ink, Stroke.PLAIN, ends, true), TEXTS.message("ray"));
        }
        return this;
    }

    Panel panel() {
        return panel.build();
    }
}
