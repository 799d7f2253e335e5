package gichul.problems.snake;

import gichul.description.Input;
import gichul.grid.Cell;
import gichul.kit.Phrase;
import java.util.HashSet;
import java.util.Set;

/** The right simulation, which also notices when each rule of the task applies. */
final class SnakeEvents extends Snake {
    private static final int LONG_GAME = 9000;

    private final Set<Cell> visited = new HashSet<>(Set.of(START));
    private final Set<Cell> eaten = new HashSet<>();
    private final Snake mirrored;
    private int second;

    SnakeEvents(Input input) {
        super(input);
        mirrored = new Snake(input);
        mirrored.apples.clear();
        apples.forEach(apple -> mirrored.apples.add(new Cell(/* row= */ apple.column(), /* column= */ apple.row())));
    }

    /**
     * The snake's length matters only in a crash. So the rule about an apple's row and column applies only if swapping
     * them changes the answer.
     */
    @Override
    protected Object run() {
        Object end = super.run();
        eventIf(!end.equals(mirrored.run()), "row-then-column");
        return end;
    }

    @Override
    Cell cellAhead() {
        Cell head = super.cellAhead();
        second++;
        eventIf(second == LONG_GAME + 1, "long-game");
        eventIf(turnsMade == turns.length, "after-last-turn");
        eventIf(head.row() < 0 || head.column() < 0, "near-wall");
        eventIf(head.row() == board.height() || head.column() == board.width(), "far-wall");
        if ((!board.contains(head) || bites(head)) && turnsMade < turns.length) {
            event("turns-unused");
            eventIf(timeOf(turnsMade) == second, "too-late-to-turn");
        }
        return head;
    }

    @Override
    boolean eats(Cell head) {
        eventIf(visited.contains(head), "cell-freed");
        eventIf(eaten.contains(head), "apple-gone");
        visited.add(head);
        if (apples.contains(head)) {
            eaten.add(head);
            eventIf(turnsMade < turns.length && timeOf(turnsMade) == second, "eats-and-turns");
        }
        return super.eats(head);
    }

    @Override
    Phrase turn(boolean left) {
        event(left ? "turns-left" : "turns-right");
        eventIf(turnsMade > 1, "second-turn");
        return super.turn(left);
    }
}
