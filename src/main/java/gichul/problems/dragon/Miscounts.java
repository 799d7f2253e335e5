package gichul.problems.dragon;

import static gichul.problems.dragon.DragonLimits.EDGE;
import static gichul.problems.dragon.Misreading.ofCount;

import gichul.contract.Mistake;
import gichul.grid.Point;
import gichul.kit.lists.Lists;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** The forms of the mistakes that draw the curves rightly and count the squares wrongly. */
final class Miscounts {
    /** A square's corners, from its top left one. */
    private static final List<Point> CORNERS =
            List.of(new Point(0, 0), new Point(1, 0), new Point(0, 1), new Point(1, 1));

    private Miscounts() {}

    /** The count also tries squares that start at index 100. In C++, index 101 is then the start of the next row. */
    static List<Mistake.Form<DragonCurves>> wrappingRows() {
        return inMemory(EDGE + 1, EDGE);
    }

    /** In an array of 100 by 100, index 100 is the start of the next row, both when marking and when counting. */
    static List<Mistake.Form<DragonCurves>> rowsOfOneHundred() {
        return Stream.of(EDGE - 1, EDGE - 2)
                .flatMap(lastSquare -> inMemory(EDGE, lastSquare).stream())
                .toList();
    }

    /** The same count in Java or Python throws, on inputs that depend on the order in which it tests the corners. */
    static List<Misreading> throwingPastTheEdge() {
        return Lists.orders(CORNERS.subList(1, 4)).stream()
                // Testing the far corner first throws at any point on the border, as a small array does.
                .filter(order -> !order.get(0).equals(CORNERS.get(3)))
                .map(order -> ofCount(paths -> {
                    Set<Point> marked = marked(paths);
                    return marked.stream()
                            .filter(square -> corners(square, order)
                                    .allMatch(corner -> marked.contains(checked(corner, EDGE, EDGE))))
                            .toList();
                }))
                .toList();
    }

    static List<Misreading> throwingAtTheBorder() {
        return Stream.of(new Point(EDGE - 1, EDGE - 1), new Point(EDGE - 1, EDGE), new Point(EDGE, EDGE - 1))
                .map(last -> ofCount(paths -> {
                    marked(paths).forEach(point -> checked(point, last.x(), last.y()));
                    return Walk.squares(paths);
                }))
                .toList();
    }

    /** The squares of one column, of one row, or of both are left out. */
    static List<Misreading> skippingLine(int index) {
        return Stream.<Predicate<Point>>of(
                        square -> square.x() != index,
                        square -> square.y() != index,
                        square -> square.x() != index && square.y() != index)
                .map(counted -> ofCount(
                        paths -> Walk.squares(paths).stream().filter(counted).toList()))
                .toList();
    }

    static List<Misreading> requiringSides() {
        return List.of(ofCount(Miscounts::withAllSidesDrawn));
    }

    /** Returns the squares whose four sides are all steps of curves. A side is stored as twice its midpoint. */
    static List<Point> withAllSidesDrawn(List<List<Point>> paths) {
        Set<Point> sides = new HashSet<>();
        for (List<Point> path : paths) {
            IntStream.range(1, path.size()).forEach(i -> sides.add(plus(path.get(i - 1), path.get(i))));
        }
        return Walk.squares(paths).stream()
                .filter(square -> Curve.DIRECTIONS.stream()
                        .map(plus(square, plus(square, CORNERS.get(3)))::step)
                        .allMatch(sides::contains))
                .toList();
    }

    static List<Misreading> checkingThreeCorners() {
        return IntStream.range(0, 4)
                .mapToObj(forgotten -> Lists.without(CORNERS, forgotten, forgotten + 1))
                .map(three -> ofCount(paths -> {
                    Set<Point> marked = marked(paths);
                    return squaresUpTo(EDGE - 1)
                            .filter(square -> corners(square, three).allMatch(marked::contains))
                            .toList();
                }))
                .toList();
    }

    /** Each curve is counted on a board of its own, or the whole board is counted again after each curve. */
    static List<Misreading> countingCurvesApart() {
        return List.of(
                ofCount(paths -> paths.stream()
                        .flatMap(path -> Walk.squares(List.of(path)).stream())
                        .toList()),
                ofCount(paths -> paths.stream()
                        .flatMap(path -> Walk.squares(List.of(path)).stream())
                        .distinct()
                        .toList()),
                ofCount(paths -> IntStream.rangeClosed(1, paths.size())
                        .boxed()
                        .flatMap(drawn -> Walk.squares(paths.subList(0, drawn)).stream())
                        .toList()));
    }

    /** The board counts visits, and a corner must equal 1, or the four must add up to 4. */
    static List<Misreading> requiringOneVisit() {
        return Stream.<Predicate<LongStream>>of(
                        visits -> visits.allMatch(count -> count == 1), visits -> visits.sum() == 4)
                .map(counted -> ofCount(paths -> {
                    Map<Point, Long> visits = paths.stream()
                            .flatMap(List::stream)
                            .collect(Collectors.groupingBy(point -> point, Collectors.counting()));
                    return squaresUpTo(EDGE - 1)
                            .filter(square -> counted.test(
                                    corners(square, CORNERS).mapToLong(corner -> visits.getOrDefault(corner, 0L))))
                            .toList();
                }))
                .toList();
    }

    /**
     * The array is stored by rows or by columns. In memory it is followed by zeros, or by the program's other
     * variables.
     */
    private static List<Mistake.Form<DragonCurves>> inMemory(int side, int lastSquare) {
        Misreading byRows = inMemory(1, side, lastSquare);
        Misreading byColumns = inMemory(side, 1, lastSquare);
        // From this line on, marking or counting goes past the array's end.
        int risky = lastSquare == side - 1 ? lastSquare : side;
        return List.of(
                byRows,
                byColumns,
                byRows.undefinedAt(point -> point.y() >= risky),
                byColumns.undefinedAt(point -> point.x() >= risky));
    }

    /** A two-dimensional array as C++ lays it out: one run of memory, with no check of either index. */
    private static Misreading inMemory(int xStride, int yStride, int lastSquare) {
        ToIntFunction<Point> address = point -> (int) (point.x() * xStride + point.y() * yStride);
        Function<List<List<Point>>, List<Point>> counting = paths -> {
            BitSet memory = new BitSet();
            marked(paths).forEach(point -> memory.set(address.applyAsInt(point)));
            return squaresUpTo(lastSquare)
                    .filter(square -> memory.get(address.applyAsInt(square)))
                    .filter(square -> corners(square, CORNERS).mapToInt(address).allMatch(memory::get))
                    .toList();
        };
        return new Misreading(Walk::paths, counting, address::applyAsInt);
    }

    private static Stream<Point> squaresUpTo(int last) {
        int side = last + 1;
        return IntStream.range(0, side * side).mapToObj(index -> new Point(index % side, index / side));
    }

    private static Stream<Point> corners(Point square, List<Point> which) {
        return which.stream().map(corner -> plus(square, corner));
    }

    private static Point plus(Point one, Point other) {
        return new Point(one.x() + other.x(), one.y() + other.y());
    }

    private static Point checked(Point point, long lastX, long lastY) {
        if (point.x() > lastX || point.y() > lastY) {
            throw new OffBoard(point);
        }
        return point;
    }

    private static Set<Point> marked(List<List<Point>> paths) {
        return paths.stream().flatMap(List::stream).collect(Collectors.toSet());
    }
}
