package gichul.problems.baggage;

import gichul.description.Input;
import gichul.grid.Cell;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The right simulation, which also notices when each rule of the task applies. */
final class BaggageEvents extends BaggageBelt {
    private static final List<String> RAILS = List.of("rail-down", "rail-left", "rail-up", "rail-right");

    private final Map<Bag, Integer> stallsInAll = new HashMap<>();
    private final Map<Bag, Integer> justWaited = new HashMap<>();
    private final Set<Cell> justLeft = new HashSet<>();
    private final Set<Cell> baysUsed = new HashSet<>();

    BaggageEvents(Input input) {
        super(input);
    }

    @Override
    void playTurn() {
        eventIf(onBelt.isEmpty() && outside.size() < bags.size(), "lull");
        justLeft.clear();
        super.playTurn();
    }

    @Override
    List<Bag> movers() {
        for (Bag bag : onBelt) {
            Cell target = rails.after(bag.cell);
            Optional<Bag> ahead = ahead(bag);
            if (goes(bag)) {
                eventIf(aimingAt(target).stream().anyMatch(other -> other.weight < bag.weight), "heaviest");
                eventIf(ahead.isPresent(), "follows");
            } else if (wins(bag)) {
                event("blocked");
                eventIf(ahead.filter(this::wins).isPresent(), "long-queue");
            } else {
                eventIf(rails.isBay(target), "one-a-bay");
            }
        }
        return super.movers();
    }

    @Override
    void advance(Bag bag) {
        event(RAILS.get(Rails.WAYS.indexOf(rails.wayOf(bag.cell))));
        eventIf(bag.stalls == 2 && !bag.broken, "two-stalls");
        justLeft.add(bag.cell);
        justWaited.remove(bag);
        super.advance(bag);
        if (rails.isBay(bag.cell)) {
            baysUsed.add(bag.cell);
            eventIf(baysUsed.size() > 1, "several-bays");
        }
    }

    @Override
    void stall(Bag bag) {
        super.stall(bag);
        int inAll = stallsInAll.merge(bag, 1, Integer::sum);
        boolean isWhole = !bag.broken && bag.stalls < stallsThatBreak();
        eventIf(isWhole && inAll >= stallsThatBreak(), "count-starts-again");
        eventIf(isWhole && bag.stalls + justWaited.getOrDefault(bag, 0) >= stallsThatBreak(), "waiting-is-harmless");
    }

    @Override
    void putOnBelt(Bag bag) {
        justWaited.put(bag, turn - bag.due);
        eventIf(turn - bag.due >= stallsThatBreak(), "waiting-is-harmless");
        eventIf(justLeft.contains(bag.cell), "enters-behind");
        eventIf(due().stream().filter(other -> other.cell.equals(bag.cell)).count() > 1, "earliest-enters");
        eventIf(outside.stream().anyMatch(other -> other.number < bag.number && other.due > bag.due), "out-of-order");
        super.putOnBelt(bag);
    }
}
