package gichul.problems.streetlights;

import gichul.description.Command;
import gichul.kit.stream.StreamSolver;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.function.Consumer;

/**
 * Solves Street Lights with a linked list of the lamps and a heap of the gaps. A gap that is gone stays in the heap
 * until it comes to the top.
 */
final class GapHeap implements StreamSolver {
    /** The number of a dummy lamp, which comes before the leftmost and after the rightmost, so the list is a ring. */
    private static final int ENDS = 0;

    private static final class Link {
        final Lamp lamp;
        int before;
        int after;
        boolean stands = true;

        Link(Lamp lamp) {
            this.lamp = lamp;
        }
    }

    private final List<Link> links = new ArrayList<>(List.of(new Link(new Lamp(ENDS, 0))));
    private final PriorityQueue<Gap> gaps =
            new PriorityQueue<>(Comparator.comparingInt(Gap::width).reversed().thenComparingInt(Gap::start));
    private int length;
    private int standing;

    @Override
    public void obey(Command command, Consumer<Object> output) {
        switch (command.code()) {
            case "100" -> {
                length = command.number("N");
                for (int place : command.numbers("x")) {
                    insert(place, newest(), ENDS);
                }
            }
            case "200" -> {
                Gap gap = widest();
                gaps.remove();
                insert(gap.middle(), gap.left().number(), gap.right().number());
            }
            case "300" -> remove(links.get(command.number("D")));
            default -> {
                int toAnEnd =
                        Math.max(leftmost().place() - 1, length - rightmost().place());
                output.accept(Math.max(2 * toAnEnd, widest().width()));
            }
        }
    }

    private void insert(int place, int before, int after) {
        int number = links.size();
        links.add(new Link(new Lamp(number, place)));
        standing++;
        join(before, number);
        join(number, after);
    }

    private void remove(Link link) {
        link.stands = false;
        standing--;
        join(link.before, link.after);
    }

    private void join(int left, int right) {
        links.get(left).after = right;
        links.get(right).before = left;
        if (left != ENDS && right != ENDS) {
            gaps.add(new Gap(links.get(left).lamp, links.get(right).lamp));
        }
    }

    /** A gap that is split leaves the heap at once, so an entry is stale only if one of its lamps is gone. */
    Gap widest() {
        while (!stands(gaps.element().left().number())
                || !stands(gaps.element().right().number())) {
            gaps.remove();
        }
        return gaps.element();
    }

    Lamp leftmost() {
        return links.get(links.get(ENDS).after).lamp;
    }

    Lamp rightmost() {
        return links.get(links.get(ENDS).before).lamp;
    }

    boolean stands(int number) {
        return number <= newest() && links.get(number).stands;
    }

    int newest() {
        return links.size() - 1;
    }

    int standing() {
        return standing;
    }
}
