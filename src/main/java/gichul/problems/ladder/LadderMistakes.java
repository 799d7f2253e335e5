package gichul.problems.ladder;

import gichul.description.Input;
import gichul.kit.MistakeList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** Typical wrong solutions. */
final class LadderMistakes {
    private LadderMistakes() {}

    static void addTo(MistakeList<Ladder> mistakes) {
        mistakes.add("rungs-touch", checkingOnly(-1), checkingOnly(1), checkingOnly(0));
        mistakes.add("zero-not-tried", trying(List.of(1, 2, 3)));
        mistakes.add("three-not-tried", trying(List.of(0, 1, 2)));
        mistakes.add("first-fix-found", input -> new Ladder(input) {
            @Override
            List<Integer> counts() {
                return List.of(MOST_ADDED);
            }

            @Override
            boolean add(int count, int fromLevel, int fromGap) {
                return isRigged() || super.add(count, fromLevel, fromGap);
            }
        });
        mistakes.add("next-level-starts-late", LadderMistakes::neverGoingLeft);
        mistakes.addEach(
                "last-place-missed",
                Stream.of(true, false),
                lastLevel -> input -> new Ladder(input) {
                    @Override
                    boolean canAdd(int level, int gap) {
                        return super.canAdd(level, gap) && (lastLevel ? level < levels : gap < poles - 1);
                    }
                });
        mistakes.addEach(
                "odd-gaps-pruned",
                Stream.of(true, false),
                onlyAtTheStart -> input -> new Ladder(input) {
                    private final boolean givenUp = oddGaps(this) > MOST_ADDED;

                    @Override
                    boolean add(int count, int fromLevel, int fromGap) {
                        boolean pruned = onlyAtTheStart ? givenUp : count > 0 && oddGaps(this) > count;
                        return !pruned
                                && super.add(count, fromLevel, fromGap)
                                && (onlyAtTheStart || oddGaps(this) == 0);
                    }
                });
    }

    static Ladder neverGoingLeft(Input input) {
        return new Ladder(input) {
            @Override
            int firstGapBelow(int latestGap) {
                return latestGap;
            }
        };
    }

    private static int oddGaps(Ladder ladder) {
        int odd = 0;
        for (int gap = 1; gap < ladder.poles; gap++) {
            boolean isOdd = false;
            for (int level = 1; level <= ladder.levels; level++) {
                isOdd ^= ladder.has(level, gap);
            }
            odd += isOdd ? 1 : 0;
        }
        return odd;
    }

    /**
     * Checks only one side of a new rung (-1 is left, 1 is right, 0 is neither). The walkers are swapped rung by rung
     * from the left, since only such a program gains anything from rungs that touch.
     */
    static Function<Input, Ladder> checkingOnly(int side) {
        return input -> new Ladder(input) {
            @Override
            boolean canAdd(int level, int gap) {
                return !has(level, gap) && !has(level, gap + side);
            }

            @Override
            int cross(int level, int pole) {
                int reached = pole;
                while (has(level, reached)) {
                    reached++;
                }
                return has(level, pole - 1) ? pole - 1 : reached;
            }
        };
    }

    private static Function<Input, Ladder> trying(List<Integer> counts) {
        return input -> new Ladder(input) {
            @Override
            List<Integer> counts() {
                return counts;
            }
        };
    }
}
