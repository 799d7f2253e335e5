package gichul.problems.dragon.tiles;

import static java.util.Objects.requireNonNull;

import gichul.grid.Direction;
import gichul.grid.Point;
import gichul.problem.Budget;
import gichul.problem.Deadline;
import gichul.problems.dragon.Curve;
import gichul.text.Texts;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Curves as tiles. A curve is two curves of the generation before: one from its start, and one turned right from its
 * end. So moving and joining tiles builds generation g in g rounds, and as a dragon's edge repeats itself at every
 * size, each level has only some dozens of different tiles.
 */
public final class Plane {
    /** The plane is one tile of this level, which wraps around. Legal curves span under 5 * 10^15, so never meet. */
    static final int LEVEL = 53;

    static final Texts TEXTS = new Texts("problems/dragon/tiles/messages");

    private final Tiles tiles = new Tiles();
    private final Mover mover = new Mover(tiles);

    /** For each generation so far and each first direction, the curve that starts at the origin. */
    private final List<Map<Direction, Shape>> shapes = new ArrayList<>();

    private record Shape(int tile, Point end) {}

    public Plane() {
        // The origin is a different corner of each of the four squares around it.
        int origin = tiles.of(0b1000, 0b0100, 0b0010, 0b0001);
        for (int level = 1; level < LEVEL; level++) {
            origin = tiles.of(origin, Tiles.EMPTY, Tiles.EMPTY, Tiles.EMPTY);
        }
        origin = mover.move(origin, -1, -1);
        Map<Direction, Shape> steps = new HashMap<>();
        for (Direction way : Direction.values()) {
            int step = tiles.union(origin, mover.move(origin, way.dx(), way.dy()));
            steps.put(way, new Shape(step, new Point(way.dx(), way.dy())));
        }
        shapes.add(steps);
    }

    /** Counts the squares, or bounds their number if the time runs out. */
    public Count count(List<Curve> curves, Budget budget) {
        Deadline deadline = new Deadline(budget.timeLimit());
        int[] placed = new int[curves.size()];
        for (int i = 0; i < placed.length; i++) {
            budget.progress().report(TEXTS.message("placing"), i, placed.length);
            if (deadline.passed()) {
                return new Count(BigInteger.ZERO, mostSquares(curves));
            }
            placed[i] = place(curves.get(i));
        }
        Count count = new Census(tiles, placed).count(deadline, budget.progress());
        return new Count(count.atLeast(), count.atMost().min(mostSquares(curves)));
    }

    /** Every square has a top left corner of its own, and a curve has at most 2^g + 1 points. */
    private static BigInteger mostSquares(List<Curve> curves) {
        BigInteger points = BigInteger.valueOf(curves.size());
        for (Curve curve : curves) {
            points = points.add(BigInteger.ONE.shiftLeft(curve.generation()));
        }
        return points;
    }

    private int place(Curve curve) {
        while (shapes.size() <= curve.generation()) {
            shapes.add(grow(shapes.get(shapes.size() - 1)));
        }
        Shape shape = requireNonNull(shapes.get(curve.generation()).get(curve.direction()));
        return mover.move(shape.tile(), curve.start().x(), curve.start().y());
    }

    private Map<Direction, Shape> grow(Map<Direction, Shape> before) {
        Map<Direction, Shape> grown = new HashMap<>();
        for (Direction way : Direction.values()) {
            Shape first = requireNonNull(before.get(way));
            Shape second = requireNonNull(before.get(way.turnRight()));
            // Both halves end at the same point, the middle of the new curve.
            Point end = new Point(
                    first.end().x() - second.end().x(),
                    first.end().y() - second.end().y());
            int tile = tiles.union(first.tile(), mover.move(second.tile(), end.x(), end.y()));
            grown.put(way, new Shape(tile, end));
        }
        return grown;
    }
}
