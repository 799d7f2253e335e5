package gichul.kit.shrink;

import gichul.description.Block;
import gichul.description.Description;
import gichul.description.Field;
import gichul.description.Input;
import gichul.description.Part;
import gichul.description.Rule;
import gichul.description.Table;
import gichul.grid.Grid;
import gichul.input.Range;
import gichul.kit.lists.Lists;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.function.LongUnaryOperator;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** The ways in which a described input gets smaller or is rearranged. A move makes its input only when it is asked. */
public final class InputMoves {
    /** A long list gets about this many runs of each length at most. More of it is tried once it has become shorter. */
    private static final int MAX_RUNS = 32;

    private static final int MAX_SINGLE_VALUES = 120;
    private static final int LOWEST_VALUES = 4;
    private static final int MAX_REARRANGED_VALUES = 150;
    /** Cases within an input are shrunk one by one only when so few are left. */
    private static final int FEW_REPEATS = 3;

    private static final int BOLDEST = 4;

    private final Input input;
    private final Description description;
    private final List<Supplier<Input>> moves = new ArrayList<>();

    private InputMoves(Input input) {
        this.input = input;
        description = input.description();
    }

    /** Returns the boldest first: fewer turns, smaller sizes, blank blocks, and then lower values. */
    public static List<Supplier<Input>> simpler(Input input) {
        InputMoves found = new InputMoves(input);
        found.fewerTurns();
        found.smallerSizes();
        found.withinRepeats(InputMoves::simpler);
        found.eachTable(found::blankBlocks);
        found.lowerFields();
        found.eachTable(found::lowerValues);
        return found.withThoseOfCommands(CommandMoves::simpler);
    }

    public static List<Supplier<Input>> rearranged(Input input) {
        InputMoves found = new InputMoves(input);
        found.withinRepeats(InputMoves::rearranged);
        found.eachTable(found::rearrange);
        return found.withThoseOfCommands(CommandMoves::rearranged);
    }

    /** Any move may break a promise of a stream, so each is mended. */
    private List<Supplier<Input>> withThoseOfCommands(Function<Input, List<Supplier<Input>>> ofCommands) {
        if (description.commands().isEmpty()) {
            return moves;
        }
        List<Supplier<Input>> all = new ArrayList<>(ofCommands.apply(input));
        // A smaller size may be as bold as the first few cuts of the commands.
        List<Supplier<Input>> bold = moves.subList(0, Math.min(moves.size(), BOLDEST));
        all.addAll(Math.min(all.size(), BOLDEST), bold);
        all.addAll(moves.subList(bold.size(), moves.size()));
        return all.stream()
                .<Supplier<Input>>map(move -> () -> CommandEdits.mended(move.get()))
                .toList();
    }

    /** One more turn is far more work to trace by hand than one more value. */
    public static long clutter(Input input) {
        long clutter = 0;
        for (int index = 0; index < input.blocks().size(); index++) {
            Part part = input.description().parts().get(index);
            if (input.blocks().get(index) instanceof Block.Repeats repeats) {
                clutter +=
                        repeats.inputs().stream().mapToLong(InputMoves::clutter).sum();
            } else if (input.blocks().get(index) instanceof Block.Commands) {
                clutter += CommandMoves.clutter(input);
            } else if (part.holdsSingleValues()) {
                clutter += part.fields().stream()
                        .filter(field -> field.role() == Field.Role.TURNS)
                        .mapToLong(field -> 1000 * input.value(field.key()))
                        .sum();
            } else {
                clutter += new InputMoves(input).notPlain(index).count();
            }
        }
        return clutter;
    }

    private void fewerTurns() {
        for (Field field : description.fields()) {
            if (field.role() == Field.Role.TURNS) {
                for (int turns :
                        Lists.lower(input.number(field.key()), (int) field.min().value(input::value))) {
                    moves.add(() -> input.with(field.key(), turns));
                }
            }
        }
    }

