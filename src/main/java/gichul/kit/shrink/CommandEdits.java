package gichul.kit.shrink;

import gichul.description.Command;
import gichul.description.CommandShape;
import gichul.description.Field;
import gichul.description.Input;
import gichul.description.Part;
import gichul.description.Promises;
import gichul.description.Table;
import gichul.input.Range;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.LongUnaryOperator;
import java.util.function.UnaryOperator;

/** Changes to a stream of commands, and the mending of what they break. */
public final class CommandEdits {
    private static final int MAX_HOPS = 100;

    private CommandEdits() {}

    /**
     * Drops every command that its description no longer allows, such as one on an id whose addition is gone, and corrects
     * the count. An amount that a smaller size has put out of its range is lowered instead.
     */
    public static Input mended(Input input) {
        Promises promises = new Promises(input);
        List<Command> kept = new ArrayList<>();
        for (int index = 0; index < input.commands().size(); index++) {
            Command command = input.commands().get(index).map((field, value) -> {
                boolean follows = field.isAmount() && !input.description().isSize(field);
                long fitted = follows ? promises.scope().range(field).nearestTo(value) : value;
                promises.scope().note(field, fitted);
                return fitted;
            });
            if (promises.brokenBy(command, index == input.commands().size() - 1).isEmpty()) {
                promises.keep(command);
                kept.add(command);
            } else if (command.shape().place() == CommandShape.Place.FIRST) {
                // The other commands mean nothing without it.
                break;
            }
        }
        return input.withCommands(kept);
    }

    /** Changes every number of one {@linkplain Field#kin kin}, in whichever command it stands. */
    public static Input changed(Input input, String kin, LongUnaryOperator change) {
        return input.withCommands(input.commands().stream()
                .map(command -> command.map((field, value) ->
                        field.kin().equals(kin) && !field.namesNothing(value) ? change.applyAsLong(value) : value))
                .toList());
    }

    /** Changes every word of one name. */
    public static Input renamed(Input input, String name, UnaryOperator<String> change) {
        return input.withCommands(input.commands().stream()
                .map(command -> wordIn(command, name)
                        .map(word -> command.with(name, change.apply(word)))
                        .orElse(command))
                .toList());
    }

    static Optional<String> wordIn(Command command, String name) {
        return command.shape().items().stream()
                .filter(item -> item.name().equals(name) && item.fields().get(0).role() == Field.Role.TEXT)
                .findFirst()
                .map(item -> command.word(name));
    }

    /**
     * Drops a run of the things that a size counts, which is given by their places from 0. Their entries in lists go, as do
     * the commands that name them, and the later things are renumbered. The caller lowers a size that stands on a line.
     */
    static Input withoutThings(Input input, String size, Range run) {
        List<Command> kept = new ArrayList<>();
        for (Command command : input.commands()) {
            Command changed = command;
            boolean namesOne = false;
            for (int index = 0; index < command.values().size(); index++) {
                Part item = command.shape().items().get(index);
                Field field = item.fields().get(0);
                Object value = command.values().get(index);
                if (value instanceof Table list) {
                    changed = changed.withItem(index, listWithout(list, item, size, run));
                } else if (value instanceof Long number && field.size().equals(size)) {
                    namesOne |= run.contains(placeOf(number, field));
                    changed = changed.withItem(index, renumbered(number, field, run));
                } else if (value instanceof Long number && field.key().equals(size)) {
                    changed = changed.withItem(index, number - run.length());
                }
            }
            if (!namesOne || command.shape().place() == CommandShape.Place.FIRST) {
                kept.add(changed);
            }
        }
        return input.withCommands(kept);
    }

    /** In a list of parents, the child of a dropped thing goes to that thing's own parent. */
    private static Table listWithout(Table list, Part item, String size, Range run) {
        boolean hasOneForEach = item.sizes().get(0).is(size) && run.max() < list.rows();
        int dropped = hasOneForEach ? run.length() : 0;
        return Table.of(list.rows() - dropped, list.columns(), (row, column) -> {
            Field field = item.fields().get(column);
            long value = list.get(row < run.min() ? row : row + dropped, column);
            if (!field.size().equals(size)) {
                return value;
            }
            for (int hops = 0; hops < Math.min(dropped, MAX_HOPS) && run.contains(placeOf(value, field)); hops++) {
                value = list.get((int) placeOf(value, field), column);
            }
            return renumbered(value, field, run);
        });
    }

    /**
     * Returns a thing's place, counted from 0. The numbers start at 1 if their range ends at N, and at 0 if it ends at
     * N-1.
     */
    static long placeOf(long number, Field field) {
        return number - (field.max().value(size -> 0) + 1);
    }

    /** The number of a dropped thing becomes that of the one before the run, or else of the one after it. */
    private static long renumbered(long number, Field field, Range run) {
        long place = placeOf(number, field);
        long moved = place > run.max() ? place - run.length() : place < run.min() ? place : Math.max(0, run.min() - 1);
        return number + moved - place;
    }
}
