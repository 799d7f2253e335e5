package gichul.problems.piratecaptain;

import gichul.description.Command;
import gichul.description.Input;
import gichul.kit.Ranking;
import gichul.kit.stream.StreamSimulation;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Pirate Captain as its statement reads: there is one fleet, and every attack sorts its ready ships. */
class PirateCaptain extends StreamSimulation {
    final Map<Integer, Ship> fleet = new LinkedHashMap<>();
    final Map<Integer, Integer> readyAtById = new HashMap<>();
    List<Ship> justFired = List.of();
    int hour;

    PirateCaptain(Input input) {
        super(input);
    }

    @Override
    protected void obey(Command command) {
        justFired = List.of();
        passAnHour(command);
        switch (command.code()) {
            case "100" -> {
                Ship.allOf(command).forEach(this::join);
                phase("set-up", fleet.size());
            }
            case "200" -> {
                Ship ship = Ship.allOf(command).get(0);
                join(ship);
                phase("join", ship.id(), ship.power(), ship.reload());
            }
            case "300" -> {
                Ship old = ship(command.number("id"));
                change(old, command.number("p"));
                phase(isReady(old) ? "change" : "change-reloading", old.id(), old.power(), command.number("p"));
            }
            default -> attack();
        }
    }

    void passAnHour(Command command) {
        hour++;
    }

    final Ship ship(int id) {
        return Objects.requireNonNull(fleet.get(id));
    }

    final int readyAt(Ship ship) {
        return readyAtById.getOrDefault(ship.id(), 0);
    }

    final boolean isReady(Ship ship) {
        return readyAt(ship) <= hour;
    }

    void join(Ship ship) {
        fleet.put(ship.id(), ship);
    }

    void change(Ship old, int power) {
        fleet.put(old.id(), old.withPower(power));
    }

    Ranking<Ship> ranking() {
        return Ranking.highest("power", Ship::power).thenLowest("id", Ship::id);
    }

    final List<Ship> readyInOrder() {
        return fleet.values().stream().filter(this::isReady).sorted(ranking()).toList();
    }

    private void attack() {
        justFired = firing();
        justFired.forEach(this::startReloading);
        report(justFired);
        if (justFired.isEmpty()) {
            phase("no-attack");
        } else {
            phase("attack", justFired.size(), justFired.stream().map(Ship::id).toList(), Ship.totalPower(justFired));
        }
    }

    List<Ship> firing() {
        return readyInOrder().stream().limit(Ship.MOST_FIRING).toList();
    }

    void startReloading(Ship ship) {
        readyAtById.put(ship.id(), hour + ship.reload());
    }

    void report(List<Ship> fired) {
        print(Ship.report(fired));
    }
}
