package gichul.problems.dragon.tiles;

import static java.util.Objects.requireNonNull;

import gichul.contract.Deadline;
import gichul.contract.Progress;
import gichul.contract.SolveOptions;
import gichul.grid.Direction;
import gichul.grid.Point;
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
    static final Texts TEXTS = new Texts("problems/dragon/tiles/messages");

    private final Tiles tiles = new Tiles();
    private final List<Curve> curves;
    private final Mover mover;

    /**
     * The plane is one tile of this level, and wraps around. It is twice as wide as the curves, so no curve meets
     * itself.
     */
    private final int level;

    /** No curve goes above this point or to its left. */
    private final Point corner;

    /** The plane that each curve makes alone, for as many as have been placed. */
    private final int[] planes;

    private int placed;

    /** For each generation so far and each first direction, the curve that starts at the origin. */
    private final List<Map<Direction, Shape>> shapes = new ArrayList<>();

    private record Shape(int tile, Point end) {}

    public Plane(List<Curve> curves) {
        this.curves = curves;
        planes = new int[curves.size()];
        Point first = curves.isEmpty() ? new Point(0, 0) : curves.get(0).start();
        long left = first.x();
        long top = first.y();
        long side = 2;
        for (Curve curve : curves) {
            left = Math.min(left, curve.start().x() - reach(curve));
            top = Math.min(top, curve.start().y() - reach(curve));
        }
        for (Curve curve : curves) {
            side = Math.max(
                    side, Math.max(curve.start().x() - left, curve.start().y() - top) + reach(curve));
        }
        corner = new Point(left, top);
        level = Math.max(Census.LAST_LEVEL, Long.SIZE - Long.numberOfLeadingZeros(side) + 1);
        mover = new Mover(tiles, level);
        shapes.add(singleSteps());
    }

    /** Counts the squares, or bounds their number if the time runs out. */
    public Count count(SolveOptions options) {
        Deadline deadline = new Deadline(options.timeLimit());
        if (!placeAll(deadline, options.progress())) {
            return new Count(BigInteger.ZERO, mostSquares());
        }
        Count count = new Census(tiles, planes, level).count(deadline, options.progress());
        return new Count(count.atLeast(), count.atMost().min(mostSquares()));
    }

    /** Returns the finest view of the curves in which no more than about this many rows and columns are in use. */
    public Blocks blocks(int most, Progress progress) {
        placeAll(new Deadline(Deadline.NO_LIMIT), progress);
        return new Zoom(tiles, planes, level, corner).inTo(most);
    }

    /** A curve ends 2^(g/2) from its start, and never strays 1.4 times as far. Its squares begin one further out. */
    private static long reach(Curve curve) {
        return (2L << ((curve.generation() + 1) / 2)) + 1;
    }

    private Map<Direction, Shape> singleSteps() {
        // A point is a different corner of each of the four squares around it.
        int point = tiles.of(0b1000, 0b0100, 0b0010, 0b0001);
        for (int i = 1; i < level; i++) {
            point = tiles.of(point, Tiles.EMPTY, Tiles.EMPTY, Tiles.EMPTY);
        }
        int origin = mover.move(point, -1, -1);
        Map<Direction, Shape> steps = new HashMap<>();
        for (Direction way : Direction.values()) {
            int step = tiles.union(origin, mover.move(origin, way.dx(), way.dy()));
            steps.put(way, new Shape(step, new Point(way.dx(), way.dy())));
        }
        return steps;
    }

    private boolean placeAll(Deadline deadline, Progress progress) {
        for (; placed < planes.length && !deadline.passed(); placed++) {
            progress.report(TEXTS.message("placing"), placed, planes.length);
            planes[placed] = place(curves.get(placed));
        }
        return placed == planes.length;
    }

    /** Every square has a top left corner of its own, and a curve has at most 2^g + 1 points. */
    private BigInteger mostSquares() {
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
