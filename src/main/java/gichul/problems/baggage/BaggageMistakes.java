package gichul.problems.baggage;

import gichul.contract.Behaviour;
import gichul.description.Input;
import gichul.grid.Cell;
import gichul.kit.MistakeList;
import gichul.kit.Ranking;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Typical wrong solutions. */
final class BaggageMistakes {
    private BaggageMistakes() {}

    static void addTo(MistakeList<BaggageBelt> mistakes, Predicate<Input> aBagWaits) {
        addMoves(mistakes);
        addBreaking(mistakes);
        addEntries(mistakes);
        mistakes.addSymptom("tries-only-once", aBagWaits, answer -> Behaviour.CRASHES);
    }

    private static void addMoves(MistakeList<BaggageBelt> mistakes) {
        mistakes.add("queue-waits", oneByOne(false), oneByOne(true));
        mistakes.add(
                "not-the-heaviest",
                ranking(order -> order.reversing("weight")),
                ranking(order -> order.without("weight")));
        mistakes.add(
                "weight-tie", ranking(order -> order.reversing("number")), ranking(order -> order.without("number")));
        mistakes.add("runs-into-a-bag", input -> new BaggageBelt(input) {
            @Override
            boolean goes(Bag bag) {
                return wins(bag);
            }
        });
        mistakes.add("blocks-only-one", input -> new BaggageBelt(input) {
            @Override
            boolean goes(Bag bag) {
                return wins(bag) && ahead(bag).map(this::wins).orElse(true);
            }
        });
        mistakes.add("bay-takes-all", input -> new BaggageBelt(input) {
            @Override
            boolean wins(Bag bag) {
                return super.wins(bag) || rails.isBay(rails.after(bag.cell));
            }
        });
    }

    private static void addBreaking(MistakeList<BaggageBelt> mistakes) {
        mistakes.add("breaks-too-soon", breakingAfter(2));
        mistakes.add("breaks-too-late", breakingAfter(4));
        mistakes.add("stalls-in-total", input -> new BaggageBelt(input) {
            @Override
            void advance(Bag bag) {
                bag.cell = rails.after(bag.cell);
            }
        });
        mistakes.add("mended-by-a-move", input -> new BaggageBelt(input) {
            @Override
            void advance(Bag bag) {
                super.advance(bag);
                bag.broken = false;
            }
        });
        mistakes.add("only-losers-stall", input -> new BaggageBelt(input) {
            @Override
            void stall(Bag bag) {
                bag.stalls += wins(bag) ? 0 : 1;
            }
        });
        mistakes.add("waiting-breaks", input -> new BaggageBelt(input) {
            @Override
            void putOnBelt(Bag bag) {
                super.putOnBelt(bag);
                bag.stalls = turn - bag.due;
                bag.broken = bag.stalls >= stallsThatBreak();
            }
        });
    }

    private static void addEntries(MistakeList<BaggageBelt> mistakes) {
        mistakes.addEach(
                "entry-order",
                Stream.<Comparator<Bag>>of(
                        Comparator.comparingInt(bag -> bag.number), Comparator.comparingInt(bag -> -bag.weight)),
                order -> input -> new BaggageBelt(input) {
                    @Override
                    Comparator<Bag> entryOrder() {
                        return order;
                    }
                });
        mistakes.add("moves-on-entry", input -> new BaggageBelt(input) {
            @Override
            void playTurn() {
                enter();
                move();
                loadAndBreak();
            }
        });
        mistakes.add("entry-sees-old-cells", input -> new BaggageBelt(input) {
            private List<Cell> before = List.of();

            @Override
            void move() {
                before = onBelt.stream().map(bag -> bag.cell).toList();
                super.move();
            }

            @Override
            boolean isTaken(Cell cell) {
                return before.contains(cell) || super.isTaken(cell);
            }
        });
        mistakes.add("stops-in-a-lull", input -> new BaggageBelt(input) {
            @Override
            boolean goesOn() {
                return !onBelt.isEmpty() || outside.size() == bags.size();
            }
        });
    }

    /**
     * A bag moves only into a cell that was empty, or in one form also one that a bag with a smaller number has left.
     */
    private static Function<Input, BaggageBelt> oneByOne(boolean followsSmallerNumbers) {
        return input -> new BaggageBelt(input) {
            @Override
            boolean goes(Bag bag) {
                return wins(bag)
                        && ahead(bag)
                                .map(other -> followsSmallerNumbers && other.number < bag.number && goes(other))
                                .orElse(true);
            }
        };
    }

    private static Function<Input, BaggageBelt> ranking(UnaryOperator<Ranking<Bag>> change) {
        return input -> new BaggageBelt(input) {
            @Override
            Ranking<Bag> heaviestFirst() {
                return change.apply(super.heaviestFirst());
            }
        };
    }

    private static Function<Input, BaggageBelt> breakingAfter(int stalls) {
        return input -> new BaggageBelt(input) {
            @Override
            int stallsThatBreak() {
                return stalls;
            }
        };
    }
}
