package gichul.problems.dragon;

import static gichul.problems.dragon.DragonLimits.CONTEST_GENERATION;
import static gichul.problems.dragon.DragonLimits.EDGE;

import gichul.contract.Shrinking;
import gichul.grid.Direction;
import gichul.grid.Point;
import gichul.kit.lists.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Fewer curves, then earlier generations, then starts nearer the origin. */
final class DragonShrinking implements Shrinking<DragonCurves> {
    @Override
    public List<DragonCurves> simpler(DragonCurves input) {
        List<Curve> curves = input.curves();
        List<List<Curve>> simpler = new ArrayList<>(Lists.shorter(curves));
        simpler.addAll(merged(curves));
        simpler.addAll(Lists.eachReplaced(curves, DragonShrinking::parts));
        // Moving all curves together keeps the squares that they make with each other.
        Reach reach = Reach.ofCurves(curves);
        Lists.lower(reach.left(), 0).forEach(left -> simpler.add(Reach.pushed(curves, left - reach.left(), 0)));
        Lists.lower(reach.top(), 0).forEach(top -> simpler.add(Reach.pushed(curves, 0, top - reach.top())));
        simpler.addAll(Lists.eachReplaced(curves, DragonShrinking::lowered));
        return simpler.stream().map(DragonCurves::new).toList();
    }

    /** One curve a generation or two later may cover what two covered. */
    private static List<List<Curve>> merged(List<Curve> curves) {
        return IntStream.range(0, curves.size() <= 4 ? curves.size() : 0)
                .mapToObj(dropped -> Lists.without(curves, dropped, dropped + 1))
                .flatMap(rest -> Lists.eachReplaced(rest, DragonShrinking::grown).stream())
                .toList();
    }

    private static List<Curve> grown(Curve curve) {
        return IntStream.rangeClosed(curve.generation() + 1, Math.min(curve.generation() + 2, CONTEST_GENERATION))
                .mapToObj(generation -> Reach.nearest(
                        (int) curve.start().x(), (int) curve.start().y(), curve.direction(), generation))
                .toList();
    }

    /**
     * A curve is made of two curves of the generation before, one from each of its ends. Returns those two, and their
     * earlier generations.
     */
    private static List<Curve> parts(Curve curve) {
        List<Direction> steps = Walk.steps(curve.direction(), curve.generation());
        Point end = Walk.points(curve).get(steps.size());
        List<Curve> parts = new ArrayList<>();
        for (int generation : Lists.lower(curve.generation(), 0)) {
            parts.add(new Curve(curve.start(), curve.direction(), generation));
            parts.add(new Curve(end, steps.get(steps.size() - 1).opposite(), generation));
        }
        return parts;
    }

    private static List<Curve> lowered(Curve curve) {
        int x = (int) curve.start().x();
        int y = (int) curve.start().y();
        List<Curve> lowered = new ArrayList<>();
        Lists.lower(x, 0).forEach(less -> lowered.add(Reach.nearest(less, y, curve.direction(), curve.generation())));
        Lists.lower(y, 0).forEach(less -> lowered.add(Reach.nearest(x, less, curve.direction(), curve.generation())));
        Curve.DIRECTIONS.forEach(direction -> lowered.add(Reach.nearest(x, y, direction, curve.generation())));
        return lowered;
    }

    @Override
    public List<DragonCurves> rearranged(DragonCurves input) {
        List<List<Curve>> rearranged = new ArrayList<>(Lists.swapped(input.curves()));
        rearranged.addAll(
                Stream.iterate(input.curves(), Reach::turned).skip(1).limit(3).toList());
        rearranged.addAll(Lists.eachReplaced(input.curves(), DragonShrinking::grown));
        return rearranged.stream().map(DragonCurves::new).toList();
    }

    @Override
    public List<DragonCurves> nudged(DragonCurves input) {
        return Lists.eachReplaced(input.curves(), DragonShrinking::withOneValueChanged).stream()
                .map(DragonCurves::new)
                .toList();
    }

    private static List<Curve> withOneValueChanged(Curve curve) {
        List<Curve> changed = new ArrayList<>();
        for (Direction way : Curve.DIRECTIONS) {
            changed.add(new Curve(curve.start().step(way), curve.direction(), curve.generation()));
            changed.add(new Curve(curve.start(), way, curve.generation()));
        }
        changed.add(new Curve(curve.start(), curve.direction(), Math.max(0, curve.generation() - 1)));
        changed.add(new Curve(curve.start(), curve.direction(), curve.generation() + 1));
        return changed.stream().filter(other -> !other.equals(curve)).toList();
    }

    /** Every single curve at each corner, each border and the middle; then every two small curves side by side. */
    @Override
    public Stream<DragonCurves> tiny() {
        List<Integer> places = List.of(0, EDGE / 2, EDGE);
        Stream<DragonCurves> singles = IntStream.rangeClosed(0, CONTEST_GENERATION)
                .boxed()
                .flatMap(generation -> startingAt(places, generation))
                .map(DragonCurves::of);
        Stream<DragonCurves> pairs = IntStream.rangeClosed(0, 2)
                .boxed()
                .flatMap(generation -> startingAt(List.of(5), generation))
                .flatMap(first -> IntStream.rangeClosed(0, 2)
                        .boxed()
                        .flatMap(generation -> startingAt(List.of(4, 5, 6), generation))
                        .map(second -> DragonCurves.of(first, second)));
        return Stream.concat(singles, pairs);
    }

    private static Stream<Curve> startingAt(List<Integer> places, int generation) {
        return places.stream()
                .flatMap(x -> places.stream()
                        .flatMap(y -> Curve.DIRECTIONS.stream()
                                .map(direction -> Reach.nearest(x, y, direction, generation))));
    }

    @Override
    public long clutter(DragonCurves input) {
        return input.curves().stream()
                .mapToLong(curve -> 1L << curve.generation())
                .sum();
    }
}