    private void smallerSizes() {
        Map<Supplier<Input>, Double> shareDropped = new LinkedHashMap<>();
        for (Field field : description.fields()) {
            if (!description.isSize(field) || description.isCountOfCommands(field)) {
                continue;
            }
            int size = input.number(field.key());
            boolean square = description.grids().stream()
                    .anyMatch(grid ->
                            grid.rows().is(field.key()) && grid.columns().is(field.key()));
            for (Range run : runs(size, size - (int) field.min().value(input::value), field)) {
                double share = (double) run.length() / size;
                shareDropped.put(() -> InputEdits.without(input, field.key(), run, run), share);
                if (square) {
                    Range opposite = new Range(size - 1 - run.max(), size - 1 - run.min());
                    shareDropped.put(() -> InputEdits.without(input, field.key(), run, opposite), share);
                }
            }
        }
        shareDropped.entrySet().stream()
                .sorted(Comparator.comparingDouble(move -> -move.getValue()))
                .forEach(move -> moves.add(move.getKey()));
    }

    private static List<Range> runs(int size, int longest, Field field) {
        return runs(size, longest).stream()
                .filter(run -> field.hasRightParity((long) size - run.length()))
                .toList();
    }

    /** Returns runs of indices whose lengths halve from {@code longest}. Those at the two ends are always among them. */
    static List<Range> runs(int size, int longest) {
        Set<Range> runs = new LinkedHashSet<>();
        for (int length = longest; length > 0; length = length == 3 ? 2 : length / 2) {
            runs.add(new Range(size - length, size - 1));
            int stride = Math.max(length <= 2 ? 1 : length, size / MAX_RUNS);
            for (int from = 0; from + length <= size; from += stride) {
                runs.add(new Range(from, from + length - 1));
            }
        }
        return List.copyOf(runs);
    }

    private void withinRepeats(Function<Input, List<Supplier<Input>>> inner) {
        description.repeat().ifPresent(part -> {
            List<Input> inputs = input.each(part.name());
            for (int index : Lists.indices(inputs.size() <= FEW_REPEATS ? inputs.size() : 0)) {
                for (Supplier<Input> move : inner.apply(inputs.get(index))) {
                    moves.add(() -> input.with(part.name(), new Block.Repeats(Lists.with(inputs, index, move.get()))));
                }
            }
        });
    }

    private void eachTable(IntConsumer addMoves) {
        for (int index = 0; index < input.blocks().size(); index++) {
            if (input.blocks().get(index) instanceof Table) {
                addMoves.accept(index);
            }
        }
    }

    private void blankBlocks(int index) {
        if (!(description.parts().get(index) instanceof Part.Cells grid)) {
            return;
        }
        Table table = input.table(index);
        long background = grid.cell().plainest(input::value);
        for (Range run : runs(table.rows(), table.rows())) {
            moves.add(() -> towards(index, (row, column) -> run.contains(row) ? background : table.get(row, column)));
        }
        for (Range run : runs(table.columns(), table.columns() / 2)) {
            moves.add(
                    () -> towards(index, (row, column) -> run.contains(column) ? background : table.get(row, column)));
        }
    }

    /** Values that must agree, such as two speeds, can only be lowered together. Coordinates shift to the origin. */
    private void lowerFields() {
        List<Field> amounts = description.fields().stream()
                .filter(field -> field.isAmount() && isFree(field))
                .toList();
        moves.add(() -> {
            Input halved = input;
            for (Field field : amounts) {
                halved = halved(halved, field);
            }
            return halved;
        });
        for (Field field : description.fields()) {
            if (amounts.contains(field)) {
                moves.add(() -> halved(input, field));
                moves.add(() -> changed(input, field, value -> field.plainest(input::value)));
            } else if (!field.size().isEmpty()) {
                moves.add(() -> changed(input, field, value -> value - 1));
            }
        }
    }

    private Input halved(Input from, Field field) {
        long plainest = field.plainest(input::value);
        return changed(from, field, value -> plainest + (value - plainest) / 2);
    }

