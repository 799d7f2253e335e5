package gichul.problems.adultshark;

import gichul.description.Input;
import gichul.grid.Cell;
import gichul.grid.Direction;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The right simulation, which also notices when each rule of the task applies. */
final class AdultSharkEvents extends AdultSharks {
    private final List<Shark> atTheStart;
    /** The cells whose latest scent was left by the winner of a collision there. */
    private final Set<Cell> won = new HashSet<>();

    private final Set<Integer> out = new HashSet<>();

    AdultSharkEvents(Input input) {
        super(input);
        atTheStart = List.copyOf(sharks);
    }

    @Override
    protected Object run() {
        Object answer = super.run();
        eventIf(sharks.size() > 1, "never-alone");
        eventIf(now == TIME_LIMIT && new HashSet<>(nextCells()).size() == 1, "time-limit");
        return answer;
    }

    @Override
    void passSecond() {
        sharks.forEach(this::noticeChoice);
        eventIf(!out.isEmpty(), "plays-on");
        eventIf(sharks.size() - new HashSet<>(nextCells()).size() > 1, "several-out");
        super.passSecond();
    }

    private List<Cell> nextCells() {
        return sharks.stream().map(shark -> move(shark).cell()).toList();
    }

    private void noticeChoice(Shark shark) {
        Shark moved = move(shark);
        List<Direction> order = orderOf(shark);
        boolean turnsBack = ownerAt(moved.cell()) != 0;
        // A shark that turns back has first refused all four cells.
        for (Direction way : turnsBack ? order : order.subList(0, order.indexOf(moved.facing()))) {
            Cell refused = shark.cell().step(way);
            if (lastSeen.contains(refused)) {
                eventIf(ownerAt(refused) != shark.number(), "avoids-other-scent");
                eventIf(ownerAt(refused) == shark.number() && !turnsBack, "avoids-own-scent");
                eventIf(secondsLeft(refused) == 1, "last-second-of-scent");
                eventIf(out.contains(ownerAt(refused)), "scent-outlives-shark");
            } else {
                event("avoids-edge");
            }
        }
        Direction firstFacing = atTheStart.get(shark.number() - 1).facing();
        eventIf(move(new Shark(shark.number(), shark.cell(), firstFacing)).facing() != moved.facing(), "new-facing");
        eventIf(now > 0 && lastSeen.get(moved.cell()) == now, "scent-just-gone");
        eventIf(turnsBack, "turns-back");
        eventIf(turnsBack && waysBack(shark).size() > 1, "several-ways-back");
        eventIf(turnsBack && won.contains(moved.cell()), "back-to-won-cell");
    }

    @Override
    void mark(Shark shark) {
        won.remove(shark.cell());
        super.mark(shark);
    }

    @Override
    void expel(Shark shark) {
        won.add(shark.cell());
        out.add(shark.number());
        super.expel(shark);
    }
}
