package gichul.judge.slow;

import gichul.contract.Case;
import gichul.contract.Problem;
import gichul.contract.ScaledDown;
import gichul.contract.WithoutAKind;
import gichul.judge.run.Suite;
import gichul.runner.Program;
import gichul.runner.platform.Run;
import gichul.text.Message;
import java.time.Duration;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/** Times a slow program on smaller inputs like the one that it is slow on, from the smallest up. No run gives a verdict. */
final class SmallerRuns<I> {
    private static final Duration LONGEST_RUN = Duration.ofMillis(1300);
    private static final double SMALLEST_SHARE = 1.0 / 1024;
    private static final int MAX_SIZES = 14;
    private static final double CLOSEST_SIZES = 1.15;

    /** A shorter time is mostly noise. */
    private static final long MEASURABLE_MILLIS = 25;

    /** After a run this long, no larger input is needed. */
    private static final long AMPLE_MILLIS = 300;

    /** A runtime that compiles as it runs spends up to this many times its start-up on that. */
    private static final int WARM_UP = 3;

    /** A kind of command is to blame if the program is this many times quicker without it. */
    private static final int CURE = 4;

    private final Suite<I> suite;
    private final Problem<I> problem;
    private final Program program;
    private final Timing<I> whole;
    private final List<Case<I>> cases;
    private final Case<I> longest;
    private final BooleanSupplier outOfTime;
    private final boolean canScale;

    /**
     * The runs so far, by the share of the whole input that each really had. That may differ from the share that was
     * asked for.
     */
    private final NavigableMap<Double, Timing<I>> timings = new TreeMap<>();

    private record Timing<I>(ScaledDown<List<I>> input, long millis, boolean finished) {}

    /** The program took {@code millis} on the cases, which are several only in the exam's format, or was stopped after that long. */
    SmallerRuns(
            Suite<I> suite,
            Program program,
            List<Case<I>> cases,
            long millis,
            boolean finished,
            BooleanSupplier outOfTime) {
        this.suite = suite;
        this.program = program;
        this.cases = cases;
        longest = Collections.max(
                cases, Comparator.comparingInt(one -> one.input().length()));
        this.outOfTime = outOfTime;
        problem = suite.problem();
        whole = new Timing<>(
                new ScaledDown<>(cases.stream().map(Case::instance).toList(), 1, Slowness.TEXTS.message("unit")),
                millis,
                finished);
        canScale = Stream.of(1.0 / 8, 1.0 / 2)
                .anyMatch(share -> scaledDown(longest, share).isPresent());
    }

    Optional<Growth> growth() {
        climb();
        List<Growth.Point> points = Stream.concat(timings.values().stream(), Stream.of(whole))
                .filter(this::isMeasurable)
                .map(timing -> new Growth.Point(timing.input().share(), net(timing)))
                .toList();
        return timings.values().stream()
                .findFirst()
                .flatMap(any -> Growth.of(
                        points,
                        net(whole),
                        WARM_UP * startUp(),
                        canScale,
                        any.input().unit()));
    }

    /** Doubles the size until a run is long enough, and then fills in between the sizes until three can be measured. */
    private void climb() {
        double reached = 0;
        double tooLarge = 1;
        OptionalDouble next = OptionalDouble.of(SMALLEST_SHARE);
        for (int tried = 0; next.isPresent() && tried < MAX_SIZES && !outOfTime.getAsBoolean(); tried++) {
            double share = next.getAsDouble();
            Optional<Timing<I>> timing = timeAt(share);
            if (timing.filter(one -> !one.finished()).isPresent()) {
                tooLarge = share;
            } else {
                reached = Math.max(reached, share);
            }
            next = nextShare(reached, tooLarge);
        }
    }

    private OptionalDouble nextShare(double reached, double tooLarge) {
        List<Timing<I>> measured = Stream.concat(timings.values().stream(), Stream.of(whole))
                .filter(this::isMeasurable)
                .toList();
        long longest = timings.values().stream()
                .filter(Timing::finished)
                .mapToLong(this::net)
                .max()
                .orElse(0);
        if (longest >= Math.max(AMPLE_MILLIS, 2 * WARM_UP * startUp())) {
            double lowest = measured.get(0).input().share();
            Double below = timings.lowerKey(lowest);
            return measured.size() >= 3 || below == null ? OptionalDouble.empty() : between(below, lowest);
        }
        double larger = reached * (longest < noise() / 2 && reached < 1.0 / 16 ? 4 : 2);
        if (reached > 0 && larger < tooLarge) {
            return OptionalDouble.of(larger);
        }
        return measured.size() >= 3 || reached == 0 ? OptionalDouble.empty() : between(reached, tooLarge);
    }

