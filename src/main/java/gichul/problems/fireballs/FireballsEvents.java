package gichul.problems.fireballs;

import gichul.description.Input;
import gichul.grid.Cell;
import gichul.kit.board.Rectangle;
import java.util.List;

/** The right simulation, which also notices when each rule of the task applies. */
final class FireballsEvents extends Fireballs {
    private final Rectangle grid = new Rectangle(0, 0, side, side);

    FireballsEvents(Input input) {
        super(input);
    }

    @Override
    protected Object run() {
        eventIf(balls.isEmpty(), "no-fireballs");
        eventIf(
                balls.size() > 1 && balls.keySet().stream().anyMatch(cell -> cell.row() != cell.column()),
                "row-then-column");
        return super.run();
    }

    @Override
    void jump(Cell from, Ball ball) {
        eventIf(ball.way().isDiagonal(), "diagonal-jump");
        eventIf(!grid.contains(ball.way().from(from, ball.speed())), "wraps");
        eventIf(turn > 1, "second-turn");
        super.jump(from, ball);
    }

    @Override
    boolean merges(List<Ball> group) {
        eventIf(group.size() == 1, "alone");
        eventIf(group.size() > 1, "meet");
        eventIf(group.size() > 2, "three-meet");
        eventIf(group.size() > 1 && turn == turns, "meet-in-last-turn");
        return super.merges(group);
    }

    /** Only the mass is printed, so the pieces' speed and direction do not matter in the last turn. */
    @Override
    int newSpeed(List<Ball> group) {
        int speed = super.newSpeed(group);
        if (turn < turns) {
            int odd = sum(group, ball -> ball.direction() % 2);
            event("pieces-fly");
            eventIf((speed - (sum(group, ball -> ball.speed() % side) / group.size())) % side != 0, "full-speeds");
            eventIf(odd == 0, "all-even");
            eventIf(odd == group.size(), "all-odd");
            eventIf(!leavesStraight(group), "even-and-odd");
            eventIf(leavesStraight(group) != (odd % 2 == 0), "sum-misleads");
        }
        return speed;
    }
}
