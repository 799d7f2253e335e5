package gichul.problems.gerrymandering;

import gichul.description.Input;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;

/** The right search, which also notices what the best plans are like. */
final class GerrymanderingEvents extends Gerrymandering {
    private final List<Plan> equallyGood = new ArrayList<>();
    private final Input input;
    private int smallestDifference = Integer.MAX_VALUE;

    GerrymanderingEvents(Input input) {
        super(input, Overlap.OWN_SIDE);
        this.input = input;
    }

    @Override
    List<Integer> totals(Plan plan) {
        List<Integer> totals = super.totals(plan);
        int difference = Collections.max(totals) - Collections.min(totals);
        if (difference < smallestDifference) {
            smallestDifference = difference;
            equallyGood.clear();
        }
        if (difference == smallestDifference) {
            equallyGood.add(plan);
        }
        return totals;
    }

    /** The events belong to the last step, whose picture has a best plan. */
    @Override
    protected Object run() {
        Object answer = super.run();
        eventIf(always(plan -> plan.x() == 1), "top-edge");
        eventIf(always(plan -> plan.y() - plan.d1() == 1), "left-edge");
        eventIf(always(plan -> plan.y() + plan.d2() == side), "right-edge");
        eventIf(always(plan -> plan.x() + plan.d1() + plan.d2() == side), "bottom-edge");
        eventIf(always(plan -> plan.d1() > plan.d2()), "longer-left");
        eventIf(always(plan -> plan.d1() < plan.d2()), "longer-right");
        eventIf(!answerWithThinInsidesOpen().equals(answer), "thin-inside");
        eventIf(always(plan -> Math.min(plan.d1(), plan.d2()) > 1), "wide-inside");
        eventIf(always(this::isMiddleAnExtreme), "middle-decides");
        return answer;
    }

    /**
     * Returns whether every best plan passes the test. If one does not, a program that misses such plans is still
     * right.
     */
    private boolean always(Predicate<Plan> holds) {
        return equallyGood.stream().allMatch(holds);
    }

    /**
     * If d1 or d2 is 1, the cells inside district 5 touch only at their corners, so a flood fill finds only the top
     * one. Returns the answer of a program with that fault.
     */
    private Object answerWithThinInsidesOpen() {
        Gerrymandering other = new Gerrymandering(input, Overlap.OWN_SIDE) {
            @Override
            boolean isInMiddle(Plan plan, int r, int c) {
                boolean leftOut = Math.min(plan.d1(), plan.d2()) == 1 && r > plan.x() + 1 && plan.depth(r, c) > 0;
                return !leftOut && super.isInMiddle(plan, r, c);
            }
        };
        return other.run();
    }

    private boolean isMiddleAnExtreme(Plan plan) {
        List<Integer> totals = super.totals(plan);
        int middle = totals.get(MIDDLE - 1);
        return middle == Collections.max(totals) || middle == Collections.min(totals);
    }
}
