package gichul.kit.shrink;

import gichul.contract.ScaledDown;
import gichul.description.Block;
import gichul.description.Description;
import gichul.description.Field;
import gichul.description.Input;
import gichul.description.Part;
import gichul.description.Rule;
import gichul.description.Table;
import gichul.input.Range;
import gichul.text.Message;
import gichul.text.Texts;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Makes a described input smaller in proportion, so that it keeps its character, and says how large an input is. */
public final class InputScaling {
    private static final Texts TEXTS = new Texts("kit/messages");
    private static final int MAX_SUMMARY_VALUES = 6;

    private InputScaling() {}

    /** Scales the turns where they outnumber the values, or else the sizes, or in an input without those its largest number. */
    public static Optional<ScaledDown<Input>> scaledDown(Input input, double share) {
        Optional<Part.Repeat> repeat = input.description().repeat();
        if (repeat.isPresent()) {
            return eachScaledDown(input, repeat.get().name(), share);
        }
        Description description = input.description();
        if (description.commands().isPresent()) {
            return StreamScaling.scaledDown(input, share);
        }
        boolean hasSizes = description.singleValues().stream().anyMatch(description::isSize);
        return description.singleValues().stream()
                .filter(field -> field.role() == Field.Role.TURNS
                        ? input.value(field.key()) > values(input)
                        : field.isAmount() && !hasSizes)
                .max(Comparator.comparingLong(field -> input.value(field.key())))
                .map(field -> withLower(input, field, share))
                .or(() -> Optional.of(withSmallerSizes(input, share)))
                .filter(smaller -> smaller.share() > 0 && smaller.share() < 1);
    }

    /** Returns its first few single values by their names, such as "N = 50, M = 5". */
    public static Optional<Message> summaryOf(Input input) {
        if (input.description().commands().isPresent()) {
            return Optional.of(StreamScaling.summaryOf(input));
        }
        return Optional.of(input.description().singleValues().stream()
                        .filter(Field::isAmount)
                        .limit(MAX_SUMMARY_VALUES)
                        .map(field -> field.key() + " = " + input.value(field.key()))
                        .collect(Collectors.joining(", ")))
                .filter(values -> !values.isEmpty())
                .map(values -> TEXTS.message("scaled.summary", values));
    }

    /** The number of cases stays, since the time always grows with it in the same way. */
    private static Optional<ScaledDown<Input>> eachScaledDown(Input input, String name, double share) {
        List<Input> cases = input.each(name);
        Block smaller = new Block.Repeats(cases.stream()
                .map(one -> scaledDown(one, share).map(ScaledDown::instance).orElse(one))
                .toList());
        return cases.stream()
                .max(Comparator.comparingLong(InputScaling::values))
                .flatMap(largest -> scaledDown(largest, share))
                .map(largest -> new ScaledDown<>(input.with(name, smaller), largest.share(), largest.unit()));
    }

    private static ScaledDown<Input> withLower(Input input, Field field, double share) {
        long lower = lowered(input, field, input.value(field.key()) * share);
        return new ScaledDown<>(
                withinRanges(input.with(field.key(), lower)),
                (double) lower / input.value(field.key()),
                TEXTS.message(field.role() == Field.Role.TURNS ? "scaled.turns" : "scaled.value", field.key()));
    }

    private static ScaledDown<Input> withSmallerSizes(Input input, double share) {
        Description description = input.description();
        Input result = input;
        for (Field field : description.singleValues()) {
            if (description.isSize(field)) {
                double factor = isASide(description, field) ? Math.sqrt(share) : share;
                long wanted = lowered(result, field, input.value(field.key()) * factor);
                Range dropped = new Range(wanted, result.value(field.key()) - 1);
                result = dropped.min() > dropped.max()
                        ? result
                        : InputEdits.without(result, field.key(), dropped, dropped);
            }
        }
        boolean isABoard = description.singleValues().stream().anyMatch(field -> isASide(description, field));
        return new ScaledDown<>(
                withinRanges(withCountedCells(input, result)),
                (double) values(result) / values(input),
                TEXTS.message(isABoard && !description.grids().isEmpty() ? "scaled.cells" : "scaled.input"));
    }

    private static boolean isASide(Description description, Field size) {
        return description.fields().stream().anyMatch(field -> field.size().equals(size.key()))
                || description.grids().stream()
                        .anyMatch(grid -> grid.rows().isName()
                                && grid.columns().isName()
                                && (grid.rows().is(size.key()) || grid.columns().is(size.key())));
    }

    private static long lowered(Input input, Field field, double wanted) {
        long value = Math.max(field.min().value(input::value), Math.round(wanted));
        return field.hasRightParity(value) ? value : value + 1;
    }

    /** The few special cells, such as the start or the ten viruses, are put back if they were cut off. */
    private static Input withCountedCells(Input whole, Input cut) {
        Input result = cut;
        for (Rule rule : cut.description().rules()) {
            if (rule instanceof Rule.Count count && count.max().names().isEmpty()) {
                int lost = whole.table(count.part()).count(count.values())
                        - result.table(count.part()).count(count.values());
                result = withMore(result, count, lost);
            }
        }
        return result;
    }

    private static Input withMore(Input input, Rule.Count count, int more) {
        Description description = input.description();
        Part part = description.parts().get(description.partNamed(count.part()));
        Table grid = input.table(count.part());
        long plain = part.fields().get(0).plainest(input::value);
        int columns = grid.columns();
        int[] free = IntStream.range(0, grid.rows() * columns)
                .filter(at -> grid.get(at / columns, at % columns) == plain
                        && description
                                .fixedValue(part, grid, at / columns, at % columns)
                                .isEmpty())
                .toArray();
        int added = Math.min(more, free.length);
        Table filled = grid;
        for (int index = 1; index <= added; index++) {
            int at = free[(int) ((long) index * free.length / added) - 1];
            filled = filled.with(at / columns, at % columns, count.values().min());
        }
        return input.with(count.part(), filled);
    }

    /**
     * Brings values back into ranges such as 1..N, which shrank with N. A single value becomes the nearest legal one,
     * and the values of a list wrap round.
     */
    private static Input withinRanges(Input input) {
        Input result = input;
        for (Part part : input.description().parts()) {
            for (Field field : part.fields()) {
                if (field.isAmount()
                        && !field.max().names().isEmpty()
                        && !input.description().isSize(field)) {
                    Range range = field.range(result::value);
                    long width = Math.max(1, range.max() - range.min() + 1);
                    result = InputEdits.changed(
                            result,
                            field,
                            value -> part.holdsSingleValues()
                                    ? range.nearestTo(value)
                                    : range.min() + Math.floorMod(value - range.min(), width));
                }
            }
        }
        return result;
    }

    private static long values(Input input) {
        return input.blocks().stream()
                .mapToLong(block -> block instanceof Table table
                        ? (long) table.rows() * table.columns()
                        : block instanceof Block.Commands stream
                                ? stream.commands().size()
                                : 0)
                .sum();
    }
}
