package gichul.problems.golems;

import gichul.description.Input;
import gichul.grid.Cell;
import gichul.grid.Direction;
import gichul.kit.board.Flood;
import java.util.HashSet;
import java.util.Set;
import java.util.function.BiPredicate;

/** The right simulation, which also notices when each rule of the task applies. */
final class GolemsEvents extends MagicForest {
    /** The exits of the golems that have vanished. */
    private final Set<Cell> oldExits = new HashSet<>();
    /** The rules of the walk that have applied already. Checking one costs a search, so each is noticed only once. */
    private final Set<String> noticed = new HashSet<>();

    GolemsEvents(Input input) {
        super(input);
    }

    @Override
    protected Object run() {
        eventIf(forest.rows() - SKY != forest.columns(), "not-square");
        return super.run();
    }

    @Override
    void send(Golem arriving) {
        eventIf(!oldExits.isEmpty(), "after-overflow");
        super.send(arriving);
    }

    @Override
    void drop() {
        eventIf(fall.size() > 1 && fits(golem().moved(Direction.DOWN)), "drop-after-roll");
        super.drop();
    }

    @Override
    boolean roll(Direction side) {
        if (canRoll(golem(), side)) {
            noticeRoll(golem(), side);
        } else if (!isOnTheFloor(golem())) {
            noticeRefusal(golem(), side);
        }
        return super.roll(side);
    }

    private void noticeRoll(Golem golem, Direction side) {
        boolean west = side == Direction.LEFT;
        event(west ? "roll-west" : "roll-east");
        eventIf(west && canRoll(golem, Direction.RIGHT), "west-first");
        eventIf(isAtTheWall(golem.moved(side), side), west ? "into-first-column" : "into-last-column");
        eventIf(golem.exit() == (west ? Direction.UP : Direction.LEFT), "exit-wraps");
        eventIf(sticksOut(golem), "roll-above");
        eventIf(fall.size() == 1, "roll-at-start");
    }

    private void noticeRefusal(Golem golem, Direction side) {
        eventIf(isAtTheWall(golem, side), side == Direction.LEFT ? "west-wall" : "east-wall");
        eventIf(fits(golem.moved(side)), "end-blocked");
        eventIf(fits(golem.moved(side).moved(Direction.DOWN)), "side-blocked");
    }

    private boolean isOnTheFloor(Golem golem) {
        return golem.centre().row() == forest.rows() - 2;
    }

    private boolean isAtTheWall(Golem golem, Direction side) {
        return !forest.contains(golem.centre().step(side).step(side));
    }

    @Override
    void descend() {
        super.descend();
        eventIf(golem().centre().row() == SKY, "arm-sticks-out");
        eventIf(golem().centre().row() == SKY + 1, "just-inside");
    }

    @Override
    void emptyForest() {
        oldExits.addAll(exits);
        super.emptyForest();
    }

    @Override
    int walk(Golem golem) {
        int score = super.walk(golem);
        int lowest = lowestReached().row();
        // Forbidding steps can change the score only if the spirit got below its own golem. Allowing more steps can
        // change it only if the spirit did not reach the last row.
        if (lowest > golem.centre().row() + 1) {
            event("crosses");
            noticeWalk("crosses-again", (from, to) -> isInOneGolem(from, to) || from.equals(exitOf(golem)));
            noticeWalk("climbs", (from, to) -> isAllowed(from, to) && to.row() >= from.row());
            noticeWalk("into-newer", (from, to) -> isAllowed(from, to) && forest.get(to) <= forest.get(from));
        }
        if (lowest < forest.rows() - 1) {
            noticeWalk("no-exit", (from, to) -> true);
            noticeWalk("one-way", (from, to) -> isAllowed(from, to) || exits.contains(to));
            if (!oldExits.isEmpty()) {
                noticeWalk("old-exit", (from, to) -> isAllowed(from, to) || oldExits.contains(from));
            }
        }
        return score;
    }

    /** The rule applies if a spirit that ignored it, and took these steps instead, would get another score. */
    private void noticeWalk(String rule, BiPredicate<Cell, Cell> canStep) {
        if (!noticed.contains(rule) && lowestRow(canStep) != lowestReached().row()) {
            noticed.add(rule);
            event(rule);
        }
    }

    private int lowestRow(BiPredicate<Cell, Cell> canStep) {
        return Flood.reach(
                        forest,
                        golem().centre(),
                        from -> forest.neighbours(from, number -> number != EMPTY).stream()
                                .filter(to -> canStep.test(from, to))
                                .toList())
                .stream()
                .mapToInt(Cell::row)
                .max()
                .orElseThrow();
    }

    private boolean isAllowed(Cell from, Cell to) {
        return isInOneGolem(from, to) || canCross(from, to);
    }

    private boolean isInOneGolem(Cell from, Cell to) {
        return forest.get(from) == forest.get(to);
    }
}
