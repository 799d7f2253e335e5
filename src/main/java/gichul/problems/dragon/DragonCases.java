package gichul.problems.dragon;

import static gichul.problems.dragon.DragonLimits.CONTEST_CURVES;
import static gichul.problems.dragon.DragonLimits.CONTEST_GENERATION;
import static gichul.problems.dragon.DragonLimits.EDGE;

import gichul.contract.Chance;
import gichul.contract.Family;
import gichul.grid.Direction;
import gichul.grid.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The inputs that the judge tries. */
final class DragonCases {
    private static final int MIDDLE = EDGE / 2;

    /** The densest packing of twenty curves that simulated annealing found, as x, y and direction. */
    private static final int[][] DENSEST = {
        {90, 10, 2},
        {10, 10, 3},
        {42, 90, 0},
        {10, 74, 3},
        {75, 90, 0},
        {59, 10, 2},
        {90, 90, 1},
        {90, 26, 1},
        {42, 10, 3},
        {75, 58, 1},
        {59, 90, 1},
        {74, 58, 2},
        {10, 73, 0},
        {27, 43, 3},
        {26, 42, 0},
        {10, 58, 0},
        {10, 90, 0},
        {90, 27, 2},
        {90, 42, 2},
        {25, 10, 2}
    };

    private DragonCases() {}

    static List<Family<DragonCurves>> families() {
        return List.of(
                Family.listed("one-curve", DragonCases::oneCurve),
                Family.listed("in-a-corner", chance -> inACorner()),
                Family.drawn("close-pair", 36, chance -> new DragonCurves(cluster(chance, 2, chance.between(1, 4), 2))),
                Family.drawn("corners-only", 12, DragonCases::cornersOnly),
                Family.listed("on-the-border", DragonCases::onTheBorder),
                Family.listed("opposite-borders", DragonCases::oppositeBorders),
                Family.drawn("duplicates", 12, DragonCases::duplicates),
                Family.drawn("cluster", 30, chance -> new DragonCurves(cluster(chance, chance.between(3, 8), 6, 6))),
                Family.drawn("last-curve-decides", 16, DragonCases::lastCurveDecides),
                Family.drawn("smallest-answer", 4, DragonCases::nothingTouches),
                Family.drawn(
                        "generation-ten", 10, chance -> anywhere(chance, chance.between(1, 4), CONTEST_GENERATION)),
                Family.listed("generation-ten-then-a-corner", DragonCases::generationTenThenACorner),
                Family.drawn("random", 20, chance -> anywhere(chance, chance.between(2, CONTEST_CURVES), 0)),
                Family.drawn(
                        "twenty-curves",
                        6,
                        chance -> anywhere(chance, CONTEST_CURVES, chance.between(7, CONTEST_GENERATION))),
                Family.listed("largest-answer", chance -> largestAnswers()));
    }

    /** Every direction of every generation, clear of the borders. */
    private static List<DragonCurves> oneCurve(Chance chance) {
        List<DragonCurves> inputs = new ArrayList<>();
        for (int generation = 0; generation <= CONTEST_GENERATION; generation++) {
            for (Direction direction : Curve.DIRECTIONS) {
                inputs.add(DragonCurves.of(
                        Reach.nearest(chance.between(45, 55), chance.between(45, 55), direction, generation)));
            }
        }
        return inputs;
    }

    private static List<DragonCurves> inACorner() {
        List<DragonCurves> inputs = new ArrayList<>();
        for (Direction direction : Curve.DIRECTIONS) {
            inputs.addAll(everyTurn(List.of(Reach.nearest(0, 0, direction, 0))));
            inputs.addAll(everyTurn(List.of(Reach.nearest(0, 0, direction, 2))));
        }
        return inputs;
    }

    /** Two parallel steps: a square with two sides missing, and each corner a start or an end. */
    private static DragonCurves cornersOnly(Chance chance) {
        Point start = new Point(chance.between(2, EDGE - 2), chance.between(2, EDGE - 2));
        Direction direction = chance.pick(Curve.DIRECTIONS);
        Point beside = start.step(direction.turnLeft());
        Curve other = chance.percent(50)
                ? new Curve(beside, direction, 0)
                : new Curve(beside.step(direction), direction.opposite(), 0);
        return DragonCurves.of(new Curve(start, direction, 0), other);
    }

    /** For each border, curves that just touch it, and curves that make squares along it. */
    private static List<DragonCurves> onTheBorder(Chance chance) {
        List<DragonCurves> inputs = new ArrayList<>();
        for (int generation : List.of(0, 1, 2, 3, 6, CONTEST_GENERATION)) {
            inputs.addAll(everyTurn(
                    List.of(Reach.nearest(EDGE, chance.between(20, 80), chance.pick(Curve.DIRECTIONS), generation))));
        }
        for (Direction direction : List.of(Direction.RIGHT, Direction.LEFT, Direction.UP)) {
            inputs.addAll(everyTurn(List.of(Reach.nearest(EDGE, chance.between(20, 80), direction, 0))));
        }
        for (int curves = 2; curves <= 5; curves++) {
            inputs.addAll(everyTurn(Reach.pushed(cluster(chance, curves, 4, 2), EDGE, curves == 5 ? EDGE : 0)));
        }
        return inputs;
    }

