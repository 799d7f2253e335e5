package gichul.problems.frogjourney;

import gichul.description.Input;
import gichul.grid.Cell;
import gichul.kit.MistakeList;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntBinaryOperator;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The typical ways to get the moves or the search of Frog's Journey wrong. Each changes one step of the simulation. */
final class FrogMistakes {
    private FrogMistakes() {}

    static void addTo(MistakeList<FrogJourney> mistakes) {
        ofJumps(mistakes);
        ofPowers(mistakes);
        ofTheSearch(mistakes);
    }

    private static void ofJumps(MistakeList<FrogJourney> mistakes) {
        mistakes.add("lands-on-slippery", FrogMistakes::landingOnSlipperyStones);
        mistakes.add("slippery-blocks", input -> passingOver(input, stone -> stone == Lake.SAFE));
        mistakes.add("jumps-over-predator", input -> passingOver(input, stone -> true));
        mistakes.add("shorter-jumps", input -> jumpingShort(input, false));
        mistakes.add("jump-costs-its-length", FrogMistakes::payingForEachCell);
        mistakes.add("passing-is-arriving", input -> jumpingShort(input, true));
    }

    static FrogJourney landingOnSlipperyStones(Input input) {
        return new FrogJourney(input) {
            @Override
            boolean canLandOn(int stone) {
                return stone != Lake.PREDATOR;
            }
        };
    }

    static FrogJourney payingForEachCell(Input input) {
        return new FrogJourney(input) {
            @Override
            int costOfJump(int length) {
                return length;
            }
        };
    }

    static FrogJourney passingOver(Input input, IntPredicate canPass) {
        return new FrogJourney(input) {
            @Override
            boolean canPassOver(int stone) {
                return canPass.test(stone);
            }
        };
    }

    static FrogJourney jumpingShort(Input input, boolean onlyOntoTheGoal) {
        return new FrogJourney(input) {
            @Override
            List<Frog> moves(Frog frog, Trip trip) {
                List<Frog> moves = super.moves(frog, trip);
                for (int length = 1; length < frog.power(); length++) {
                    jumps(frog, length).stream()
                            .filter(landed -> !onlyOntoTheGoal || hasArrived(landed, trip))
                            .forEach(moves::add);
                }
                return moves;
            }
        };
    }

    private static void ofPowers(MistakeList<FrogJourney> mistakes) {
        mistakes.add("old-power-squared", FrogMistakes::squaringTheOldPower);
        mistakes.addEach("wrong-top-power", Stream.of(4, 6), top -> input -> upTo(input, top));
        mistakes.add("levels-skipped", FrogMistakes::skippingLevels);
        mistakes.add("one-raise-for-each-jump", input -> new FrogJourney(input) {
            @Override
            List<Frog> raises(Frog frog) {
                return super.raises(frog).stream()
                        .flatMap(raised -> jumps(raised, raised.power()).stream())
                        .toList();
            }
        });
        mistakes.add("lowered-level-by-level", lowering((from, to) -> from - to));
        mistakes.add("lowering-is-free", lowering((from, to) -> 0));
        mistakes.add("never-lowered", input -> new FrogJourney(input) {
            @Override
            List<Frog> moves(Frog frog, Trip trip) {
                return super.moves(frog, trip).stream()
                        .filter(next -> next.power() >= frog.power())
                        .toList();
            }
        });
    }

    static FrogJourney squaringTheOldPower(Input input) {
        return raising(input, Lake.TOP_POWER, higher -> (higher - 1) * (higher - 1));
    }

    static FrogJourney skippingLevels(Input input) {
        return new FrogJourney(input) {
            @Override
            List<Frog> raises(Frog frog) {
                return IntStream.rangeClosed(frog.power() + 1, Lake.TOP_POWER)
                        .mapToObj(higher -> frog.withPower(higher, higher * higher))
                        .toList();
            }
        };
    }

    static FrogJourney upTo(Input input, int top) {
        return raising(input, top, higher -> higher * higher);
    }

    private static FrogJourney raising(Input input, int top, IntUnaryOperator cost) {
        return new FrogJourney(input) {
            @Override
            List<Frog> raises(Frog frog) {
                int higher = frog.power() + 1;
                return higher <= top ? List.of(frog.withPower(higher, cost.applyAsInt(higher))) : List.of();
            }
        };
    }

    private static Function<Input, FrogJourney> lowering(IntBinaryOperator cost) {
        return input -> new FrogJourney(input) {
            @Override
            int costOfLowering(int from, int to) {
                return cost.applyAsInt(from, to);
            }
        };
    }

    private static void ofTheSearch(MistakeList<FrogJourney> mistakes) {
        mistakes.add("goal-needs-power-one", input -> new FrogJourney(input) {
            @Override
            boolean hasArrived(Frog frog, Trip trip) {
                return super.hasArrived(frog, trip) && frog.power() == 1;
            }
        });
        mistakes.add("power-not-in-state", FrogMistakes::withOneTimeForEachStone);
        mistakes.add(
                "settled-too-early",
                input -> settlingWhenPushed(input, true),
                input -> settlingWhenPushed(input, false));
        mistakes.add("infinity-too-small", input -> new FrogJourney(input) {
            @Override
            Optional<Frog> arrival(Trip trip) {
                return super.arrival(trip).filter(frog -> frog.time() < 1000);
            }
        });
    }

    /**
     * The program visits each stone only once, whatever the power. It must then change the power and jump in one move,
     * since a change alone would be a second visit.
     */
    static FrogJourney withOneTimeForEachStone(Input input) {
        return new FrogJourney(input) {
            @Override
            Optional<Frog> arrival(Trip trip) {
                Set<Cell> done = new HashSet<>();
                Queue<Frog> waiting = byTime();
                waiting.add(new Frog(trip.start(), 1, 0, null));
                while (!waiting.isEmpty() && !hasArrived(waiting.element(), trip)) {
                    Frog frog = waiting.remove();
                    if (done.add(frog.cell())) {
                        withEachPower(frog).forEach(ready -> waiting.addAll(jumps(ready, ready.power())));
                    }
                }
                return Optional.ofNullable(waiting.peek());
            }
        };
    }

    private static List<Frog> withEachPower(Frog frog) {
        List<Frog> all = new ArrayList<>();
        for (int lower = 1; lower < frog.power(); lower++) {
            all.add(frog.withPower(lower, 1));
        }
        all.add(frog);
        for (int higher = frog.power() + 1; higher <= Lake.TOP_POWER; higher++) {
            all.add(all.get(all.size() - 1).withPower(higher, higher * higher));
        }
        return all;
    }

    /** A state keeps the time with which it was first reached. The states wait in a heap, or else in a queue. */
    static FrogJourney settlingWhenPushed(Input input, boolean earliestFirst) {
        return new FrogJourney(input) {
            @Override
            Optional<Frog> arrival(Trip trip) {
                Queue<Frog> waiting = earliestFirst ? byTime() : new ArrayDeque<>();
                waiting.add(new Frog(trip.start(), 1, 0, null));
                Set<Integer> seen = new HashSet<>(List.of(stateOf(waiting.element())));
                while (!waiting.isEmpty() && !hasArrived(waiting.element(), trip)) {
                    for (Frog next : moves(waiting.remove(), trip)) {
                        if (seen.add(stateOf(next))) {
                            waiting.add(next);
                        }
                    }
                }
                return Optional.ofNullable(waiting.peek());
            }
        };
    }

    private static Queue<Frog> byTime() {
        return new PriorityQueue<>(Comparator.comparingInt(Frog::time).thenComparingInt(Frog::power));
    }
}
