package gichul.problems.piratecaptain;

import gichul.description.Command;
import gichul.kit.stream.StreamSolver;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Solves Pirate Captain with a heap of the ready ships by power, and one of the reloading ships by the hour of their
 * return.
 */
final class TwoHeaps implements StreamSolver {
    private record Return(int hour, int id) {}

    private final Map<Integer, Ship> fleet = new HashMap<>();
    private final Set<Integer> reloading = new HashSet<>();
    private final PriorityQueue<Ship> ready =
            new PriorityQueue<>(Comparator.comparingInt(Ship::power).reversed().thenComparingInt(Ship::id));
    private final PriorityQueue<Return> returns = new PriorityQueue<>(Comparator.comparingInt(Return::hour));
    private int hour;

    @Override
    public void obey(Command command, Consumer<Object> output) {
        hour++;
        while (!returns.isEmpty() && returns.element().hour() <= hour) {
            int id = returns.remove().id();
            reloading.remove(id);
            ready.add(ship(id));
        }
        switch (command.code()) {
            case "100", "200" -> Ship.allOf(command).forEach(this::put);
            case "300" -> put(ship(command.number("id")).withPower(command.number("p")));
            default -> output.accept(Ship.report(attack()));
        }
    }

    /** A changed ship's old entry stays in the heap. A reloading ship gets its entry when it returns. */
    private void put(Ship ship) {
        fleet.put(ship.id(), ship);
        if (!reloading.contains(ship.id())) {
            ready.add(ship);
        }
    }

    /**
     * Skips old entries, whose power is not the ship's present one. If a power is changed and changed back, a ship has
     * two entries that both match. So a ship is marked as reloading as soon as it fires.
     */
    private List<Ship> attack() {
        List<Ship> fired = new ArrayList<>();
        while (fired.size() < Ship.MOST_FIRING && !ready.isEmpty()) {
            Ship entry = ready.remove();
            if (entry.power() == ship(entry.id()).power() && reloading.add(entry.id())) {
                fired.add(entry);
                returns.add(new Return(hour + entry.reload(), entry.id()));
            }
        }
        return fired;
    }

    private Ship ship(int id) {
        return Objects.requireNonNull(fleet.get(id));
    }
}
