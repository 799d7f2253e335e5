package gichul.kit.cases;

import gichul.contract.Chance;
import gichul.description.Command;
import gichul.description.CommandShape;
import gichul.description.CommandShape.Place;
import gichul.description.Description;
import gichul.description.Field;
import gichul.description.Input;
import gichul.description.Part;
import gichul.description.Promises;
import gichul.description.Table;
import gichul.input.Range;
import gichul.kit.cases.InputDraw.Values;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongSupplier;
import java.util.stream.Collectors;

/** Draws one stream, a command at a time. Each is legal after those before it. */
final class CommandDraw {
    /** After half of these tries, the mix is ignored and a command of any kind will do. */
    private static final int TRIES_PER_COMMAND = 24;

    /** A kind of command whose cap is under 1/RARE of the stream is spread over it, and not used up at its start. */
    private static final int RARE = 20;

    private static final int SHORT_STEP = 3;
    private static final int LONG_STEP = 12;
    private static final int PERCENT_REPEATED = 30;
    private static final int PERCENT_KNOWN_IDS = 75;
    private static final int PERCENT_NEWEST = 25;
    private static final int PERCENT_NONE = 12;

    /** Counts a list's values toward the cap on the input's size, and returns the list's length. */
    @FunctionalInterface
    interface Budget {
        int counted(long records, long valuesEach);
    }

    private final Description description;
    private final Part.Commands stream;
    private final ValueDraw each;
    private final Chance chance;
    private final Guide guide;
    private final Budget budget;
    private final Promises promises;
    private final List<CommandShape> free;
    private final Set<String> ids;
    private final Map<List<Object>, LongSupplier> sources = new HashMap<>();
    private final Map<String, List<Long>> earlier = new HashMap<>();
    private final Map<String, List<String>> vocabularies = new HashMap<>();
    private final Map<String, Long> risenOnThisLine = new HashMap<>();
    private Set<Long> newOnThisLine = new HashSet<>();
    private int count;
    private long valuesToCome;

    CommandDraw(Input header, ValueDraw each, Guide guide, Budget budget) {
        description = header.description();
        stream = description.commands().orElseThrow();
        this.each = each;
        chance = each.chance;
        this.guide = guide;
        this.budget = budget;
        promises = new Promises(header);
        free = Mix.free(stream);
        ids = stream.fieldsOfItems().stream()
                .filter(field -> field.role() == Field.Role.NEW)
                .map(Field::kin)
                .collect(Collectors.toSet());
    }

    /** Returns fewer commands if a point is reached at which none is legal. */
    List<Command> stream(int wanted, Mix mix) {
        count = wanted;
        List<Command> commands = new ArrayList<>();
        while (commands.size() < count) {
            Optional<Command> next = next(commands.size(), mix);
            if (next.isEmpty()) {
                break;
            }
            commands.add(next.get());
            promises.keep(next.get());
            next.get()
                    .forEachNumber((field, value) -> earlier.computeIfAbsent(field.kin(), unseen -> new ArrayList<>())
                            .add(value));
        }
        return commands;
    }

    private Optional<Command> next(int place, Mix mix) {
        for (int tries = 0; tries < TRIES_PER_COMMAND; tries++) {
            valuesToCome = (long) count - place;
            Optional<Command> drawn = shapeAt(place, mix, tries >= TRIES_PER_COMMAND / 2)
                    .filter(this::canBeFilled)
                    .map(shape -> guide.aimed(command(shape)))
                    .filter(command ->
                            promises.brokenBy(command, place == count - 1).isEmpty() && guide.take(command));
            if (drawn.isPresent()) {
                return drawn;
            }
        }
        return Optional.empty();
    }

    private Optional<CommandShape> shapeAt(int place, Mix mix, boolean anyWillDo) {
        Optional<CommandShape> fixed = place == 0 ? stream.shapeAt(Place.FIRST) : Optional.empty();
        boolean isLast = place == count - 1;
        if (fixed.isEmpty() && isLast) {
            fixed = stream.shapeAt(Place.LAST);
        }
        if (fixed.isPresent() || free.isEmpty()) {
            return fixed;
        }
        // The last command is a query, since what happens after the last output cannot be seen.
        List<CommandShape> queries =
                isLast ? free.stream().filter(CommandShape::prints).toList() : List.of();
        CommandShape shape = anyWillDo
                ? chance.pick(free)
                : queries.isEmpty() ? stream.shape(mix.codeAt(place, count, chance)) : chance.pick(queries);
        long most = shape.most().orElse(count);
        boolean isAhead = most < count / RARE && promises.countOf(shape) > most * place / count;
        return isAhead && !anyWillDo ? Optional.empty() : Optional.of(shape);
    }

    private boolean canBeFilled(CommandShape shape) {
        return promises.hasRoomFor(shape)
                && shape.items().stream()
                        .flatMap(item -> item.fields().stream())
                        .noneMatch(field -> field.role() == Field.Role.LIVE
                                && field.background().isEmpty()
                                && promises.liveFor(field).isEmpty());
    }

