package gichul.kit.cases;

import static gichul.description.SmallestInput.MAX_VALUES;
import static java.util.Objects.requireNonNull;

import gichul.contract.Chance;
import gichul.description.Block;
import gichul.description.Bound;
import gichul.description.Command;
import gichul.description.Description;
import gichul.description.Field;
import gichul.description.Input;
import gichul.description.Part;
import gichul.description.Rule;
import gichul.description.Table;
import gichul.input.Range;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;
import java.util.function.LongSupplier;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Draws legal inputs from a description. They are small unless it is told otherwise. */
public final class InputDraw {
    private static final int MAX_TRIES = 500;

    /**
     * Records that must differ are drawn again until they do. With this many tries for each record, even the last free
     * value is missed only once in 10^13 draws.
     */
    private static final int TRIES_PER_RECORD = 30;

    /** Which amounts are drawn. */
    public enum Values {
        ANY,
        /** The lowest ten. */
        SMALL,
        /** Three for each field, so that there are many ties. */
        FEW,
        /** The two at each end of the range. */
        EXTREME
    }

    /** Ends a draw that has become too large, or has run out of values that differ. */
    private static final class Abandoned extends RuntimeException {
        Abandoned() {
            super(null, null, false, false);
        }
    }

    private final Description whole;
    private final UnaryOperator<Input> mend;
    private final Predicate<Input> isFair;
    private final Chance chance;
    private final ValueDraw each;
    private Optional<Mix> mix = Optional.empty();
    private Function<Input, Guide> guides = header -> Guide.NONE;

    private long valuesDrawn;

    public InputDraw(Description whole, UnaryOperator<Input> mend, Predicate<Input> isFair, Chance chance) {
        this.whole = whole;
        this.mend = mend;
        this.isFair = isFair;
        this.chance = chance;
        each = new ValueDraw(chance);
    }

    /** Draws this field from a range, as far as that is legal. */
    public InputDraw with(String key, long min, long max) {
        each.chosen.put(key, new Range(min, max));
        return this;
    }

    public InputDraw with(String key, long value) {
        return with(key, value, value);
    }

    /** Sizes and turns with no range of their own are at most this far above their smallest. */
    public InputDraw spread(int most) {
        each.spread = most;
        return this;
    }

    public InputDraw values(Values kind) {
        each.values = kind;
        return this;
    }

    /** Sets how many per cent of a grid's cells are not background, and how many of a board's cells hold a record. */
    public InputDraw filled(int percent) {
        each.percentFilled = OptionalInt.of(percent);
        return this;
    }

    /** Sets which commands come how often, as {@link Mix#parse} reads it. */
    public InputDraw mix(String codes) {
        return mix(Mix.parse(codes));
    }

    InputDraw mix(Mix commands) {
        mix = Optional.of(commands);
        return this;
    }

    /** Lets a running solver guide the drawing of commands. {@code guideFor} gets the lines above the commands. */
    public InputDraw guidedBy(Function<Input, Guide> guideFor) {
        guides = guideFor;
        return this;
    }

    /** Changes each command after the guide has aimed it, as when a worst case needs its queries near the root. */
    public InputDraw steered(UnaryOperator<Command> steer) {
        Function<Input, Guide> unsteered = guides;
        return guidedBy(header -> unsteered.apply(header).steered(steer));
    }

    public Input get() {
        return until(input -> true).orElseThrow(() -> new IllegalStateException("no legal input was drawn"));
    }

    /** Draws a bounded number of times, until a legal input passes the test. */
    public Optional<Input> until(Predicate<Input> test) {
        return until(test, MAX_TRIES);
    }

    Optional<Input> until(Predicate<Input> test, int tries) {
        return Stream.generate(this::drawOnce)
                .limit(tries)
                .flatMap(Optional::stream)
                .filter(isFair.and(test))
                .findFirst();
    }

    /** Returns a legal input, or none where these settings leave no room for one. */
    Stream<Input> ifPossible() {
        return until(input -> true).stream();
    }

    private Optional<Input> drawOnce() {
        valuesDrawn = 0;
        try {
            return Optional.of(mend.apply(draw(whole)));
        } catch (Abandoned e) {
            return Optional.empty();
        }
    }

    /** Returns a count of records, rows or repeats, each of which holds so many values. */
    private int counted(Bound size, ToLongFunction<String> names, long valuesEach) {
        return counted(size.value(names), valuesEach);
    }

    private int counted(long count, long valuesEach) {
        if (count < 0 || count > MAX_VALUES || valuesDrawn + count * valuesEach > MAX_VALUES) {
            throw new Abandoned();
        }
        valuesDrawn += count * valuesEach;
        return (int) count;
    }

    private Input draw(Description description) {
        List<Block> blocks = new ArrayList<>();
        Part.Visitor<Block> drawer = new PartDrawer(description, blocks);
        for (Part part : description.parts()) {
            blocks.add(part.accept(drawer));
        }
        Input drawn = new Input(description, blocks);
        // A stream ends early where no command is legal.
        return description.commands().isPresent() ? drawn.withCommands(drawn.commands()) : drawn;
    }

    /** Draws the parts of one input in order, and keeps the single numbers on which the later ones depend. */
    private final class PartDrawer implements Part.Visitor<Block> {
        private final Description description;
        private final List<Block> above;
        private final Map<String, Long> numbers = new HashMap<>();