    private static OptionalDouble between(double low, double high) {
        return high < CLOSEST_SIZES * low ? OptionalDouble.empty() : OptionalDouble.of(Math.sqrt(low * high));
    }

    /** Returns nothing if there is no such input, or the program crashes on it. */
    private Optional<Timing<I>> timeAt(double share) {
        return (canScale ? scaledDown(share) : ofTheSameFamily(share)).flatMap(smaller -> {
            if (!timings.containsKey(smaller.share())) {
                Run run = run(smaller.instance(), LONGEST_RUN);
                if (run.succeeded() || (run.ending() != Run.Ending.EXITED && run.ending() != Run.Ending.SIGNALLED)) {
                    timings.put(
                            smaller.share(), new Timing<>(smaller, run.usage().cpuMillis(), run.succeeded()));
                }
            }
            return Optional.ofNullable(timings.get(smaller.share()));
        });
    }

    /**
     * If there are several cases, each is scaled down where it can be. The share of the longest case stands for all.
     */
    private Optional<ScaledDown<List<I>>> scaledDown(double share) {
        return scaledDown(longest, share)
                .map(most -> new ScaledDown<>(
                        cases.stream()
                                .map(one -> one.equals(longest)
                                        ? most.instance()
                                        : scaledDown(one, share)
                                                .map(ScaledDown::instance)
                                                .orElse(one.instance()))
                                .toList(),
                        most.share(),
                        most.unit()));
    }

    private Optional<ScaledDown<I>> scaledDown(Case<I> one, double share) {
        return problem.scaledDown(one.instance(), share)
                .filter(smaller -> smaller.share() < 1 && isLegal(smaller.instance()));
    }

    /** An input that comes from a user's generator cannot be cut, but the generator has made smaller ones. */
    private Optional<ScaledDown<List<I>>> ofTheSameFamily(double share) {
        if (cases.size() > 1 || suite.isOneInput()) {
            return Optional.empty();
        }
        double length = longest.input().length();
        return Stream.concat(suite.cases().stream(), suite.slowCases().stream())
                .filter(one -> longest.family().equals(one.family())
                        || longest.family().equals(one.family() + "-large"))
                .filter(one -> !one.input().isEmpty() && one.input().length() <= share * length)
                .max(Comparator.comparingInt(one -> one.input().length()))
                .map(one -> new ScaledDown<>(
                        List.of(one.instance()),
                        one.input().length() / length,
                        whole.input().unit()));
    }

    /** Returns each kind of command whose removal makes the program quick. Call it after {@link #growth}. */
    List<Message> cures(BooleanSupplier outOfAllTime) {
        if (cases.size() > 1 || outOfAllTime.getAsBoolean()) {
            return List.of();
        }
        Timing<I> base = timings.descendingMap().values().stream()
                .filter(timing -> timing.finished() && net(timing) >= CURE * noise())
                .findFirst()
                .orElse(whole);
        long quick = Math.min(LONGEST_RUN.toMillis(), startUp() + net(base) / CURE);
        return problem.withoutEachKind(base.input().instance().get(0)).stream()
                .filter(without -> !outOfAllTime.getAsBoolean() && isLegal(without.instance()))
                .filter(without -> {
                    Run run = run(List.of(without.instance()), Duration.ofMillis(quick));
                    return run.succeeded() && run.usage().cpuMillis() <= quick;
                })
                .map(WithoutAKind::kind)
                .toList();
    }

    private boolean isLegal(I instance) {
        return problem.brokenLimits(instance).isEmpty();
    }

    private Run run(List<I> instances, Duration time) {
        return program.run(
                suite.format().joined(instances.stream().map(problem::write).toList()), time);
    }

    private boolean isMeasurable(Timing<I> timing) {
        return timing.finished() && net(timing) >= noise();
    }

    /** The times of a runtime such as the JVM vary by about as much as its start-up takes. */
    private long noise() {
        return Math.max(MEASURABLE_MILLIS, startUp());
    }

    private long net(Timing<I> timing) {
        return timing.millis() - startUp();
    }

    private long startUp() {
        return timings.values().stream()
                .filter(Timing::finished)
                .mapToLong(Timing::millis)
                .min()
                .orElse(0);
    }
}
