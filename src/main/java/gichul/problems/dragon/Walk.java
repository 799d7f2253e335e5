package gichul.problems.dragon;

import gichul.grid.Direction;
import gichul.grid.Point;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * The model answer: list each curve's steps, walk them, mark the points, and find the squares with four marked corners.
 * It costs O(2^g) for a curve of generation g.
 */
final class Walk {
    private Walk() {}

    /** Each generation appends the steps so far, last one first, each turned left. */
    static List<Direction> steps(Direction first, int generation) {
        List<Direction> steps = new ArrayList<>(List.of(first));
        for (int grown = 0; grown < generation; grown++) {
            for (int i = steps.size() - 1; i >= 0; i--) {
                steps.add(steps.get(i).turnLeft());
            }
        }
        return steps;
    }

    static List<Point> points(Point start, List<Direction> steps) {
        List<Point> points = new ArrayList<>(List.of(start));
        Point here = start;
        for (Direction step : steps) {
            here = here.step(step);
            points.add(here);
        }
        return points;
    }

    static List<Point> points(Curve curve) {
        return points(curve.start(), steps(curve.direction(), curve.generation()));
    }

    static List<List<Point>> paths(DragonCurves input) {
        List<List<Point>> paths = new ArrayList<>();
        for (Curve curve : input.curves()) {
            paths.add(points(curve));
        }
        return paths;
    }

    /** Returns the top left corners, in no order. Only corners matter: a square's sides need not be drawn. */
    static List<Point> squares(List<List<Point>> paths) {
        Set<Point> marked = new HashSet<>();
        for (List<Point> path : paths) {
            marked.addAll(path);
        }
        List<Point> squares = new ArrayList<>();
        for (Point corner : marked) {
            Point right = corner.step(Direction.RIGHT);
            if (marked.contains(right)
                    && marked.contains(corner.step(Direction.DOWN))
                    && marked.contains(right.step(Direction.DOWN))) {
                squares.add(corner);
            }
        }
        return squares;
    }
}
