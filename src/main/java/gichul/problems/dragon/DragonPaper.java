package gichul.problems.dragon;

import gichul.grid.Point;
import gichul.picture.Axis;
import gichul.picture.Frame;
import gichul.picture.Mark;
import gichul.picture.Panel;
import gichul.picture.Scene;
import java.util.ArrayList;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** The unbroken rectangle of squared paper on which curves are edited. All four sides are included. */
record DragonPaper(int left, int right, int top, int bottom) {
    private static final int CORNER_WIDTH = 30;
    private static final int CORNER_HEIGHT = 15;
    private static final int MAX_UNBROKEN_SIDE = 160;

    /** Returns paper that holds the paths, with breaks where they lie far apart. */
    static Frame frameFor(List<List<Point>> paths, boolean wholeGrid) {
        return new Frame(
                Frame.Ruling.POINTS,
                axis("x", paths, Point::x, wholeGrid ? DragonLimits.EDGE : CORNER_WIDTH),
                axis("y", paths, Point::y, wholeGrid ? DragonLimits.EDGE : CORNER_HEIGHT));
    }

    private static Axis axis(String name, List<List<Point>> paths, ToLongFunction<Point> coordinate, int atLeast) {
        Supplier<LongStream> used = () -> LongStream.concat(
                LongStream.rangeClosed(0, atLeast),
                paths.stream().flatMap(List::stream).mapToLong(coordinate));
        LongSummaryStatistics span = used.get().summaryStatistics();
        return span.getMax() - span.getMin() > MAX_UNBROKEN_SIDE
                ? Axis.covering(Scene.literal(name), used.get().flatMap(at -> LongStream.of(at, at + 1)))
                : Axis.range(Scene.literal(name), Math.floorDiv(span.getMin(), 5) * 5, (span.getMax() + 4) / 5 * 5);
    }

    /** Returns the same paper as {@link #frameFor}, unless that has breaks. */
    static Optional<DragonPaper> fitting(List<List<Point>> paths, boolean wholeGrid) {
        Frame frame = frameFor(paths, wholeGrid);
        int left = frame.x().values().get(0).intValue();
        int top = frame.y().values().get(0).intValue();
        return frame.x().breaks().isEmpty() && frame.y().breaks().isEmpty()
                ? Optional.of(new DragonPaper(
                        left, left + frame.x().slots() - 1, top, top + frame.y().slots() - 1))
                : Optional.empty();
    }

    /** Returns the paper that {@link #settings} stored in the map, if there is one. */
    static Optional<DragonPaper> in(Map<String, Integer> settings) {
        List<Integer> sides = Stream.of("left", "right", "top", "bottom")
                .map(side -> Math.max(
                        -2 * MAX_UNBROKEN_SIDE, Math.min(settings.getOrDefault(side, 0), 2 * MAX_UNBROKEN_SIDE)))
                .toList();
        return Optional.of(new DragonPaper(sides.get(0), sides.get(1), sides.get(2), sides.get(3)))
                .filter(paper -> paper.left < paper.right && paper.top < paper.bottom);
    }

    Map<String, Integer> settings() {
        return Map.of("left", left, "right", right, "top", top, "bottom", bottom);
    }

    boolean contains(Point point) {
        return left <= point.x() && point.x() <= right && top <= point.y() && point.y() <= bottom;
    }

    /** Returns the part of a drawing that lies on this paper. */
    Panel cut(Panel whole) {
        Frame frame = new Frame(
                Frame.Ruling.POINTS,
                Axis.range(Scene.literal("x"), left, right),
                Axis.range(Scene.literal("y"), top, bottom));
        return new Panel(
                whole.title(),
                frame,
                whole.marks().stream()
                        .flatMap(this::partsOf)
                        .filter(mark -> !mark.places().isEmpty())
                        .toList(),
                whole.keys());
    }

    private Stream<Mark> partsOf(Mark mark) {
        List<Point> inside = mark.places().stream().filter(this::contains).toList();
        if (mark instanceof Mark.Line line) {
            return stretchesOf(line.places()).stream()
                    .map(stretch -> new Mark.Line(line.ink(), line.stroke(), stretch, false));
        }
        if (mark instanceof Mark.Fill fill) {
            // A square is named by its top left corner.
            List<Point> squares = inside.stream()
                    .filter(corner -> corner.x() < right && corner.y() < bottom)
                    .toList();
            return Stream.of(new Mark.Fill(fill.ink(), fill.texture(), squares));
        }
        if (mark instanceof Mark.Dots) {
            return Stream.of(new Mark.Dots(mark.ink(), inside));
        }
        return inside.isEmpty() ? Stream.of() : Stream.of(mark);
    }

    private List<List<Point>> stretchesOf(List<Point> path) {
        List<List<Point>> stretches = new ArrayList<>();
        int from = 0;
        for (int at = 0; at <= path.size(); at++) {
            if (at == path.size() || !contains(path.get(at))) {
                if (at - from > 1) {
                    stretches.add(path.subList(from, at));
                }
                from = at + 1;
            }
        }
        return stretches;
    }
}
