package gichul.problems.mountainclimbing;

import static gichul.problems.mountainclimbing.MountainClimbing.longestBelow;

import gichul.description.Input;
import gichul.kit.MistakeList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.LongUnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The typical wrong readings of Mountain Climbing. Each changes one step of the simulation. */
final class MountainClimbingMistakes {
    private MountainClimbingMistakes() {}

    static void addTo(MistakeList<MountainClimbing> mistakes) {
        ofSteps(mistakes);
        ofTheRide(mistakes);
        ofRemovals(mistakes);
        mistakes.add("one-move-too-few", scoring(score -> score - MountainClimbing.POINTS_PER_MOVE));
        mistakes.add(
                "mountains-for-steps",
                scoring(score -> score + MountainClimbing.POINTS_PER_MOVE),
                scoring(score -> score + 2 * MountainClimbing.POINTS_PER_MOVE));
        // This replaces the general mistake, since the advice must say that the site has accepted such programs.
        mistakes.leaveOut("total-overflows");
        mistakes.add("score-in-32-bits", scoring(score -> (int) score));
    }

    private static Function<Input, MountainClimbing> scoring(LongUnaryOperator change) {
        return input -> new MountainClimbing(input) {
            @Override
            long score(int moves, int height) {
                return change.applyAsLong(super.score(moves, height));
            }
        };
    }

    private static void ofSteps(MistakeList<MountainClimbing> mistakes) {
        mistakes.add(
                "steps-to-equal-height", stepping((row, height) -> Optional.ofNullable(longestBelow(height + 1, row))));
        mistakes.add(
                "only-to-the-next",
                stepping((row, height) -> row.stream()
                        .skip(Math.max(0, row.size() - 1))
                        .filter(last -> last.height < height)
                        .findFirst()));
        mistakes.add(
                "step-picked-greedily",
                stepping((row, height) -> lower(row, height).reduce((one, nearer) -> nearer)),
                stepping((row, height) -> lower(row, height).max(Climb.BY_HEIGHT)));
    }

    private static Stream<Climb> lower(List<Climb> row, int height) {
        return row.stream().filter(climb -> climb.height < height);
    }

    private static Function<Input, MountainClimbing> stepping(BiFunction<List<Climb>, Integer, Optional<Climb>> pick) {
        return input -> new MountainClimbing(input) {
            @Override
            @Nullable
            Climb stepFrom(int height) {
                return pick.apply(row, height).orElse(null);
            }
        };
    }

    private static void ofTheRide(MistakeList<MountainClimbing> mistakes) {
        mistakes.add("climb-misses-the-car", input -> new MountainClimbing(input) {
            @Override
            Climb climbTo(int cableCar) {
                return Collections.max(row.subList(0, cableCar), Climb.BY_POINTS);
            }
        });
        mistakes.add("ride-only-to-the-right", ending((row, cableCar) -> {
            List<Climb> fromTheCar = new ArrayList<>();
            for (Climb mountain : row.subList(cableCar - 1, row.size())) {
                fromTheCar.add(new Climb(mountain.place, mountain.height, longestBelow(mountain.height, fromTheCar)));
            }
            return Collections.max(fromTheCar, Climb.BY_POINTS);
        }));
        mistakes.add(
                "lowest-end-taken",
                ending((row, cableCar) -> Collections.max(
                        row,
                        Comparator.<Climb>comparingInt(climb -> climb.steps)
                                .thenComparingInt(climb -> -climb.height))));
        mistakes.add(
                "highest-mountain-taken",
                ending((row, cableCar) -> Collections.max(row, Climb.BY_HEIGHT)),
                ending((row, cableCar) -> {
                    Climb highest = Collections.max(row, Climb.BY_HEIGHT);
                    return new Climb(highest.place, highest.height, Collections.max(row, Climb.BY_POINTS).before);
                }));
    }

    private static Function<Input, MountainClimbing> ending(BiFunction<List<Climb>, Integer, Climb> pick) {
        return input -> new MountainClimbing(input) {
            @Override
            Climb lastClimb(int cableCar) {
                return pick.apply(row, cableCar);
            }
        };
    }

    private static void ofRemovals(MistakeList<MountainClimbing> mistakes) {
        mistakes.add("removal-not-undone", keepingTheRemoved(true, true), keepingTheRemoved(true, false));
        mistakes.add("old-summit-kept", keepingTheRemoved(false, true));
        mistakes.add("removal-erases-height", input -> new MountainClimbing(input) {
            final Set<Climb> erased = new HashSet<>();

            @Override
            void remove(Climb last) {
                super.remove(last);
                row.stream().filter(twin -> twin.height == last.height).forEach(erased::add);
            }

            @Override
            @Nullable
            Climb stepFrom(int height) {
                return longestBelow(height, known().toList());
            }

            @Override
            Climb lastClimb(int cableCar) {
                return known().max(Climb.BY_POINTS).orElseGet(() -> new Climb(cableCar, 0, null));
            }

            private Stream<Climb> known() {
                return row.stream().filter(climb -> !erased.contains(climb));
            }
        });
    }

    private static Function<Input, MountainClimbing> keepingTheRemoved(boolean forSteps, boolean forTheEnd) {
        return input -> new MountainClimbing(input) {
            final List<Climb> everAdded = new ArrayList<>();

            @Override
            void add(int height) {
                super.add(height);
                everAdded.add(row.get(row.size() - 1));
            }

            @Override
            @Nullable
            Climb stepFrom(int height) {
                return longestBelow(height, forSteps ? everAdded : row);
            }

            @Override
            Climb lastClimb(int cableCar) {
                return Collections.max(forTheEnd ? everAdded : row, Climb.BY_POINTS);
            }
        };
    }
}
