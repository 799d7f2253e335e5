package gichul.problems.giftfactory;

import static gichul.problems.giftfactory.GiftFactory.NONE;

import gichul.description.Command;
import gichul.kit.stream.StreamSolver;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * Solves Santa's Gift Factory with each belt as a ring, in which the front box follows the back one. Sending a box to the
 * back and looking one up then only change which box is the front. A box is known by its place in the first command.
 */
final class BoxRings implements StreamSolver {
    private final Map<Integer, Integer> boxById = new HashMap<>();
    private List<Box> boxes = List.of();
    private int[] inFront = {};
    private int[] behind = {};

    // Belts count from 0 here.
    private int[] front = {};

    /** For a broken belt, the belt that took its boxes. For a working belt, the belt itself. */
    private int[] heir = {};

    @Override
    public void obey(Command command, Consumer<Object> output) {
        switch (command.code()) {
            case "100" -> setUp(Box.allOf(command), command.number("m"));
            case "200" -> output.accept(unload(command.number("w")));
            case "300" -> output.accept(remove(command.number("id")));
            case "400" -> output.accept(lookUp(command.number("id")));
            default -> output.accept(breakDown(command.number("belt") - 1));
        }
    }

    private void setUp(List<Box> all, int belts) {
        boxes = all;
        inFront = new int[all.size()];
        behind = new int[all.size()];
        front = new int[belts];
        Arrays.fill(front, NONE);
        heir = new int[belts];
        Arrays.setAll(heir, belt -> belt);
        for (int box = 0; box < all.size(); box++) {
            boxById.put(all.get(box).id(), box);
            link(box, box);
            append(beltOf(box), box);
        }
    }

    private void link(int box, int follower) {
        behind[box] = follower;
        inFront[follower] = box;
    }

    /** Puts the whole ring that starts with this box behind a belt's boxes. */
    private void append(int belt, int first) {
        if (front[belt] == NONE) {
            front[belt] = first;
        } else {
            int last = inFront[first];
            link(inFront[front[belt]], first);
            link(last, front[belt]);
        }
    }

    private int beltOf(int box) {
        int belt = box / (boxes.size() / heir.length);
        while (heir[belt] != belt) {
            belt = heir[belt];
        }
        return belt;
    }

    private long unload(int limit) {
        long total = 0;
        for (int belt = 0; belt < front.length; belt++) {
            int box = front[belt];
            if (box != NONE && boxes.get(box).weight() <= limit) {
                total += boxes.get(box).weight();
                remove(boxes.get(box).id());
            } else if (box != NONE) {
                front[belt] = behind[box];
            }
        }
        return total;
    }

    private int remove(int id) {
        Integer box = boxById.remove(id);
        if (box == null) {
            return NONE;
        }
        int belt = beltOf(box);
        if (front[belt] == box) {
            front[belt] = behind[box] == box ? NONE : behind[box];
        }
        link(inFront[box], behind[box]);
        return id;
    }

    private int lookUp(int id) {
        Integer box = boxById.get(id);
        if (box == null) {
            return NONE;
        }
        front[beltOf(box)] = box;
        return beltOf(box) + 1;
    }

    private int breakDown(int belt) {
        if (heir[belt] != belt) {
            return NONE;
        }
        heir[belt] = nextWorking(belt);
        if (front[belt] != NONE) {
            append(heir[belt], front[belt]);
            front[belt] = NONE;
        }
        return belt + 1;
    }

    private int nextWorking(int belt) {
        int next = (belt + 1) % heir.length;
        while (heir[next] != next) {
            next = (next + 1) % heir.length;
        }
        return next;
    }

    /** Takes a belt's number in the input. */
    boolean isTheOnlyWorking(int belt) {
        return nextWorking(belt - 1) == belt - 1;
    }
}
