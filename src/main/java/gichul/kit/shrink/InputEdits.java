package gichul.kit.shrink;

import gichul.description.Block;
import gichul.description.Bound;
import gichul.description.Field;
import gichul.description.Input;
import gichul.description.Part;
import gichul.description.Rule;
import gichul.description.Table;
import gichul.input.Range;
import gichul.kit.lists.Lists;
import java.util.List;
import java.util.function.LongUnaryOperator;
import java.util.stream.IntStream;

/** Changes to an input that keep it in shape: sizes, coordinates and fixed cells follow along. */
public final class InputEdits {
    private static final Range NOTHING = new Range(0, -1);

    private InputEdits() {}

    /** Changes every value of a field. */
    public static Input changed(Input input, Field field, LongUnaryOperator change) {
        int part = input.description().partWith(field.key());
        List<Field> fields = input.description().parts().get(part).fields();
        Table table = input.table(part);
        int place = fields.indexOf(field);
        return input.with(
                part,
                table.map((row, column) -> column % fields.size() == place
                        ? change.applyAsLong(table.get(row, column))
                        : table.get(row, column)));
    }

    /**
     * Lowers a size by dropping a run of its indices: records of a list, or rows or columns of a board. What stood on a
     * dropped row goes with it, and what stood below moves up. A square board has one size for both, so its rows and
     * its columns are given apart. Returns the input itself if no well-formed one is left.
     */
    public static Input without(Input input, String size, Range rows, Range columns) {
        Input result = input.with(size, input.value(size) - rows.length());
        List<Part> parts = input.description().parts();
        for (int index = 0; index < parts.size(); index++) {
            result = parts.get(index).accept(new Cut(result, index, size, rows, columns));
        }
        return isInShape(result) ? withFixedCells(result) : input;
    }

    /** What dropping a run of a size's indices does to the part at {@code index}. */
    private record Cut(Input input, int index, String size, Range rows, Range columns) implements Part.Visitor<Input> {
        @Override
        public Input line(Part.Line line) {
            return withCoordinatesMoved(input, index, size, rows, columns);
        }

        @Override
        public Input records(Part.Records records) {
            return records.count().is(size)
                    ? input.with(index, cut(input.table(index), rows, NOTHING))
                    : withCoordinatesMoved(input, index, size, rows, columns);
        }

        @Override
        public Input cells(Part.Cells grid) {
            Range down = grid.rows().is(size) ? rows : NOTHING;
            Range across = grid.columns().is(size) ? columns : NOTHING;
            return input.with(index, cut(input.table(index), down, across));
        }

        @Override
        public Input repeat(Part.Repeat repeat) {
            if (!repeat.count().is(size)) {
                return input;
            }
            List<Input> kept = Lists.without(input.each(repeat.name()), (int) rows.min(), (int) rows.max() + 1);
            return input.with(index, new Block.Repeats(kept));
        }

        @Override
        public Input commands(Part.Commands stream) {
            return stream.count().is(size)
                    ? input.withCommands(Lists.without(input.commands(), (int) rows.min(), (int) rows.max() + 1))
                    : CommandEdits.withoutThings(input, size, rows);
        }
    }

    private static Table cut(Table table, Range rows, Range columns) {
        return Table.of(
                table.rows() - rows.length(),
                table.columns() - columns.length(),
                (row, column) -> table.get(
                        row < rows.min() ? row : row + rows.length(),
                        column < columns.min() ? column : column + columns.length()));
    }

    private static Input withCoordinatesMoved(Input input, int index, String size, Range rows, Range columns) {
        Part part = input.description().parts().get(index);
        Input result = input;
        for (int place = 0; place < part.fields().size(); place++) {
            Field field = part.fields().get(place);
            if (field.size().equals(size)) {
                Range run = field.role() == Field.Role.ROW ? rows : columns;
                long origin = field.min().value(input::value);
                Range dropped = new Range(run.min() + origin, run.max() + origin);
                if (part instanceof Part.Records records && records.count().isName()) {
                    result = withoutRecordsAt(result, index, place, dropped);
                }
                // A thing that must exist, such as the one robot, moves to the next row when its own is dropped.
                result = changed(
                        result, field, at -> at > dropped.max() ? at - run.length() : Math.min(at, dropped.min()));
            }
        }
        return result;
    }

    private static Input withoutRecordsAt(Input input, int index, int place, Range dropped) {
        Table records = input.table(index);
        int[] kept = IntStream.range(0, records.rows())
                .filter(record -> !dropped.contains(records.get(record, place)))
                .toArray();
        String count =
                ((Part.Records) input.description().parts().get(index)).count().left();
        return input.with(
                        index,
                        Table.of(kept.length, records.columns(), (row, column) -> records.get(kept[row], column)))
                .with(count, kept.length);
    }

    /** A size such as {@code N-1} may ask for another length than the edit has left. */
    private static boolean isInShape(Input input) {
        List<Part> parts = input.description().parts();
        return IntStream.range(0, parts.size()).allMatch(index -> {
            List<Bound> sizes = parts.get(index).sizes();
            if (sizes.isEmpty() || !(input.blocks().get(index) instanceof Table table)) {
                return true;
            }
            return table.rows() == sizes.get(0).value(input::value)
                    && (sizes.size() == 1
                            || (table.rows() > 0
                                    && table.columns() > 0
                                    && table.columns() == sizes.get(1).value(input::value)));
        });
    }

    /** Puts back the border or the diagonal that a rule asks for. */
    private static Input withFixedCells(Input input) {
        Input result = input;
        for (Rule rule : input.description().rules()) {
            if (rule instanceof Rule.Fixed fixed) {
                Table grid = result.table(fixed.part());
                result = result.with(
                        fixed.part(),
                        grid.map((row, column) ->
                                fixed.covers(grid, row, column) ? fixed.value() : grid.get(row, column)));
            }
        }
        return result;
    }
}
