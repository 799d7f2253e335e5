package gichul.problems.dragon;

import gichul.grid.Point;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The statement taken literally: turn the points themselves around the last one. It shares nothing with the solver. */
final class NaiveDragon {
    private NaiveDragon() {}

    static List<Point> points(Curve curve) {
        long x = curve.start().x();
        long y = curve.start().y();
        Point second = switch (curve.direction()) {
            case RIGHT -> new Point(x + 1, y);
            case UP -> new Point(x, y - 1);
            case LEFT -> new Point(x - 1, y);
            case DOWN -> new Point(x, y + 1);
        };
        List<Point> points = new ArrayList<>(List.of(curve.start(), second));
        for (int generation = 0; generation < curve.generation(); generation++) {
            Point pivot = points.get(points.size() - 1);
            for (int i = points.size() - 2; i >= 0; i--) {
                Point point = points.get(i);
                points.add(new Point(pivot.x() - (point.y() - pivot.y()), pivot.y() + (point.x() - pivot.x())));
            }
        }
        return points;
    }

    /** Every point votes for the four squares around it, and a square with four votes counts. */
    static List<Point> squares(DragonCurves input) {
        Map<Point, Integer> votes = new HashMap<>();
        input.curves().stream()
                .flatMap(curve -> points(curve).stream())
                .distinct()
                .forEach(point -> {
                    for (int corner = 0; corner < 4; corner++) {
                        votes.merge(new Point(point.x() - corner % 2, point.y() - corner / 2), 1, Integer::sum);
                    }
                });
        return votes.keySet().stream().filter(square -> votes.get(square) == 4).toList();
    }
}
