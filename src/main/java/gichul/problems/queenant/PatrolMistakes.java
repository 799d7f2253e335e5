package gichul.problems.queenant;

import gichul.description.Input;
import gichul.kit.MistakeList;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.ToIntBiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The typical ways to get the nests or the patrols of Queen Ant wrong. Each changes one step of the simulation. */
final class PatrolMistakes {
    private static final int FARTHEST = 1_000_000_000;

    private PatrolMistakes() {}

    static void addTo(MistakeList<QueenAnt> mistakes) {
        ofNests(mistakes);
        ofPlans(mistakes);
        ofTheSearch(mistakes);
    }

    private static void ofNests(MistakeList<QueenAnt> mistakes) {
        mistakes.add("numbers-shift", input -> new QueenAnt(input) {
            @Override
            int indexOf(int number) {
                return number - 1;
            }
        });
        mistakes.add("number-from-count", input -> new QueenAnt(input) {
            @Override
            int nextNumber() {
                return nests.size() + 1;
            }
        });
        mistakes.add("next-nest-demolished", input -> new QueenAnt(input) {
            @Override
            int indexOf(int number) {
                return super.indexOf(number + 1);
            }
        });
        mistakes.add("demolished-still-visited", visiting(number -> true));
        mistakes.add("starts-at-nest-one", visiting(number -> number == 1));
    }

    private static Function<Input, QueenAnt> visiting(IntPredicate isKept) {
        return input -> new QueenAnt(input) {
            final List<Integer> ruins = new ArrayList<>();

            @Override
            void demolish(int number) {
                if (isKept.test(number)) {
                    ruins.add(nests.get(indexOf(number)).place());
                }
                super.demolish(number);
            }

            @Override
            int[] toVisit() {
                return IntStream.concat(
                                IntStream.of(super.toVisit()), ruins.stream().mapToInt(place -> place))
                        .sorted()
                        .toArray();
            }
        };
    }

    private static void ofPlans(MistakeList<QueenAnt> mistakes) {
        mistakes.add("queen-is-visited", planning((places, ants) -> bestWalks(withTheQueen(places), ants)));
        mistakes.add("cut-at-widest-gaps", planning(PatrolMistakes::cutAtWidestGaps));
        mistakes.add("one-ant-too-many", planning((places, ants) -> bestWalks(places, ants + 1)));
        mistakes.add("one-ant-too-few", planning((places, ants) -> bestWalks(places, Math.max(1, ants - 1))));
        mistakes.add("walks-to-next-start", planning(PatrolMistakes::endToEnd));
    }

    private static Function<Input, QueenAnt> planning(BiFunction<int[], Integer, List<Walk>> plan) {
        return input -> new QueenAnt(input) {
            @Override
            List<Walk> plan(int[] places, int ants) {
                return plan.apply(places, ants);
            }
        };
    }

    private static List<Walk> bestWalks(int[] places, int ants) {
        return Walk.within(places, QueenAnt.leastTime(places, ants));
    }

    static int[] withTheQueen(int[] places) {
        return IntStream.concat(IntStream.of(0), IntStream.of(places)).toArray();
    }

    /** Of equally wide gaps, the leftmost is cut first. */
    static List<Walk> cutAtWidestGaps(int[] places, int ants) {
        Set<Integer> starts = IntStream.range(1, places.length)
                .boxed()
                .sorted(Comparator.comparingInt(next -> places[next - 1] - places[next]))
                .limit(ants - 1L)
                .collect(Collectors.toSet());
        List<Walk> walks = new ArrayList<>();
        int first = 0;
        for (int next = 1; next <= places.length; next++) {
            if (next == places.length || starts.contains(next)) {
                walks.add(new Walk(places[first], places[next - 1]));
                first = next;
            }
        }
        return walks;
    }

    /** Each ant ends on the nest on which the next one starts, so no gap is ever left out. */
    private static List<Walk> endToEnd(int[] places, int ants) {
        int widest = IntStream.range(1, places.length)
                .map(next -> places[next] - places[next - 1])
                .max()
                .orElse(0);
        int time = search(widest, tried -> joinedWithin(places, tried).size() <= ants, tried -> true);
        return joinedWithin(places, time);
    }

    private static List<Walk> joinedWithin(int[] places, int time) {
        List<Walk> walks = new ArrayList<>();
        int first = 0;
        for (int next = 1; next <= places.length; next++) {
            if (next == places.length || places[next] - places[first] > time) {
                walks.add(new Walk(places[first], places[next - 1]));
                first = next - 1;
            }
        }
        return walks;
    }

    private static void ofTheSearch(MistakeList<QueenAnt> mistakes) {
        mistakes.add("zero-not-tried", changing((time, places) -> Math.max(time, 1)));
        mistakes.add("search-from-first-nest", changing((time, places) -> Math.max(time, places[0])));
        mistakes.add("reach-one-short", changing((time, places) -> time == 0 ? 0 : time + 1));
        mistakes.addEach(
                "search-too-narrow",
                Stream.of(100_000_000, 10_000_000, 1_000_000),
                most -> changing((time, places) -> Math.min(time, most)));
        mistakes.add("exactly-r-ants", wantingEveryAnt(true), wantingEveryAnt(false));
    }

    private static Function<Input, QueenAnt> changing(ToIntBiFunction<Integer, int[]> change) {
        return input -> new QueenAnt(input) {
            @Override
            int timeOf(List<Walk> walks, int ants) {
                return change.applyAsInt(super.timeOf(walks, ants), toVisit());
            }
        };
    }

    /**
     * Accepts a time only if it needs exactly r ants. After a time that needs fewer, the search goes on downward, or in
     * the other form upward.
     */
    private static Function<Input, QueenAnt> wantingEveryAnt(boolean goesDownward) {
        return input -> new QueenAnt(input) {
            @Override
            int timeOf(List<Walk> walks, int ants) {
                int[] places = toVisit();
                IntPredicate takesAll = time -> Walk.within(places, time).size() == ants;
                return search(
                        0, goesDownward ? time -> Walk.within(places, time).size() <= ants : takesAll, takesAll);
            }
        };
    }

    /** The usual binary search, which returns the last time that it accepted, or else 0. */
    private static int search(int from, IntPredicate goesDown, IntPredicate isNoted) {
        int noted = 0;
        int low = from;
        int high = FARTHEST;
        while (low <= high) {
            int middle = low + (high - low) / 2;
            if (goesDown.test(middle)) {
                noted = isNoted.test(middle) ? middle : noted;
                high = middle - 1;
            } else {
                low = middle + 1;
            }
        }
        return noted;
    }
}
