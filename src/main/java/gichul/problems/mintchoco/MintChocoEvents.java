package gichul.problems.mintchoco;

import gichul.description.Input;
import gichul.grid.Cell;
import gichul.grid.Direction;
import gichul.kit.Choice;
import gichul.kit.Phrase;
import gichul.kit.board.Board;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** The right simulation, which also notices when each rule of the task applies. */
final class MintChocoEvents extends MintChoco {
    private final Map<Cell, Leader> leaders = new HashMap<>();
    /** The leaders who have so far sat on or visited each cell this evening. */
    private final Map<Cell, List<Leader>> visitors = new HashMap<>();

    // These say how this evening's students have been influenced.
    private final Set<Cell> wonOver = new HashSet<>();
    private final Set<Cell> mixed = new HashSet<>();
    private final Set<Cell> mixedToNoEffect = new HashSet<>();

    private final Set<Cell> influencedOnEarlierDays = new HashSet<>();
    private Board faithBeforeNoon = faith;
    private int day;

    MintChocoEvents(Input input) {
        super(input);
    }

    @Override
    void morning() {
        day++;
        eventIf(day > 1, "second-day");
        super.morning();
        faithBeforeNoon = faith.copy();
    }

    @Override
    Choice<Cell> chooseLeader(List<Cell> members) {
        Choice<Cell> choice = super.chooseLeader(members);
        Cell seat = choice.value();
        eventIf(members.size() > 1, "hands-faith");
        eventIf(members.size() > 1 && Integer.bitCount(taste.get(seat)) > 1, "mixed-group");
        return choice;
    }

    @Override
    void evening() {
        waiting.forEach(leader -> leaders.put(leader.seat(), leader));
        super.evening();
        eventIf(
                !taste.cellsWhere(foods -> foods == (MINT | MILK) || foods == (CHOCOLATE | MILK))
                        .isEmpty(),
                "mixed-totals");
    }

    @Override
    void skip(Cell seat) {
        eventIf(wonOver.contains(seat), "skipped-after-win");
        eventIf(mixed.contains(seat), "skipped-after-mix");
        eventIf(mixedToNoEffect.contains(seat), "skipped-though-unchanged");
        visit(seat, seat);
        super.skip(seat);
    }

    @Override
    void spread(Cell seat, Phrase tieBreak) {
        eventIf(faith.get(seat) == faithBeforeNoon.get(seat), "lone-leader");
        eventIf(influencedOnEarlierDays.contains(seat), "spreads-next-day");
        visit(seat, seat);
        followRay(seat);
        super.spread(seat, tieBreak);
    }

    /** Raises the events of a ray before it is cast. A ray meets nobody twice, so no state has to change here. */
    private void followRay(Cell seat) {
        Direction way = direction(faith.get(seat));
        int foods = taste.get(seat);
        int zeal = faith.get(seat) - 1;
        boolean hasWon = false;
        for (Cell student = seat.step(way); taste.contains(student) && zeal >= 0; student = student.step(way)) {
            if (zeal > 0) {
                visit(seat, student);
            }
            if (passesOver(student, foods)) {
                eventIf(zeal > 0, "passes-over");
            } else if (zeal == 0) {
                event("zeal-spent");
                return;
            } else {
                eventIf(hasWon, "goes-on");
                noticeInfluence(student, foods, zeal);
                hasWon = true;
                zeal -= faith.get(student) + 1;
            }
        }
        eventIf(zeal > 0, "zeal-left-over");
    }

    private void noticeInfluence(Cell student, int foods, int zeal) {
        boolean wins = winsOver(zeal, faith.get(student));
        event(wins ? "wins-over" : "mixes");
        eventIf(zeal == faith.get(student), "equal-zeal");
        eventIf((taste.get(student) & foods) != 0, "shared-food");
        eventIf(influenced.contains(student), "influenced-again");
    }

    @Override
    int convert(Cell student, int foods) {
        wonOver.add(student);
        return super.convert(student, foods);
    }

    @Override
    void mix(Cell student, int foods, int zeal) {
        mixed.add(student);
        if ((taste.get(student) & foods) == foods) {
            mixedToNoEffect.add(student);
        }
        super.mix(student, foods, zeal);
    }

    /** The order of two leaders matters only if they have a cell in common. */
    private void visit(Cell seat, Cell cell) {
        Leader leader = Objects.requireNonNull(leaders.get(seat));
        List<Leader> earlier = visitors.computeIfAbsent(cell, unvisited -> new ArrayList<>());
        earlier.forEach(other -> noticeOrder(other, leader));
        earlier.add(leader);
    }

    private void noticeOrder(Leader first, Leader second) {
        if (first.foods() != second.foods()) {
            event("order-by-foods");
            return;
        }
        if (first.faith() != second.faith()) {
            event("order-by-faith");
        } else {
            event(first.seat().row() == second.seat().row() ? "order-by-column" : "order-by-row");
        }
        eventIf(speakingOrder().compare(beforeNoon(first), beforeNoon(second)) > 0, "order-after-noon");
    }

    private Leader beforeNoon(Leader leader) {
        return new Leader(leader.seat(), leader.foods(), faithBeforeNoon.get(leader.seat()));
    }

    @Override
    void endEvening() {
        influencedOnEarlierDays.addAll(influenced);
        visitors.clear();
        wonOver.clear();
        mixed.clear();
        mixedToNoEffect.clear();
        super.endEvening();
    }
}
