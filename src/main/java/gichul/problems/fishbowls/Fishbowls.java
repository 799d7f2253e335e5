package gichul.problems.fishbowls;

import gichul.description.Input;
import gichul.kit.Phrase;
import gichul.kit.Simulation;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Each round the bowls are stacked in two ways, and neighbours share their fish. O(rounds x N). */
class Fishbowls extends Simulation {
    final int allowedGap;
    /** The columns of bowls from left to right, each from the floor up. */
    List<List<Integer>> stacks = new ArrayList<>();
    /** Whether the latest phase moved bowls, and not fish. */
    boolean rearranged;

    /** A bowl's place, with level 0 on the floor. */
    record Place(int stack, int level) {}

    /** Two bowls that share a side. */
    record Pair(Place one, Place other) {}

    Fishbowls(Input input) {
        allowedGap = input.number("K");
        for (int[] bowl : input.array("fish")) {
            stacks.add(new ArrayList<>(List.of(bowl[0])));
        }
    }

    @Override
    protected Object run() {
        int rounds = 0;
        while (gap() > allowedGap) {
            nextTurn();
            rounds++;
            int fewest = Collections.min(row());
            feed(fewest);
            rearranged = false;
            phase("feed", fewest);
            rollUp();
            balanceAndFlatten();
            fold();
            fold();
            balanceAndFlatten();
        }
        return rounds;
    }

    final int gap() {
        List<Integer> row = row();
        return Collections.max(row) - Collections.min(row);
    }

    void feed(int fewest) {
        for (List<Integer> stack : stacks) {
            if (stack.get(0) == fewest) {
                stack.set(0, fewest + 1);
            }
        }
    }

    /**
     * The pile turns a quarter clockwise onto the bowls to its right. Its last column becomes its lowest row, and its
     * height becomes its width.
     */
    private void rollUp() {
        int width = 1;
        while (fits(height(), stacks.size() - width)) {
            int height = height();
            eventIf(width > 1, "wide-pile");
            eventIf(height == stacks.size() - width, "just-fits");
            for (List<Integer> stack : lift(width)) {
                for (int level = 0; level < height; level++) {
                    stacks.get(level).add(stack.get(level));
                }
            }
            width = height;
            int tail = stacks.size() - width;
            phase("roll", fits(height(), tail) ? Phrase.NONE : Phrase.of("last-roll", height(), tail));
        }
    }

    boolean fits(int height, int tail) {
        return height <= tail;
    }

    private void fold() {
        List<List<Integer>> half = lift(stacks.size() / 2);
        for (int stack = 0; stack < half.size(); stack++) {
            turnOver(half.get(stack));
            stacks.get(stack).addAll(half.get(stack));
        }
        phase("fold");
    }

    void turnOver(List<Integer> stack) {
        Collections.reverse(stack);
    }

    /** Takes {@code count} columns from the left, and returns them from right to left. */
    private List<List<Integer>> lift(int count) {
        List<List<Integer>> lifted = new ArrayList<>(stacks.subList(0, count));
        stacks.subList(0, count).clear();
        Collections.reverse(lifted);
        rearranged = true;
        return lifted;
    }

    private void balanceAndFlatten() {
        balance();
        rearranged = false;
        phase("balance");
        List<Integer> row = flattened();
        stacks = new ArrayList<>();
        row.forEach(fish -> stacks.add(new ArrayList<>(List.of(fish))));
        rearranged = true;
        phase("flatten", gap());
    }

    /** All the fish move at once, so every share is worked out before any is passed. */
    void balance() {
        List<Pair> pairs = pairs();
        List<Integer> shares = new ArrayList<>();
        pairs.forEach(pair -> shares.add(share(pair)));
        for (int index = 0; index < pairs.size(); index++) {
            pass(pairs.get(index), shares.get(index));
        }
    }

    /** Returns each pair once. No column is taller than the one to its left. */
    List<Pair> pairs() {
        List<Pair> pairs = new ArrayList<>();
        for (int stack = 0; stack < stacks.size(); stack++) {
            for (int level = 0; level < stacks.get(stack).size(); level++) {
                if (stack > 0) {
                    pairs.add(new Pair(new Place(stack - 1, level), new Place(stack, level)));
                }
                if (level > 0) {
                    pairs.add(new Pair(new Place(stack, level), new Place(stack, level - 1)));
                }
            }
        }
        return pairs;
    }

    /** Returns how many fish the first bowl gives to the second. It is negative if the first bowl receives. */
    int share(Pair pair) {
        return (fishAt(pair.one()) - fishAt(pair.other())) / 5;
    }

    final void pass(Pair pair, int share) {
        stacks.get(pair.one().stack()).set(pair.one().level(), fishAt(pair.one()) - share);
        stacks.get(pair.other().stack()).set(pair.other().level(), fishAt(pair.other()) + share);
    }

    List<Integer> flattened() {
        return row();
    }

    private List<Integer> row() {
        List<Integer> row = new ArrayList<>();
        stacks.forEach(row::addAll);
        return row;
    }

    final int fishAt(Place place) {
        return stacks.get(place.stack()).get(place.level());
    }

    final int height() {
        return stacks.get(0).size();
    }
}
