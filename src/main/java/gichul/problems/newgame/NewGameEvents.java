package gichul.problems.newgame;

import gichul.description.Input;
import java.util.List;

/** The right game, which also notices the rules that apply. */
final class NewGameEvents extends NewGame {
    private int moves;

    NewGameEvents(Input input) {
        super(input);
    }

    @Override
    protected Object run() {
        Object turn = super.run();
        eventIf(turn.equals(LAST_TURN), "ends-in-turn-1000");
        eventIf(turn.equals(NEVER), "never-ends");
        return turn;
    }

    @Override
    void act(Piece piece) {
        moves++;
        eventIf(moves > pieces.size(), "next-turn");
        eventIf(stackAt(piece.cell).indexOf(piece) > 0, "not-the-lowest");
        super.act(piece);
    }

    @Override
    void reverse(Piece piece) {
        event(colours.contains(piece.cell.step(piece.way)) ? "turns-at-blue" : "turns-at-the-edge");
        eventIf(groupOf(piece).size() > 1, "turns-alone");
        super.reverse(piece);
    }

    @Override
    void land(List<Piece> group, List<Piece> stack, boolean red, boolean bounced) {
        boolean carries = group.size() > 1;
        int height = group.size() + stack.size();
        // Once a stack is high enough the game is over, so the order of its pieces cannot matter.
        boolean flips = red && height < TOWER;
        eventIf(carries, "carries");
        eventIf(flips && carries, "red-flips");
        eventIf(flips && carries && bounced, "red-after-turning");
        eventIf(flips && !stack.isEmpty(), "onto-a-red-stack");
        eventIf(height > TOWER, "more-than-four");
        eventIf(height >= TOWER && moves % pieces.size() != 0, "ends-mid-turn");
        super.land(group, stack, red, bounced);
    }
}