    /** Steps along facing borders, level or one apart: in memory, the end of one row touches the start of the next. */
    private static List<DragonCurves> oppositeBorders(Chance chance) {
        List<DragonCurves> inputs = new ArrayList<>();
        for (int offset : List.of(-1, 0, 1, -1, 1)) {
            int y = chance.between(2, EDGE - 3);
            inputs.addAll(everyTurn(List.of(
                    Reach.nearest(EDGE, y, Direction.DOWN, 0), Reach.nearest(0, y + offset, Direction.DOWN, 0))));
        }
        // In rows of 100, the last column lies on the first, and so next to the second.
        for (int offset : List.of(-1, 1, -1, 1, -1, 1)) {
            int y = chance.between(2, EDGE - 3);
            List<Curve> pair =
                    List.of(Reach.nearest(EDGE, y, Direction.DOWN, 0), Reach.nearest(1, y + offset, Direction.DOWN, 0));
            inputs.add(everyTurn(pair).get(offset > 0 ? 0 : 3));
        }
        for (int round = 0; round < 2; round++) {
            List<Curve> curves = new ArrayList<>(Reach.pushed(cluster(chance, 5, 7, 3), EDGE, 0));
            curves.addAll(Reach.pushed(cluster(chance, 5, 7, 3), -EDGE, 0));
            inputs.addAll(everyTurn(curves));
        }
        return inputs;
    }

    /** Identical lines, and curves that share a start and so lie on top of each other. */
    private static DragonCurves duplicates(Chance chance) {
        Curve curve = cluster(chance, 1, 7, 20).get(0);
        int copies = chance.pick(List.of(2, 2, 3, 4, CONTEST_CURVES));
        boolean identical = chance.percent(50);
        return new DragonCurves(chance.list(
                copies,
                () -> identical
                        ? curve
                        : new Curve(curve.start(), chance.pick(Curve.DIRECTIONS), chance.between(0, 7))));
    }

    /** The last curve is one step that completes a square beside the others. */
    private static DragonCurves lastCurveDecides(Chance chance) {
        List<Curve> curves = cluster(chance, chance.pick(List.of(1, 2, 4, 9, CONTEST_CURVES - 1)), 4, 8);
        int before = Walk.squares(Walk.paths(new DragonCurves(curves))).size();
        while (true) {
            Point near = chance.pick(Walk.points(chance.pick(curves))).step(chance.pick(Curve.DIRECTIONS));
            Curve last = new Curve(near, chance.pick(Curve.DIRECTIONS), 0);
            DragonCurves input = new DragonCurves(
                    Stream.concat(curves.stream(), Stream.of(last)).toList());
            if (Walk.squares(Walk.paths(input)).size() > before) {
                return input;
            }
        }
    }

    /**
     * A table that is too short for generation 10 may overflow into the board's first or last row. Only squares in that
     * row show the damage.
     */
    private static List<DragonCurves> generationTenThenACorner(Chance chance) {
        return Stream.of(1, 2, 3)
                .flatMap(generation -> everyTurn(List.of(
                                anywhere(chance, 1, CONTEST_GENERATION).curves().get(0),
                                Reach.nearest(chance.between(0, 3), 0, chance.pick(Curve.DIRECTIONS), generation)))
                        .stream())
                .toList();
    }

    private static DragonCurves nothingTouches(Chance chance) {
        return new DragonCurves(IntStream.range(0, CONTEST_CURVES)
                .mapToObj(i -> Reach.nearest(
                        5 * i + 1, chance.between(0, EDGE), chance.pick(Curve.DIRECTIONS), chance.between(0, 1)))
                .toList());
    }

    private static List<DragonCurves> largestAnswers() {
        List<Curve> densest = Stream.of(DENSEST)
                .map(line -> new Curve(new Point(line[0], line[1]), Curve.DIRECTIONS.get(line[2]), CONTEST_GENERATION))
                .toList();
        List<DragonCurves> inputs = new ArrayList<>(everyTurn(densest));
        for (int kept : List.of(8, 12, 16, 18, 19)) {
            inputs.add(new DragonCurves(densest.subList(0, kept)));
        }
        return inputs;
    }

    /** Curves near the middle, where even a misread curve stays on the grid. */
    private static List<Curve> cluster(Chance chance, int count, int maxGeneration, int spread) {
        int x = MIDDLE + chance.between(-4, 4);
        int y = MIDDLE + chance.between(-4, 4);
        return chance.list(
                count,
                () -> Reach.nearest(
                        x + chance.between(-spread, spread),
                        y + chance.between(-spread, spread),
                        chance.pick(Curve.DIRECTIONS),
                        chance.between(0, maxGeneration)));
    }

    private static DragonCurves anywhere(Chance chance, int count, int minGeneration) {
        return new DragonCurves(chance.list(
                count,
                () -> Reach.nearest(
                        chance.between(0, EDGE),
                        chance.between(0, EDGE),
                        chance.pick(Curve.DIRECTIONS),
                        chance.between(minGeneration, CONTEST_GENERATION))));
    }

    private static List<DragonCurves> everyTurn(List<Curve> curves) {
        return Stream.iterate(curves, Reach::turned)
                .limit(4)
                .map(DragonCurves::new)
                .toList();
    }
}