    private Input changed(Input from, Field field, LongUnaryOperator change) {
        int part = description.partWith(field.key());
        return from.with(
                part,
                towards(part, InputEdits.changed(from, field, change).table(part)::get)
                        .table(part));
    }

    private void lowerValues(int index) {
        Table table = input.table(index);
        List<Field> fields = description.parts().get(index).fields();
        notPlain(index).limit(MAX_SINGLE_VALUES).forEach(at -> {
            int row = at / table.columns();
            int column = at % table.columns();
            long plainest = fields.get(column % fields.size()).plainest(input::value);
            long distance = table.get(row, column) - plainest;
            // A fault may depend on a remainder, so the few lowest values are tried before halving the way back up.
            LongStream.concat(
                            LongStream.range(0, Math.min(LOWEST_VALUES, Math.abs(distance)))
                                    .map(low -> low * Long.signum(distance)),
                            LongStream.iterate(distance / 2, step -> step != 0, step -> step / 2)
                                    .map(step -> distance - step))
                    .distinct()
                    .forEach(offset -> moves.add(() -> input.with(index, table.with(row, column, plainest + offset))));
        });
    }

    private void rearrange(int index) {
        Part part = description.parts().get(index);
        Table table = input.table(index);
        if (table.rows() * table.columns() > MAX_REARRANGED_VALUES) {
            return;
        }
        if (part instanceof Part.Cells) {
            Grid<Integer> grid = table.toGrid(value -> value);
            Stream.concat(GridEdits.symmetries(grid).stream().skip(1), GridEdits.swapped(grid).stream())
                    .filter(other -> other.rows() == grid.rows())
                    .forEach(other -> moves.add(() -> input.with(index, Table.of(other, value -> value))));
            return;
        }
        for (List<Integer> order : Lists.swapped(Lists.indices(table.rows()))) {
            moves.add(() -> input.with(index, table.map((row, column) -> table.get(order.get(row), column))));
        }
        for (int row : Lists.indices(table.rows())) {
            for (int column : Lists.indices(table.columns())) {
                Field field = part.fields().get(column);
                Range range = field.range(input::value);
                // A code may change to any other, but an amount or a coordinate only goes up by one.
                LongStream others = field.choices().isEmpty()
                        ? LongStream.of(table.get(row, column) + 1)
                        : LongStream.rangeClosed(range.min(), range.max());
                others.filter(other -> isFree(field) && other != table.get(row, column))
                        .forEach(other -> moves.add(() -> input.with(index, table.with(row, column, other))));
            }
        }
    }

    /** Returns the places, counted row by row, of the values that could be plainer. */
    private IntStream notPlain(int index) {
        Part part = description.parts().get(index);
        Table table = input.table(index);
        long[] plainest = part.fields().stream()
                .mapToLong(field -> field.plainest(input::value))
                .toArray();
        List<Boolean> free = part.fields().stream().map(this::isFree).toList();
        return IntStream.range(0, table.rows() * table.columns()).filter(at -> {
            int row = at / table.columns();
            int column = at % table.columns();
            int place = column % plainest.length;
            return free.get(place) && table.get(row, column) != plainest[place] && !isHeld(part, table, row, column);
        });
    }

    /** Returns the input with these values in a part, except where a rule holds a cell as it is. */
    private Input towards(int index, Table.Values wanted) {
        Part part = description.parts().get(index);
        Table table = input.table(index);
        return input.with(
                index,
                table.map((row, column) ->
                        isHeld(part, table, row, column) ? table.get(row, column) : wanted.at(row, column)));
    }

    private boolean isHeld(Part part, Table table, int row, int column) {
        for (Rule rule : description.rules()) {
            if (rule instanceof Rule.Count count
                    && count.part().equals(part.name())
                    && count.min().equals(count.max())
                    && count.values().contains(table.get(row, column))) {
                return true;
            }
        }
        return description.fixedValue(part, table, row, column).isPresent();
    }

    /** Sizes and turns have moves of their own. */
    private boolean isFree(Field field) {
        return !description.isSize(field) && field.role() != Field.Role.TURNS;
    }
}