    private Command command(CommandShape shape) {
        // A new set is cheaper than clear(), which would take as long as the longest line each time.
        newOnThisLine = new HashSet<>();
        risenOnThisLine.clear();
        List<Object> values = new ArrayList<>();
        for (Part item : shape.items()) {
            Field first = item.fields().get(0);
            if (first.role() == Field.Role.TEXT) {
                values.add(word(first));
            } else if (item.holdsSingleValues()) {
                long value = description.isSize(first) ? each.size(first, promises.scope()::valueOf) : number(first);
                promises.scope().note(first, value);
                values.add(value);
            } else {
                int length = budget.counted(
                        promises.scope().lengthOf(item), item.fields().size());
                valuesToCome += length;
                values.add(Table.of(
                        length,
                        item.fields().size(),
                        (row, place) -> number(item.fields().get(place))));
            }
        }
        return new Command(shape, values);
    }

    private long number(Field field) {
        Range legal = promises.scope().range(field);
        return switch (field.role()) {
            case NEW -> unused(field, legal);
            case LIVE -> {
                List<Long> live = promises.liveFor(field);
                if (field.background().isPresent() && (live.isEmpty() || chance.percent(PERCENT_NONE))) {
                    yield field.background().getAsLong();
                }
                yield chance.percent(PERCENT_NEWEST) ? live.get(live.size() - 1) : chance.pick(live);
            }
            case RISING -> risen(field, legal);
            default -> plain(field, legal);
        };
    }

    /** Often repeats an earlier value, since that makes ties and names things that exist. */
    private long plain(Field field, Range legal) {
        List<Long> known = earlier.getOrDefault(field.kin(), List.of());
        int percent = ids.contains(field.kin())
                ? PERCENT_KNOWN_IDS
                : each.chosen.containsKey(field.key()) ? 0 : PERCENT_REPEATED;
        if (!known.isEmpty() && chance.percent(percent)) {
            return legal.nearestTo(chance.pick(known));
        }
        // Values.FEW would let the commands name only three things, so an index is drawn from its whole range.
        Values kind = field.role() == Field.Role.INDEX && each.values == Values.FEW ? Values.ANY : each.values;
        return sources.computeIfAbsent(List.of(field.key(), legal), unseen -> each.source(field, legal, kind))
                .getAsLong();
    }

    /** If the drawn id is taken, the next one up is tried. If all are taken, the command is dropped as illegal. */
    private long unused(Field field, Range legal) {
        long taken = earlier.getOrDefault(field.kin(), List.of()).size() + (long) newOnThisLine.size();
        Range roomy = new Range(legal.min(), legal.min() + ValueDraw.SMALL_VALUES + 2 * taken);
        Range wanted = each.chosen.getOrDefault(field.key(), each.values == Values.ANY ? legal : roomy);
        long value = each.values == Values.EXTREME && chance.percent(30)
                ? legal.nearestTo(legal.max() - chance.betweenLongs(0, 2 * taken))
                : each.between(ValueDraw.within(wanted, legal));
        for (long passed = 0;
                passed <= taken && (promises.wasGiven(field, value) || !newOnThisLine.add(value));
                passed++) {
            value = value == legal.max() ? legal.min() : value + 1;
        }
        return value;
    }

    /**
     * Draws a step up from the latest value, leaving room for the values to come. A range that was chosen for the field
     * is the range of the steps.
     */
    private long risen(Field field, Range legal) {
        long latest = risenOnThisLine.getOrDefault(field.name(), promises.latestOf(field));
        long room = Math.max(1, (legal.max() - latest) / valuesToCome);
        Range usual = switch (each.values) {
            case SMALL, FEW -> new Range(1, SHORT_STEP);
            case ANY -> new Range(1, LONG_STEP);
            case EXTREME -> chance.percent(50) ? new Range(1, 1) : new Range(room, room);
        };
        long value = latest
                + each.between(ValueDraw.within(each.chosen.getOrDefault(field.key(), usual), new Range(1, room)));
        risenOnThisLine.put(field.name(), value);
        return value;
    }

    /** A range that was chosen for the field says how many different words there are. */
    private String word(Field field) {
        return chance.pick(vocabularies.computeIfAbsent(field.name(), unseen -> {
            Range usual = each.values == Values.FEW ? new Range(2, 3) : new Range(2, 2 + count / 2);
            int words = (int) each.between(each.chosen.getOrDefault(field.key(), usual));
            return chance.list(words, () -> newWord(field));
        }));
    }

    private String newWord(Field field) {
        Range lengths = promises.scope().range(field);
        long length = switch (each.values) {
            case SMALL, FEW -> lengths.nearestTo(chance.between(1, 3));
            case ANY -> each.between(lengths);
            case EXTREME -> chance.percent(70) ? lengths.max() : lengths.min();
        };
        StringBuilder word = new StringBuilder();
        while (word.length() < length) {
            word.append(field.letters().charAt(chance.between(0, field.letters().length() - 1)));
        }
        return word.toString();
    }
}
