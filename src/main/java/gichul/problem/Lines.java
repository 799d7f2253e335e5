package gichul.problem;

import gichul.grid.Grid;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Function;

/** Writes an instance the way an online judge does: single spaces, and a line break after every line. */
public final class Lines {
    private final StringBuilder text = new StringBuilder();

    public Lines line(Object... values) {
        return line(List.of(values));
    }

    public Lines line(List<?> values) {
        StringJoiner line = new StringJoiner(" ", "", "\n");
        values.forEach(value -> line.add(value.toString()));
        text.append(line);
        return this;
    }

    public <T> Lines grid(Grid<T> grid, Function<T, Integer> code) {
        for (int row = 0; row < grid.rows(); row++) {
            List<T> values = grid.values().subList(row * grid.columns(), (row + 1) * grid.columns());
            line(values.stream().map(code).toList());
        }
        return this;
    }

    @Override
    public String toString() {
        return text.toString();
    }
}
