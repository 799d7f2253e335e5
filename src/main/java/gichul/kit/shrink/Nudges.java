package gichul.kit.shrink;

import gichul.description.Field;
import gichul.description.Input;
import gichul.description.Table;
import gichul.input.Range;
import gichul.kit.lists.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.LongStream;

/** The inputs that differ from a described one in a single value. Each is made only when it is asked for. */
public final class Nudges {
    /** In a range this narrow, every other value is tried. */
    private static final int NARROW = 8;

    private static final int MAX_VALUES = 400;

    private Nudges() {}

    public static List<Supplier<Input>> of(Input input) {
        List<Supplier<Input>> nudges = new ArrayList<>();
        for (int index : Lists.indices(input.blocks().size())) {
            if (input.blocks().get(index) instanceof Table table && table.rows() * table.columns() <= MAX_VALUES) {
                List<Field> fields = input.description().parts().get(index).fields();
                for (int row : Lists.indices(table.rows())) {
                    for (int column : Lists.indices(table.columns())) {
                        Field field = fields.get(column % fields.size());
                        if (!input.description().isSize(field)) {
                            others(field.range(input::value), table, row, column)
                                    .forEach(other ->
                                            nudges.add(() -> input.with(index, table.with(row, column, other))));
                        }
                    }
                }
            }
        }
        input.description().commands().ifPresent(stream -> nudges.addAll(CommandMoves.nudged(input)));
        return nudges;
    }

    /** Returns the other values to try. They include those of the rows above and below, which make ties. */
    private static LongStream others(Range legal, Table table, int row, int column) {
        long value = table.get(row, column);
        LongStream near = legal.max() - legal.min() < NARROW
                ? LongStream.rangeClosed(legal.min(), legal.max())
                : LongStream.of(
                        value - 1,
                        value + 1,
                        2 * value,
                        legal.nearestTo(0),
                        table.get(Math.max(row - 1, 0), column),
                        table.get(Math.min(row + 1, table.rows() - 1), column));
        return near.filter(other -> other != value && legal.contains(other)).distinct();
    }
}
