package gichul.problems.dragon;

import gichul.grid.Direction;
import gichul.grid.Point;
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
import gichul.picture.Scene;
import gichul.text.Message;
import gichul.text.Texts;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Draws the right curves and squares beside those of a mistake, and marks where they differ. */
final class DragonContrast {
    private static final Texts TEXTS = DragonStory.TEXTS;
    /** With more points than this, marks on each would crowd the picture, and the lines show the difference better. */
    private static final int MAX_POINTS_MARKED = 8;

    private final List<List<Point>> paths;
    private final List<Point> squares;
    private final Set<Point> visited;

    DragonContrast(DragonCurves input) {
        paths = Walk.paths(input);
        squares = Walk.squares(paths);
        visited = pointsOf(paths);
    }

    /** Takes the curves that the mistake drew, and the squares that it counted, as often as it counted them. */
    Scene miscounted(List<List<Point>> drawn, List<Point> counted, Function<Point, ?> slot, Message outcome) {
        Set<Point> right = new HashSet<>(squares);
        Set<Point> once = new LinkedHashSet<>();
        List<Point> repeated =
                counted.stream().filter(square -> !once.add(square)).distinct().toList();
        List<Point> invented = without(once, right);
        List<Point> missed = without(squares, once);
        Set<Point> marked = pointsOf(drawn);
        List<Point> imagined =
                without(pointsOf(invented.stream().map(DragonContrast::corners).toList()), marked);
        List<List<Point>> extent = new ArrayList<>(drawn);
        extent.add(imagined);
        Frame frame = paperWith(extent);

        Panel.Builder panel = Panel.on(frame);
        DragonMarks.addSquares(panel, without(without(once, Set.copyOf(invented)), Set.copyOf(repeated)));
        panel.add(new Fill(Ink.ALERT, Texture.CROSSED, invented), TEXTS.message("invented"))
                .add(new Fill(Ink.ALERT, Texture.HATCHED, missed), TEXTS.message("missed"))
                .add(new Fill(Ink.ALERT, Texture.DARK, repeated), TEXTS.message("repeated"));
        if (drawn.equals(paths)) {
            DragonMarks.addCurves(panel, paths);
        } else {
            paths.forEach(path -> panel.add(new Line(Ink.FAINT, Stroke.DASHED, path, false), TEXTS.message("meant")));
            for (List<Point> path : drawn) {
                panel.add(
                        path.size() > 1 ? new Line(Ink.PLAIN, Stroke.BOLD, path, false) : new Dots(Ink.PLAIN, path),
                        TEXTS.message("drawn"));
            }
            ifFew(without(visited, marked))
                    .forEach(point ->
                            panel.add(new Pin(Ink.ALERT, Shape.DIAMOND, point, ""), TEXTS.message("unmarked")));
        }
        addImagined(panel, imagined, marked, slot);
        String key = missed.isEmpty() ? "invents" : invented.isEmpty() ? "misses" : "invents-and-misses";
        Message caption = repeated.isEmpty()
                ? TEXTS.message(key, invented.size(), missed.size())
                : TEXTS.message("repeats", repeated.size());
        return beside(caption, frame, panel, outcome);
    }

    /** The mistake throws on reaching a point that is outside its array. */
    Scene thrownAt(Point point, Message outcome) {
        return thrown(List.of(point), TEXTS.message("off-board", point.x(), point.y()), outcome);
    }

    /** The mistake throws while it lists the steps of the curves that start at these points. */
    Scene thrownDrawing(List<Point> starts, Message outcome) {
        return thrown(starts, TEXTS.message("undrawable"), outcome);
    }

    private Scene thrown(List<Point> points, Message caption, Message outcome) {
        Frame frame = paperWith(List.of(points));
        Panel.Builder panel = Panel.on(frame);
        paths.forEach(path -> panel.add(new Line(Ink.FAINT, Stroke.DASHED, path, false), TEXTS.message("meant")));
        points.forEach(point -> panel.add(new Pin(Ink.ALERT, Shape.DIAMOND, point, "!"), TEXTS.message("thrown")));
        return beside(caption, frame, panel, outcome);
    }

    private Scene beside(Message caption, Frame frame, Panel.Builder mistaken, Message outcome) {
        Panel.Builder right = Panel.on(frame);
        DragonMarks.addSquares(right, squares);
        DragonMarks.addCurves(right, paths);
        return Scene.contrast(caption, right.build(), squares.size(), mistaken.build(), outcome);
    }

    private Frame paperWith(List<List<Point>> more) {
        return DragonMarks.paperFor(Stream.concat(paths.stream(), more.stream()).toList());
    }

    /** A corner that shares its place in the array with a visited point gets the same letter as that point. */
    private static void addImagined(
            Panel.Builder panel, List<Point> corners, Set<Point> marked, Function<Point, ?> slot) {
        char letter = 'A';
        for (Point corner : ifFew(corners)) {
            Optional<Point> twin = marked.stream()
                    .filter(point -> slot.apply(point).equals(slot.apply(corner)))
                    .findFirst();
            if (twin.isEmpty()) {
                panel.add(new Pin(Ink.ALERT, Shape.SQUARE, corner, ""), TEXTS.message("imagined"));
            } else {
                panel.add(new Pin(Ink.ALERT, Shape.SQUARE, twin.get(), letter), TEXTS.message("same-slot"))
                        .add(new Pin(Ink.ALERT, Shape.SQUARE, corner, letter++));
            }
        }
    }

    private static List<Point> ifFew(List<Point> points) {
        return points.size() <= MAX_POINTS_MARKED ? points : List.of();
    }

    private static List<Point> corners(Point square) {
        Point right = square.step(Direction.RIGHT);
        return List.of(square, right, square.step(Direction.DOWN), right.step(Direction.DOWN));
    }

    private static Set<Point> pointsOf(List<List<Point>> paths) {
        return paths.stream().flatMap(List::stream).collect(Collectors.toCollection(LinkedHashSet::new));
    }

    private static List<Point> without(Collection<Point> points, Set<Point> left) {
        return points.stream().filter(point -> !left.contains(point)).toList();
    }
}
