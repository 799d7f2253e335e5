package gichul.problems.piratecaptain;

import gichul.description.Input;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The same run, which also notices when each rule of the task applies. Only an attack prints anything, so all events
 * are raised there.
 */
final class PirateCaptainEvents extends PirateCaptain {
    static final int LARGE_ID = 1_000_000;

    private final Map<Integer, Integer> joinedAt = new HashMap<>();
    private final Set<Integer> changedWhileReady = new HashSet<>();
    private final Set<Integer> changedWhileReloading = new HashSet<>();
    private final Set<Integer> weakened = new HashSet<>();
    private final Map<Integer, Integer> attacksWhenFired = new HashMap<>();
    private final Set<Ship> everyPower = new HashSet<>();
    private boolean aPowerCameAgain;
    private int attacks;

    PirateCaptainEvents(Input input) {
        super(input);
    }

    @Override
    void join(Ship ship) {
        if (hour > 1) {
            joinedAt.put(ship.id(), hour);
        }
        everyPower.add(ship);
        super.join(ship);
    }

    @Override
    void change(Ship old, int power) {
        (isReady(old) ? changedWhileReady : changedWhileReloading).add(old.id());
        if (isReady(old) && power < old.power()) {
            weakened.add(old.id());
        }
        aPowerCameAgain |= !everyPower.add(old.withPower(power));
        super.change(old, power);
    }

    @Override
    List<Ship> firing() {
        attacks++;
        List<Ship> ready = readyInOrder();
        List<Ship> firing = super.firing();
        noticeTheOrder(ready, firing);
        fleet.values().stream().filter(ship -> !isReady(ship)).forEach(this::noticeReloading);
        eventIf(!changedWhileReloading.isEmpty(), "change-keeps-reloading");
        firing.forEach(this::noticeFiring);
        eventIf(!changedWhileReady.isEmpty(), "change-at-once");
        eventIf(!weakened.isEmpty(), "change-lowers");
        eventIf(aPowerCameAgain, "power-again");
        eventIf(fleet.keySet().stream().anyMatch(id -> id > LARGE_ID), "large-id");
        return firing;
    }

    private void noticeTheOrder(List<Ship> ready, List<Ship> firing) {
        for (int place = 1; place < ready.size() && place <= Ship.MOST_FIRING; place++) {
            event(ready.get(place - 1).power() == ready.get(place).power() ? "tie-id" : "strongest-first");
            eventIf(
                    place < firing.size()
                            && ready.get(place - 1).id() > ready.get(place).id(),
                    "printed-in-order");
        }
        eventIf(ready.size() > Ship.MOST_FIRING, "only-five");
        eventIf(!ready.isEmpty() && ready.size() < Ship.MOST_FIRING, "fewer-than-five");
        eventIf(ready.isEmpty(), "none-ready");
    }

    private void noticeReloading(Ship ship) {
        event("reloading");
        eventIf(readyAt(ship) == hour + 1, "one-hour-short");
    }

    private void noticeFiring(Ship ship) {
        Integer joined = joinedAt.get(ship.id());
        eventIf(joined != null && hour < joined + ship.reload(), "joins-ready");
        Integer lastAttack = attacksWhenFired.put(ship.id(), attacks);
        if (lastAttack != null) {
            event("fires-again");
            eventIf(readyAt(ship) == hour, "back-on-the-hour");
            eventIf(attacks - lastAttack < ship.reload(), "every-command-an-hour");
        }
        eventIf(changedWhileReloading.remove(ship.id()), "back-with-new-power");
    }
}
