package gichul.kit.cases;

import gichul.contract.Chance;
import gichul.description.Field;
import gichul.input.Range;
import gichul.kit.cases.InputDraw.Values;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.LongSupplier;
import java.util.function.ToLongFunction;

/** Draws single values for an {@link InputDraw}, and holds the settings that say which. */
final class ValueDraw {
    static final int SMALL_VALUES = 10;
    private static final int FEW_VALUES = 3;

    final Chance chance;
    final Map<String, Range> chosen = new HashMap<>();
    int spread = 3;
    Values values = Values.ANY;
    OptionalInt percentFilled = OptionalInt.empty();

    ValueDraw(Chance chance) {
        this.chance = chance;
    }

    long size(Field field, ToLongFunction<String> names) {
        Range legal = field.range(names);
        // A count that the board's size limits, such as that of the sharks, follows from how full the board is to be.
        boolean onABoard = !field.max().names().isEmpty();
        Range wanted = onABoard && percentFilled.isPresent()
                ? new Range(
                        legal.max() * percentFilled.getAsInt() / 100, legal.max() * percentFilled.getAsInt() / 100 + 1)
                : new Range(legal.min(), legal.min() + (onABoard ? 2L * spread + 2 : spread));
        long size = between(within(chosen.getOrDefault(field.key(), wanted), legal));
        return field.hasRightParity(size) ? size : size - 1;
    }

    /** Little happens in fewer than a handful of commands, so their count grows faster than another size. */
    long countOfCommands(Field field, Range legal) {
        Range wanted = new Range(legal.min() + 1 + spread, legal.min() + 5 + 4L * spread);
        return between(within(chosen.getOrDefault(field.key(), wanted), legal));
    }

    LongSupplier source(Field field, Range legal, Values kind) {
        Range range = within(chosen.getOrDefault(field.key(), legal), legal);
        Values drawn =
                chosen.containsKey(field.key()) || (!field.isAmount() && kind == Values.SMALL) ? Values.ANY : kind;
        List<Long> few = chance.list(FEW_VALUES, () -> between(range));
        LongSupplier any = switch (drawn) {
            case ANY -> () -> between(range);
            case SMALL -> () -> between(within(new Range(range.min(), range.min() + SMALL_VALUES - 1), range));
            case FEW -> () -> chance.pick(few);
            case EXTREME ->
                () -> range.nearestTo(
                        chance.pick(List.of(range.min(), range.min() + 1, range.max() - 1, range.max(), range.max())));
        };
        return () -> field.withRightParity(any.getAsLong(), legal);
    }

    static Range within(Range wanted, Range legal) {
        return new Range(legal.nearestTo(wanted.min()), legal.nearestTo(wanted.max()));
    }

    /** A range such as 1..N-1 may be empty. Its value is then illegal, and the input is drawn again. */
    long between(Range range) {
        return chance.betweenLongs(range.min(), Math.max(range.min(), range.max()));
    }
}
