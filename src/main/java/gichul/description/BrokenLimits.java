package gichul.description;

import gichul.grid.Cell;
import gichul.input.Range;
import gichul.text.Message;
import gichul.text.Texts;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Collects the contest limits that an input breaks. Each has a place: the record or cell at fault or, where no single one
 * is, the start of the part that the limit is about.
 */
public final class BrokenLimits {
    private static final Texts TEXTS = Description.TEXTS;
    /** A million jobs that are all too long need not be listed. */
    private static final int MOST_OF_A_KIND = 20;

    /**
     * A broken limit and its place in the input as gichul writes it.
     *
     * @param line counts from 1
     * @param word counts from 0 within the line
     */
    public record Placed(Message limit, int line, int word) {}

    /** A place in the input, at which limits are checked. */
    public final class Spot {
        private final int line;
        private final int word;

        private Spot(int line, int word) {
            this.line = line;
            this.word = word;
        }

        public Spot require(boolean holds, Message otherwise) {
            if (!holds) {
                leavesNoAnswer = leavesNoAnswer.or(() -> Optional.of(otherwise));
                add(otherwise.key(), otherwise);
            }
            return this;
        }

        private void add(String kind, Message limit) {
            if (counts.merge(kind, 1, Integer::sum) <= MOST_OF_A_KIND) {
                broken.add(new Placed(limit, line, word));
            }
        }
    }

    private final Input whole;
    private final List<Placed> broken = new ArrayList<>();
    private final Map<String, Integer> counts = new HashMap<>();
    private Optional<Message> leavesNoAnswer = Optional.empty();

    private BrokenLimits(Input whole) {
        this.whole = whole;
    }

    /** Starts with the limits of the input's description. A problem may then add those that only code can state. */
    public static BrokenLimits of(Input input) {
        BrokenLimits limits = new BrokenLimits(input);
        limits.check(input, 0);
        return limits;
    }

    /** Returns the place of a record or a grid's row, counted from 0. */
    public Spot at(String part, int row) {
        int index = whole.description().partNamed(part);
        return spot(whole.description().parts().get(index), whole.linesBefore(index), row, 0);
    }

    /** Returns the place of a grid's cell. */
    public Spot at(String grid, Cell cell) {
        return new Spot(at(grid, cell.row()).line, cell.column());
    }

    /** Returns the place of a value of a {@code line}. */
    public Spot at(String value) {
        Description description = whole.description();
        return new Spot(whole.linesBefore(description.partWith(value)) + 1, description.placeInLine(value));
    }

    public List<Message> list() {
        return broken.stream().map(Placed::limit).toList();
    }

    public List<Placed> placed() {
        return List.copyOf(broken);
    }

    /**
     * Returns the first broken limit that leaves the input without an answer. An amount that is only too large, by ten
     * times at most, still has one.
     */
    public Optional<Message> firstThatLeavesNoAnswer() {
        return leavesNoAnswer;
    }

    /** {@code above} counts the lines that come before the input, which may be one of a repeat. */
    private void check(Input input, int above) {
        Description description = input.description();
        for (int index = 0; index < description.parts().size(); index++) {
            if (input.blocks().get(index) instanceof Block.Repeats repeats) {
                int before = above + input.linesBefore(index);
                for (Input one : repeats.inputs()) {
                    check(one, before);
                    before += one.linesBefore(one.blocks().size());
                }
            } else if (input.blocks().get(index) instanceof Block.Commands) {
                checkCommands(input, above + input.linesBefore(index));
            } else {
                checkRanges(
                        input, description.parts().get(index), input.table(index), above + input.linesBefore(index));
            }
        }
        for (Rule rule : description.rules()) {
            Table table = input.table(rule.part());
            Part part = description.parts().get(description.partNamed(rule.part()));
            int before = above + input.linesBefore(description.partNamed(rule.part()));
            if (rule instanceof Rule.Unique unique) {
                checkUnique(description, part, table, unique, before);
            } else if (rule instanceof Rule.Fixed fixed) {
                checkFixed(description, (Part.Cells) part, table, fixed, before);
            } else if (rule instanceof Rule.Count count) {
                Range allowed =
                        new Range(count.min().value(input::value), count.max().value(input::value));
                int found = table.count(count.values());
                spot(part, before, 0, 0)
                        .require(
                                allowed.contains(found),
                                outOfRange(description.label(count.name(), 0), found, allowed));
            }
        }
    }

