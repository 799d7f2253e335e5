package gichul.kit.shrink;

import gichul.description.Command;
import gichul.description.CommandShape.Place;
import gichul.description.Description;
import gichul.description.Field;
import gichul.description.Input;
import gichul.description.Part;
import gichul.description.Table;
import gichul.input.Range;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Lowers the sizes that a stream sets up, above its commands or in the first of them. Each keeps its first things. */
final class SetUpScaling {
    private record Size(Field field, long value, boolean isOnALine) {}

    private SetUpScaling() {}

    /**
     * Lowers the large sizes by the same share as the commands were thinned, and returns nothing if there are none. A
     * small size, such as ten belts, stays as it is. If it divided a large size, it also divides the lowered one.
     */
    static Optional<Input> scaledDown(Input whole, Input thinned) {
        double share = (double) thinned.commands().size() / whole.commands().size();
        double large = Math.sqrt(whole.commands().size());
        List<Size> sizes = sizesOf(thinned);
        Optional<Input> result = Optional.empty();
        for (Size size : sizes) {
            long step = sizes.stream()
                    .mapToLong(Size::value)
                    .filter(small -> small > 0 && small <= large && size.value() % small == 0)
                    .max()
                    .orElse(1);
            long least =
                    size.field().min().names().isEmpty() ? size.field().min().value(name -> 0) : 1;
            long kept = step * (long) Math.ceil(Math.max((double) least, size.value() * share) / step);
            if (size.value() > large && kept < size.value()) {
                result = Optional.of(withOnly(result.orElse(thinned), size, kept));
            }
        }
        return result;
    }

    /** A board would lose its cells by the square of the share, so an input that has one keeps its sizes. */
    private static List<Size> sizesOf(Input input) {
        Description description = input.description();
        List<Size> sizes = new ArrayList<>();
        if (!description.grids().isEmpty()) {
            return sizes;
        }
        description.singleValues().stream()
                .filter(field -> description.isSize(field) && !description.isCountOfCommands(field))
                .forEach(field -> sizes.add(new Size(field, input.value(field.key()), true)));
        firstOf(input)
                .ifPresent(first -> first.forEachNumber((field, value) -> {
                    if (description.isSize(field)) {
                        sizes.add(new Size(field, value, false));
                    }
                }));
        return sizes;
    }

    private static Optional<Command> firstOf(Input input) {
        return input.commands().stream()
                .findFirst()
                .filter(first -> first.shape().place() == Place.FIRST);
    }

    /** A value that named a dropped thing wraps round to a thing that stays, so that no command is lost. */
    private static Input withOnly(Input input, Size size, long kept) {
        String key = size.field().key();
        Map<String, Map<Long, Long>> heirs = heirsOfIds(input, key, (int) kept);
        Command.Change wrapped = (field, value) -> {
            if (field.size().equals(key)
                    || (field.isAmount()
                            && field.max().is(key)
                            && !input.description().isSize(field))) {
                long place = CommandEdits.placeOf(value, field);
                return place < kept ? value : value - place + place % kept;
            }
            return heirs.getOrDefault(field.kin(), Map.of()).getOrDefault(value, value);
        };
        Input renamed = input.withCommands(
                input.commands().stream().map(command -> command.map(wrapped)).toList());
        Range dropped = new Range(kept, size.value() - 1);
        return size.isOnALine()
                ? InputEdits.without(renamed, key, dropped, dropped)
                : CommandEdits.withoutThings(renamed, key, dropped);
    }

    /** For the ids that the first command lists, says which id takes the place of each dropped one. */
    private static Map<String, Map<Long, Long>> heirsOfIds(Input input, String size, int kept) {
        Map<String, Map<Long, Long>> heirs = new HashMap<>();
        List<Object> values = firstOf(input).map(Command::values).orElse(List.of());
        for (int index = 0; index < values.size(); index++) {
            Part item = input.commands().get(0).shape().items().get(index);
            if (values.get(index) instanceof Table list && item.sizes().get(0).is(size)) {
                for (int column = 0; column < list.columns(); column++) {
                    Field field = item.fields().get(column);
                    for (int row = kept; field.role() == Field.Role.NEW && row < list.rows(); row++) {
                        heirs.computeIfAbsent(field.kin(), unseen -> new HashMap<>())
                                .put(list.get(row, column), list.get(row % kept, column));
                    }
                }
            }
        }
        return heirs;
    }
}
