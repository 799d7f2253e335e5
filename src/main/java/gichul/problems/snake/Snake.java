package gichul.problems.snake;

import gichul.description.Input;
import gichul.grid.Cell;
import gichul.grid.Direction;
import gichul.kit.Phrase;
import gichul.kit.Simulation;
import gichul.kit.board.Cells;
import gichul.kit.board.Rectangle;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The snake crawls, grows and turns until it hits a wall or itself. O(length) for each second. */
class Snake extends Simulation {
    static final Cell START = new Cell(0, 0);
    /** How the input stores L, a left turn. It is the index of L in the description's "one of L D". */
    static final int LEFT = 0;

    final Rectangle board;
    final Set<Cell> apples = new LinkedHashSet<>();
    /** From the tail to the head. */
    final Deque<Cell> body = new ArrayDeque<>(List.of(START));

    final int[][] turns;
    int turnsMade;
    Direction heading = Direction.RIGHT;
    boolean crashed;

    Snake(Input input) {
        board = new Rectangle(0, 0, input.number("N"), input.number("N"));
        turns = input.array("turns");
        for (int apple = 0; apple < input.number("K"); apple++) {
            apples.add(Cells.read(input.table("apples"), apple, 0, 1));
        }
    }

    @Override
    protected Object run() {
        for (int second = 1; ; second++) {
            nextTurn();
            Cell head = cellAhead();
            crashed = !board.contains(head) || bites(head);
            if (crashed) {
                String crash = !board.contains(head) ? "wall" : head.equals(body.getFirst()) ? "tail" : "body";
                event("hits-" + crash);
                phase(crash, head);
                return second;
            }
            body.addLast(head);
            boolean ate = eats(head);
            eventIf(ate, "eats");
            if (!ate) {
                body.removeFirst();
            }
            Phrase turned = turnAfter(second);
            phase(ate ? "eat" : "crawl", head, body.size(), turned);
        }
    }

    Cell cellAhead() {
        return body.getLast().step(heading);
    }

    boolean bites(Cell head) {
        return body.contains(head);
    }

    boolean eats(Cell head) {
        return apples.remove(head);
    }

    private Phrase turnAfter(int second) {
        if (turnsMade == turns.length || timeOf(turnsMade) != second) {
            return Phrase.NONE;
        }
        return turn(turns[turnsMade++][1] == LEFT);
    }

    int timeOf(int turn) {
        return turns[turn][0];
    }

    Phrase turn(boolean left) {
        heading = left ? heading.turnLeft() : heading.turnRight();
        return Phrase.of(left ? "turns-left" : "turns-right", heading);
    }
}