    /** Stops at the first command that leaves the input without an answer, since the state after it is unknown. */
    private void checkCommands(Input input, int above) {
        Promises promises = new Promises(input);
        List<Command> commands = input.commands();
        for (int index = 0; index < commands.size(); index++) {
            Optional<Promises.Broken> broken = promises.brokenBy(commands.get(index), index == commands.size() - 1);
            if (broken.isPresent()) {
                Spot spot = new Spot(above + index + 1, 0);
                Message why = inCommand(index, broken.get().why());
                if (!broken.get().leavesAnAnswer()) {
                    spot.require(false, why);
                    return;
                }
                spot.add(broken.get().why().key(), why);
            }
            promises.keep(commands.get(index));
        }
        List<CommandShape> printing = input.description().commands().orElseThrow().shapes().stream()
                .filter(CommandShape::prints)
                .toList();
        if (!printing.isEmpty() && printing.stream().allMatch(shape -> promises.countOf(shape) == 0)) {
            new Spot(above + Math.max(1, commands.size()), 0).add("silent", TEXTS.message("command.none-prints"));
        }
    }

    /** Records that a command, counted from 0, breaks a promise of the task. */
    public void objectTo(int command, Message why) {
        new Spot(whole.linesBefore(whole.blocks().size() - 1) + command + 1, 0).require(false, inCommand(command, why));
    }

    private static Message inCommand(int index, Message why) {
        return TEXTS.message("command.at", index + 1, why);
    }

    static boolean isOnlyTooLarge(Field field, long value, Range range) {
        return field.isAmount() && value >= range.min() && value <= InputReader.SIZE_MARGIN * range.max();
    }

    private void checkRanges(Input input, Part part, Table table, int above) {
        List<Field> fields = part.fields();
        Range[] ranges = new Range[fields.size()];
        for (int place = 0; place < ranges.length; place++) {
            ranges[place] = fields.get(place).range(input::value);
        }
        for (int row = 0; row < table.rows(); row++) {
            for (int column = 0; column < table.columns(); column++) {
                int place = ranges.length == 1 ? 0 : column;
                long value = table.get(row, column);
                Field field = fields.get(place);
                if (!field.hasRightParity(value)) {
                    spot(part, above, row, column)
                            .require(
                                    false,
                                    TEXTS.message(
                                            "wrong-parity", input.description().label(field.key(), row + 1), value));
                }
                if (!ranges[place].contains(value)
                        && input.description()
                                .fixedValue(part, table, row, column)
                                .isEmpty()) {
                    Message what = input.description().label(field.key(), row + 1);
                    Message limit = outOfRange(
                            part instanceof Part.Cells grid ? cell(what, grid, row, column) : what,
                            value,
                            ranges[place]);
                    if (!isOnlyTooLarge(field, value, ranges[place])) {
                        leavesNoAnswer = leavesNoAnswer.or(() -> Optional.of(limit));
                    }
                    spot(part, above, row, column).add(field.key(), limit);
                }
            }
        }
    }

    private void checkUnique(Description description, Part part, Table records, Rule.Unique rule, int above) {
        Map<List<Long>, Integer> firstWith = new HashMap<>();
        for (int record = 0; record < records.rows(); record++) {
            Integer earlier = firstWith.putIfAbsent(rule.keyOf(records, record), record);
            if (earlier != null) {
                spot(part, above, record, 0)
                        .require(
                                false, TEXTS.message("repeated", labels(description, part, rule, record), earlier + 1));
            }
        }
    }

    private static Message labels(Description description, Part part, Rule.Unique rule, int record) {
        Message all = description.label(part.fields().get(rule.fields().get(0)).key(), record + 1);
        for (int place : rule.fields().subList(1, rule.fields().size())) {
            all = TEXTS.message(
                    "and", all, description.label(part.fields().get(place).key(), record + 1));
        }
        return all;
    }

    private void checkFixed(Description description, Part.Cells part, Table grid, Rule.Fixed rule, int above) {
        for (int row = 0; row < grid.rows(); row++) {
            for (int column = 0; column < grid.columns(); column++) {
                if (rule.covers(grid, row, column) && grid.get(row, column) != rule.value()) {
                    Message cell = cell(description.label(part.name(), 0), part, row, column);
                    spot(part, above, row, column)
                            .require(
                                    false,
                                    TEXTS.message(
                                            rule.border() ? "open-border" : "bad-diagonal",
                                            cell,
                                            part.cell().text(grid.get(row, column)),
                                            part.cell().text(rule.value())));
                }
            }
        }
    }

    private static Message cell(Message what, Part.Cells grid, int row, int column) {
        return TEXTS.message("at-cell", what, row + grid.origin(), column + grid.origin());
    }

    static Message outOfRange(Message what, long value, Range range) {
        return TEXTS.message(
                range.min() == range.max() ? "not-exactly" : "out-of-range", what, value, range.min(), range.max());
    }

    private Spot spot(Part part, int above, int row, int column) {
        return part.onOneLine()
                ? new Spot(above + 1, row * part.fields().size() + column)
                : new Spot(above + 1 + row, column);
    }
}
