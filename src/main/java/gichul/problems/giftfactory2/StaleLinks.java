package gichul.problems.giftfactory2;

import gichul.description.Command;
import gichul.description.Input;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A program with linked lists that forgets one assignment, so that a question reads an old value. What a later move
 * does with that value depends on how the program is written, so the output is then undefined.
 */
final class StaleLinks extends GiftFactory2 {
    /** IN_FRONT and BEHIND are a gift's links, and BACK is a belt's link to its last gift. */
    enum Link {
        IN_FRONT,
        BEHIND,
        BACK
    }

    enum Change {
        SET,
        CLEARED,
        REPLACED
    }

    private record Slot(Link link, int owner) {}

    private final Link forgottenLink;
    private final Change forgottenChange;
    private final Set<String> codes;
    private final Map<Slot, Integer> stale = new HashMap<>();
    private final Set<Integer> spoiltBelts = new HashSet<>();

    /** The program forgets this change of this link in the commands with these codes. */
    StaleLinks(Input input, Link link, Change change, Set<String> codes) {
        super(input);
        forgottenLink = link;
        forgottenChange = change;
        this.codes = codes;
    }

    @Override
    protected void obey(Command command) {
        if (!GiftFactory2Cases.isAMove(command)) {
            super.obey(command);
            return;
        }
        List<Integer> both = List.of(command.number("src"), command.number("dst"));
        if (both.stream().anyMatch(spoiltBelts::contains)) {
            throw new IndexOutOfBoundsException("a stale link may lead anywhere");
        }
        Map<Slot, Integer> before = linksOn(both);
        super.obey(command);
        if (codes.contains(command.code())) {
            linksOn(both).forEach((slot, now) -> {
                int old = before.getOrDefault(slot, now);
                Change change = old == NONE ? Change.SET : now == NONE ? Change.CLEARED : Change.REPLACED;
                if (old != now && change == forgottenChange) {
                    stale.put(slot, old);
                    spoiltBelts.addAll(both);
                }
            });
        }
    }

    /** Returns the right values of the forgotten link on these belts. */
    private Map<Slot, Integer> linksOn(List<Integer> someBelts) {
        Map<Slot, Integer> links = new HashMap<>();
        for (int belt : someBelts) {
            List<Integer> gifts = on(belt);
            if (forgottenLink == Link.BACK) {
                links.put(new Slot(Link.BACK, belt), super.backOf(belt));
                continue;
            }
            for (int place = 0; place < gifts.size(); place++) {
                int neighbour = at(gifts, forgottenLink == Link.BEHIND ? place + 1 : place - 1);
                links.put(new Slot(forgottenLink, gifts.get(place)), neighbour);
            }
        }
        return links;
    }

    @Override
    int inFrontOf(int gift) {
        return stale.getOrDefault(new Slot(Link.IN_FRONT, gift), super.inFrontOf(gift));
    }

    @Override
    int behind(int gift) {
        return stale.getOrDefault(new Slot(Link.BEHIND, gift), super.behind(gift));
    }

    @Override
    int backOf(int belt) {
        return stale.getOrDefault(new Slot(Link.BACK, belt), super.backOf(belt));
    }
}
