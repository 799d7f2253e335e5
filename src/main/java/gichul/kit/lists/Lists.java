package gichul.kit.lists;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Small changes to lists and numbers, from which the problems build their shrinking moves. */
public final class Lists {
    private Lists() {}

    public static <T> List<T> with(List<T> items, int index, T item) {
        List<T> changed = new ArrayList<>(items);
        changed.set(index, item);
        return changed;
    }

    public static <T> List<T> without(List<T> items, int from, int to) {
        List<T> rest = new ArrayList<>(items);
        rest.subList(from, to).clear();
        return rest;
    }

    /** Returns the list without each half, then without each quarter, and so on down to each single item. */
    public static <T> List<List<T>> shorter(List<T> items) {
        List<List<T>> shorter = new ArrayList<>();
        for (int run = Math.max(1, items.size() / 2); run > 0; run /= 2) {
            for (int from = 0; from + run <= items.size(); from += run) {
                shorter.add(without(items, from, from + run));
            }
        }
        return shorter;
    }

    /** Returns the list with one item replaced, for each item and each of its replacements. */
    public static <T> List<List<T>> eachReplaced(List<T> items, Function<T, List<T>> replacements) {
        List<List<T>> changed = new ArrayList<>();
        for (int index = 0; index < items.size(); index++) {
            for (T replacement : replacements.apply(items.get(index))) {
                changed.add(with(items, index, replacement));
            }
        }
        return changed;
    }

    /** Returns the list with each pair of neighbours swapped. */
    public static <T> List<List<T>> swapped(List<T> items) {
        return IntStream.range(1, items.size())
                .mapToObj(index -> with(with(items, index, items.get(index - 1)), index - 1, items.get(index)))
                .toList();
    }

    /**
     * Returns values below {@code value}: first {@code floor}, and then each halfway closer, up to {@code value - 1}.
     */
    public static List<Integer> lower(int value, int floor) {
        List<Integer> lower = new ArrayList<>();
        for (int drop = value - floor; drop > 0; drop /= 2) {
            lower.add(value - drop);
        }
        return lower;
    }

    /** Returns 0, 1, ... up to but not including {@code count}. */
    public static List<Integer> indices(int count) {
        return IntStream.range(0, count).boxed().toList();
    }

    /** Returns every list of this length whose items are taken from {@code choices}. */
    public static <T> Stream<List<T>> sequences(int length, List<T> choices) {
        return length == 0
                ? Stream.of(List.of())
                : sequences(length - 1, choices)
                        .flatMap(start -> choices.stream()
                                .map(last -> Stream.concat(start.stream(), Stream.of(last))
                                        .toList()));
    }

    /** Returns every order of the items. */
    public static <T> List<List<T>> orders(List<T> items) {
        if (items.size() <= 1) {
            return List.of(items);
        }
        List<List<T>> orders = new ArrayList<>();
        for (int first = 0; first < items.size(); first++) {
            for (List<T> rest : orders(without(items, first, first + 1))) {
                orders.add(Stream.concat(Stream.of(items.get(first)), rest.stream())
                        .toList());
            }
        }
        return orders;
    }

    /** An input may hold a million numbers, so each candidate is made only when it is looked at. */
    public static <T> List<T> onDemand(List<Supplier<T>> makers) {
        return new AbstractList<>() {
            @Override
            public T get(int index) {
                return makers.get(index).get();
            }

            @Override
            public int size() {
                return makers.size();
            }
        };
    }
}
