package gichul.problems.snake;

import gichul.contract.Behaviour;
import gichul.description.Input;
import gichul.description.Table;
import gichul.grid.Cell;
import gichul.kit.MistakeList;

/** Typical wrong solutions. */
final class SnakeMistakes {
    /** Python allows this many nested calls, unless it is told otherwise. */
    private static final int RECURSION_LIMIT = 1000;

    private SnakeMistakes() {}

    static void addTo(MistakeList<Snake> mistakes) {
        mistakes.add("tail-moves-first", input -> new Snake(input) {
            @Override
            boolean bites(Cell head) {
                return super.bites(head) && !head.equals(body.getFirst());
            }
        });
        mistakes.add("crawls-through-itself", input -> new Snake(input) {
            @Override
            boolean bites(Cell head) {
                return false;
            }
        });
        mistakes.add("apple-stays", input -> new Snake(input) {
            @Override
            boolean eats(Cell head) {
                return apples.contains(head);
            }
        });
        mistakes.add("turn-at-wrong-second", SnakeMistakes::turningEarly, input -> new Snake(input) {
            @Override
            int timeOf(int turn) {
                return turns[turn][0] + 1;
            }
        });
        mistakes.add("time-read-as-delay", input -> new Snake(input) {
            @Override
            int timeOf(int turn) {
                return turns[turn][0] + (turn == 0 ? 0 : timeOf(turn - 1));
            }
        });
        mistakes.addSymptom(
                "recursion-too-deep",
                input -> (int) new Snake(input).run() >= RECURSION_LIMIT,
                answer -> Behaviour.CRASHES);
    }

    /** A turn is made before the move of its second, so the one for second 1 comes before any move. */
    private static Snake turningEarly(Input input) {
        Table turns = input.table("turns");
        int atOnce = turns.get(0, 0) == 1 ? 1 : 0;
        Snake snake = new Snake(input.with(
                "turns",
                Table.of(
                        turns.rows() - atOnce,
                        2,
                        (turn, field) -> turns.get(turn + atOnce, field) - (field == 0 ? 1 : 0))));
        if (atOnce == 1) {
            snake.turn(turns.get(0, 1) == Snake.LEFT);
        }
        return snake;
    }
}
