package gichul.problems.babyshark;

import gichul.contract.Behaviour;
import gichul.description.Input;
import gichul.grid.Cell;
import gichul.grid.Direction;
import gichul.kit.Choice;
import gichul.kit.MistakeList;
import gichul.kit.Phrase;
import gichul.kit.Ranking;
import gichul.kit.board.Board;
import gichul.kit.board.Flood;
import gichul.kit.lists.Lists;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** Typical wrong solutions. */
final class BabySharkMistakes {
    private static final List<Direction> USUAL_ORDER =
            List.of(Direction.UP, Direction.LEFT, Direction.RIGHT, Direction.DOWN);

    private BabySharkMistakes() {}

    static void addTo(MistakeList<BabyShark> mistakes, Predicate<Input> outgrowsNine) {
        mistakes.addEach("first-fish-found", Lists.orders(USUAL_ORDER).stream(), BabySharkMistakes::takingTheFirst);
        mistakes.add(
                "tie-order",
                ranking(order -> order.swapping("row", "column")),
                ranking(order -> order.reversing("row")),
                ranking(order -> order.reversing("column")));
        mistakes.add("nine-left-behind", BabySharkMistakes::leavingTheNine, BabySharkMistakes::leavingATrail);
        mistakes.addSymptom("eats-itself", outgrowsNine, answer -> Behaviour.CRASHES);
        mistakes.add("equal-fish-blocks", input -> new BabyShark(input) {
            @Override
            boolean canPass(int fish) {
                return fish < size;
            }
        });
        mistakes.add("swims-through-larger", input -> new BabyShark(input) {
            @Override
            boolean canPass(int fish) {
                return true;
            }
        });
        mistakes.add("count-not-reset", input -> new BabyShark(input) {
            @Override
            void grow() {
                size++;
            }
        });
    }

    private static BabyShark leavingTheNine(Input input) {
        BabyShark shark = new BabyShark(input);
        shark.sea.set(shark.position, BabyShark.SHARK);
        return shark;
    }

    /** The program writes a 9 wherever the shark arrives, and never clears it. */
    private static BabyShark leavingATrail(Input input) {
        return new BabyShark(input) {
            private final Set<Cell> nines = new HashSet<>();

            @Override
            List<Cell> steps(Cell from) {
                return super.steps(from).stream()
                        .filter(cell -> canPass(SHARK) || !nines.contains(cell))
                        .toList();
            }

            @Override
            Choice<Cell> pick(List<Cell> edible, Board distances) {
                nines.add(position);
                return super.pick(edible, distances);
            }
        };
    }

    private static Function<Input, BabyShark> takingTheFirst(List<Direction> order) {
        return input -> new BabyShark(input) {
            @Override
            List<Cell> steps(Cell from) {
                List<Cell> steps = new ArrayList<>();
                order.forEach(way -> steps.add(from.step(way)));
                steps.retainAll(super.steps(from));
                return steps;
            }

            @Override
            Choice<Cell> pick(List<Cell> edible, Board distances) {
                Cell first = Flood.reach(sea, position, this::steps).stream()
                        .filter(cell -> canEat(sea.get(cell)))
                        .findFirst()
                        .orElseThrow();
                return new Choice<>(first, Phrase.NONE);
            }
        };
    }

    private static Function<Input, BabyShark> ranking(UnaryOperator<Ranking<Cell>> change) {
        return input -> new BabyShark(input) {
            @Override
            Ranking<Cell> nearestFirst(Board distances) {
                return change.apply(super.nearestFirst(distances));
            }
        };
    }
}
