package gichul.picture;

import java.util.List;
import java.util.stream.IntStream;

/** Splits things into rows of nearly equal length, so that four become two and two, and not three and one. */
public final class Rows {
    private Rows() {}

    public static <T> List<List<T>> of(List<T> items, int mostAbreast) {
        int rows = (items.size() + mostAbreast - 1) / mostAbreast;
        return IntStream.range(0, rows)
                .mapToObj(row -> items.subList(items.size() * row / rows, items.size() * (row + 1) / rows))
                .toList();
    }
}
