package gichul.picture;

import java.util.List;
import java.util.stream.IntStream;

/** Deals things into rows of even length, so that four never stand as three and one. */
public final class Rows {
    private Rows() {}

    public static <T> List<List<T>> of(List<T> items, int mostAbreast) {
        int rows = (items.size() + mostAbreast - 1) / mostAbreast;
        return IntStream.range(0, rows)
                .mapToObj(row -> items.subList(items.size() * row / rows, items.size() * (row + 1) / rows))
                .toList();
    }
}
