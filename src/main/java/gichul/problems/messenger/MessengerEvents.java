package gichul.problems.messenger;

import gichul.description.Input;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** The same run, which also notices when each rule of the task applies. */
final class MessengerEvents extends Messenger {
    /** A balanced tree of 100,000 rooms is less deep than this. */
    private static final int LONG_WAY = 18;

    private final Set<Integer> moved = new HashSet<>();

    /** The rooms below which something has changed. */
    private final Set<Integer> aboveAChange = new HashSet<>();

    MessengerEvents(Input input) {
        super(input);
    }

    @Override
    void setUp(int[] parents, int[] powers) {
        super.setUp(parents, powers);
        eventIf(IntStream.rangeClosed(1, rooms).anyMatch(room -> parent[room] > room), "parent-later");
        eventIf(Arrays.stream(powers).anyMatch(one -> one > Rooms.MAX_DEPTH), "large-power");
    }

    @Override
    void flip(int room) {
        if (parent[room] != 0) {
            eventIf(isOff[room], "on-again");
            eventIf(isBelowOneThatIsOff(room), "flip-below-off");
            eventIf(aboveAChange.contains(room), "flip-above-change");
        }
        noticeChange(room);
        super.flip(room);
    }

    @Override
    void setPower(int room, int value) {
        eventIf(value > Rooms.MAX_DEPTH, "large-power");
        if (parent[room] != 0) {
            eventIf(value != power[room], "new-power");
            eventIf(value != power[room] && isOff[room], "power-while-off");
            eventIf(value != power[room] && isBelowOneThatIsOff(room), "power-below-off");
        }
        noticeChange(room);
        super.setPower(room, value);
    }

    @Override
    void exchange(int one, int other) {
        if (parent[one] == parent[other]) {
            event("siblings");
        } else {
            event("exchange");
            for (int room : List.of(one, other)) {
                eventIf(!children.get(room).isEmpty(), "subtree-moves");
                eventIf(isOff[room], "exchange-while-off");
                eventIf(isBelowOneThatIsOff(room), "exchange-below-off");
                noticeChange(room);
            }
            moved.addAll(List.of(one, other));
        }
        super.exchange(one, other);
    }

    private void noticeChange(int room) {
        eventIf(moved.contains(room) || above(room).anyMatch(moved::contains), "change-after-exchange");
        above(room).forEach(aboveAChange::add);
    }

    private boolean isBelowOneThatIsOff(int room) {
        return above(room).anyMatch(ancestor -> isOff[ancestor]);
    }

    private IntStream above(int room) {
        return IntStream.iterate(parent[room], at -> at != 0, at -> parent[at]);
    }

    @Override
    void answer(int receiver) {
        eventIf(children.get(receiver).isEmpty(), "nobody-below");
        eventIf(children.get(receiver).stream().filter(child -> !isOff[child]).count() > 1, "two-children");
        eventIf(isOff[receiver] && count(receiver) > 0, "receiver-off");
        noticeBelow(receiver, 1, false, false);
        super.answer(receiver);
    }

    private void noticeBelow(int room, int steps, boolean pastOneThatIsOff, boolean pastAWeakOne) {
        for (int child : children.get(room)) {
            boolean isStrong = isStrongEnough(child, steps);
            if (pastOneThatIsOff) {
                eventIf(isStrong && !isOff[child], "blocked-between");
            } else if (isOff[child]) {
                eventIf(isStrong, "sender-off");
            } else if (isStrong) {
                eventIf(steps > 1, "from-afar");
                eventIf(steps >= LONG_WAY, "long-way");
                eventIf(power[child] == steps, "just-enough");
                eventIf(pastAWeakOne, "past-a-weak-room");
            } else {
                event("too-weak");
            }
            noticeBelow(child, steps + 1, pastOneThatIsOff || isOff[child], pastAWeakOne || !isStrong);
        }
    }
}