        PartDrawer(Description description, List<Block> above) {
            this.above = above;
            this.description = description;
        }

        @Override
        public Block line(Part.Line line) {
            return Table.of(1, line.fields().size(), (row, place) -> {
                Field field = line.fields().get(place);
                boolean scales = description.isSize(field) || field.role() == Field.Role.TURNS;
                Range legal = field.range(this::valueOf);
                long value = description.isCountOfCommands(field)
                        ? each.countOfCommands(field, legal)
                        : scales
                                ? each.size(field, this::valueOf)
                                : each.source(field, legal, each.values).getAsLong();
                numbers.put(field.key(), value);
                return value;
            });
        }

        @Override
        public Block records(Part.Records records) {
            return InputDraw.this.records(description, records, this::valueOf);
        }

        @Override
        public Block cells(Part.Cells cells) {
            return grid(description, cells, this::valueOf);
        }

        @Override
        public Block repeat(Part.Repeat repeat) {
            return new Block.Repeats(chance.list(counted(repeat.count(), this::valueOf, 1), () -> draw(repeat.body())));
        }

        @Override
        public Block commands(Part.Commands stream) {
            Input header = new Input(
                    description,
                    Stream.concat(above.stream(), Stream.of(new Block.Commands(List.of())))
                            .toList());
            CommandDraw draw = new CommandDraw(header, each, guides.apply(header), InputDraw.this::counted);
            return new Block.Commands(draw.stream(
                    counted(stream.count(), this::valueOf, 1), mix.orElseGet(() -> Mix.anyOf(stream, chance))));
        }

        private long valueOf(String name) {
            return requireNonNull(numbers.get(name));
        }
    }

    private Table records(Description description, Part.Records part, ToLongFunction<String> names) {
        int count = counted(part.count(), names, part.fields().size());
        List<Rule.Unique> rules = description.rules().stream()
                .filter(rule -> rule instanceof Rule.Unique && rule.part().equals(part.name()))
                .map(Rule.Unique.class::cast)
                .toList();
        List<LongSupplier> sources = new ArrayList<>();
        for (Field field : part.fields()) {
            Range range = field.range(names);
            boolean unique = rules.stream().anyMatch(rule -> rule.fields().contains(sources.size()));
            // Values that must all differ need room for that.
            Range roomy =
                    ValueDraw.within(new Range(range.min(), range.min() + ValueDraw.SMALL_VALUES + 2L * count), range);
            sources.add(
                    unique
                            ? each.source(
                                    field, each.values == Values.SMALL && field.isAmount() ? roomy : range, Values.ANY)
                            : each.source(field, range, each.values));
        }
        Map<Rule.Unique, Set<List<Long>>> taken = new HashMap<>();
        long[] record = new long[sources.size()];
        return Table.of(Collections.nCopies(count, record), sources.size(), same -> {
            Arrays.setAll(record, place -> sources.get(place).getAsLong());
            for (Rule.Unique rule : rules) {
                Set<List<Long>> keys = taken.computeIfAbsent(rule, unseen -> new HashSet<>());
                for (int tries = 0; !keys.add(rule.keyOf(Table.line(record), 0)); tries++) {
                    if (tries > MAX_TRIES + TRIES_PER_RECORD * count) {
                        throw new Abandoned();
                    }
                    rule.fields()
                            .forEach(place -> record[place] = sources.get(place).getAsLong());
                }
            }
            return record;
        });
    }

    private Table grid(Description description, Part.Cells part, ToLongFunction<String> names) {
        int columns = counted(part.columns(), names, 0);
        int rows = counted(part.rows(), names, columns);
        List<Rule.Count> counts = description.rules().stream()
                .filter(rule -> rule instanceof Rule.Count && rule.part().equals(part.name()))
                .map(Rule.Count.class::cast)
                .toList();
        long background = part.cell().plainest(names);
        LongSupplier source = each.source(part.cell(), part.cell().range(names), each.values);
        int percent = each.percentFilled.orElse(chance.between(20, 100));
        List<Long> cells = new ArrayList<>();
        for (Rule.Count rule : counts) {
            Range legal = new Range(rule.min().value(names), rule.max().value(names));
            long count = each.between(ValueDraw.within(
                    each.chosen.getOrDefault(rule.name(), new Range(legal.min(), legal.min() + each.spread + 1)),
                    legal));
            cells.addAll(chance.list((int) Math.min(count, (long) rows * columns), () -> each.between(rule.values())));
        }
        Table shape = Table.of(rows, columns, (row, column) -> 0);
        Table.Values isFree = (row, column) ->
                description.fixedValue(part, shape, row, column).isEmpty() ? 1 : 0;
        int free = shape.map(isFree).count(new Range(1, 1));
        while (cells.size() < free) {
            long value = chance.percent(percent) ? source.getAsLong() : background;
            cells.add(counts.stream().anyMatch(rule -> rule.values().contains(value)) ? background : value);
        }
        Iterator<Long> shuffled = chance.shuffled(cells).iterator();
        return shape.map((row, column) ->
                description.fixedValue(part, shape, row, column).orElseGet(shuffled::next));
    }
}
