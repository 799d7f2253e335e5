package gichul.problems.dragon;

import gichul.grid.Direction;
import gichul.grid.Point;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Notices the rules that apply at each step of {@link DragonTrace}. */
final class DragonEvents {
    private final List<Curve> curves;
    private final Drawing drawing;
    private final Consumer<String> listener;
    private final Map<Point, Integer> visits = new HashMap<>();

    DragonEvents(List<Curve> curves, Drawing drawing, Consumer<String> listener) {
        this.curves = curves;
        this.drawing = drawing;
        this.listener = listener;
        drawing.paths().forEach(path -> path.forEach(point -> visits.merge(point, 1, Integer::sum)));
    }

    /** Returns the events of the whole trace. Nothing is printed before any of them. */
    static Map<String, Long> of(DragonCurves input) {
        Map<String, Long> raised = new HashMap<>();
        Drawing drawing = DragonSolver.draw(input).orElseThrow(DragonTrace::tooManySteps);
        DragonEvents events = new DragonEvents(input.curves(), drawing, name -> raised.put(name, 0L));
        for (int index = 0; index < input.curves().size(); index++) {
            for (int generation = 0; generation <= input.curves().get(index).generation(); generation++) {
                events.grow(index, generation);
            }
        }
        events.mark();
        events.count();
        return raised;
    }

    void grow(int index, int generation) {
        Curve curve = curves.get(index);
        int length = 1 << generation;
        List<Direction> newSteps = Walk.steps(curve.direction(), generation).subList(length / 2, length);
        List<Point> newPoints = drawing.paths().get(index).subList(length / 2, length + 1);
        for (Direction way : Curve.DIRECTIONS) {
            eventIf(newSteps.contains(way), "step-" + way.name().toLowerCase(Locale.ROOT));
        }
        eventIf(generation == 0 && curve.start().x() != curve.start().y(), "x-is-not-y");
        eventIf(generation == 0 && index > 0, "second-curve");
        eventIf(curve.generation() == 0, "generation-zero");
        eventIf(generation == 1, "grows");
        eventIf(generation == 2, "grows-again");
        eventIf(generation > 0 && newSteps.contains(Direction.RIGHT), "direction-wraps");
        eventIf(generation == DragonLimits.CONTEST_GENERATION, "generation-ten");
        eventIf(anyOnLine(newPoints, DragonLimits.EDGE), "reaches-100");
    }

    void mark() {
        eventIf(visits.values().stream().anyMatch(count -> count > 1), "point-revisited");
    }

    void count() {
        List<Point> squares = drawing.squares();
        List<Point> ofOneCurve = drawing.paths().stream()
                .flatMap(path -> Walk.squares(List.of(path)).stream())
                .toList();
        int different = new HashSet<>(ofOneCurve).size();
        eventIf(different < squares.size(), "shared-square");
        eventIf(different < ofOneCurve.size(), "square-twice");
        eventIf(visits.keySet().stream().anyMatch(point -> isCorner(point, 3)), "three-corners");
        eventIf(Miscounts.withAllSidesDrawn(drawing.paths()).size() < squares.size(), "side-missing");
        eventIf(aloneMakeACorner(curves.stream().map(Curve::start).toList()), "start-is-corner");
        eventIf(aloneMakeACorner(ends()), "end-is-corner");
        eventIf(anyOnLine(squares, 0), "square-at-0");
        eventIf(anyOnLine(squares, DragonLimits.EDGE - 1), "square-at-100");
    }

    private List<Point> ends() {
        return drawing.paths().stream().map(path -> path.get(path.size() - 1)).toList();
    }

    private static boolean anyOnLine(List<Point> points, int coordinate) {
        return points.stream().anyMatch(point -> point.x() == coordinate || point.y() == coordinate);
    }

    /** Returns whether a counted square has a corner that no curve visits except at one of these tips. */
    private boolean aloneMakeACorner(List<Point> tips) {
        return tips.stream()
                .anyMatch(tip -> visits.getOrDefault(tip, 0) == Collections.frequency(tips, tip) && isCorner(tip, 4));
    }

    /** Returns whether one of the four squares round a point has exactly so many corners on curves. */
    private boolean isCorner(Point point, int marked) {
        return Curve.DIRECTIONS.stream()
                .map(way -> Stream.of(
                        point,
                        point.step(way),
                        point.step(way.turnLeft()),
                        point.step(way).step(way.turnLeft())))
                .anyMatch(corners -> corners.filter(visits::containsKey).count() == marked);
    }

    private void eventIf(boolean happens, String name) {
        if (happens) {
            listener.accept(name);
        }
    }
}
