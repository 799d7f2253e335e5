package gichul.kit.shrink;

import gichul.description.Command;
import gichul.description.CommandShape;
import gichul.description.Field;
import gichul.description.Input;
import gichul.description.Part;
import gichul.input.Range;
import gichul.kit.lists.Lists;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** The ways in which a stream of commands gets smaller or is rearranged. The caller mends what a move breaks. */
final class CommandMoves {
    /** Moves on single commands and values are worth making only in a stream that has become this short. */
    private static final int SHORT = 60;

    /** Mending and checking a longer stream takes about a second, so it gets only its boldest moves. */
    private static final int VERY_LONG = 50_000;

    private static final int BOLDEST = 6;
    /** Nobody reads a list this long, and each of its values would give several moves that must copy and check it all. */
    private static final int TOO_MANY_NUMBERS = 1000;

    private static final int VERY_SHORT = 16;
    private static final int LOWEST_VALUES = 3;

    private final Input input;
    private final Part.Commands stream;
    private final List<Command> commands;
    private final List<Supplier<Input>> moves = new ArrayList<>();

    /** A number of the stream: its command, and its place among that command's numbers. */
    private record Spot(int command, int place, Field field, long value) {}

    private CommandMoves(Input input) {
        this.input = input;
        stream = input.description().commands().orElseThrow();
        commands = input.commands();
    }

    static List<Supplier<Input>> simpler(Input input) {
        CommandMoves found = new CommandMoves(input);
        found.fewerCommands();
        found.fewerThings();
        found.compress();
        if (found.isShort()) {
            found.withoutEachKey();
            found.withoutPairs();
            found.lowerValues();
        }
        return found.commands.size() > VERY_LONG ? found.moves.subList(0, BOLDEST) : found.moves;
    }

    /** Neighbours change places, but the times stay in order. */
    static List<Supplier<Input>> rearranged(Input input) {
        CommandMoves found = new CommandMoves(input);
        if (found.isShort()) {
            Lists.swapped(found.commands).forEach(order -> found.moves.add(() -> found.withTimesInOrder(order)));
            found.spots().stream()
                    .filter(spot -> spot.field().isAmount())
                    .forEach(spot -> found.moves.add(() -> found.with(spot, spot.value() + 1)));
        }
        return found.moves;
    }

    /**
     * A value goes up or down by one, or becomes another value of its {@linkplain Field#kin kin}. That makes a tie, or
     * names another thing.
     */
    static List<Supplier<Input>> nudged(Input input) {
        CommandMoves found = new CommandMoves(input);
        if (found.commands.size() <= SHORT) {
            found.nudgeNumbers();
            found.nudgeWords();
        }
        return found.moves;
    }

    /** Returns how many letters there are to read. */
    static long clutter(Input input) {
        return input.commands().stream()
                .flatMap(command -> command.values().stream())
                .mapToLong(value -> value instanceof String word ? word.length() : 0)
                .sum();
    }

    private boolean isShort() {
        return commands.size() <= SHORT && spots().size() < TOO_MANY_NUMBERS;
    }

    /**
     * Deletes runs of commands. Those at the end are tried first, since nothing after the first wrong output matters.
     */
    private void fewerCommands() {
        int first = stream.shapeAt(CommandShape.Place.FIRST).isPresent() ? 1 : 0;
        int free = commands.size()
                - first
                - (stream.shapeAt(CommandShape.Place.LAST).isPresent() ? 1 : 0);
        List<Range> runs = InputMoves.runs(free, commands.size() > SHORT ? free / 2 : free);
        for (Range run : runs) {
            moves.add(() ->
                    input.withCommands(Lists.without(commands, first + (int) run.min(), first + (int) run.max() + 1)));
        }
        List<Supplier<Input>> ofAKind = new ArrayList<>();
        for (CommandShape shape : stream.shapes()) {
            ofAKind.add(() -> without(command -> command.shape().equals(shape)));
        }
        // The last command is the query that shows the fault, and the earlier ones mostly add nothing.
        ofAKind.add(() -> input.withCommands(IntStream.range(0, commands.size())
                .filter(index -> index < first
                        || index == commands.size() - 1
                        || !commands.get(index).shape().prints())
                .mapToObj(commands::get)
                .toList()));
        moves.addAll(Math.min(moves.size(), 3), ofAKind);
    }

    /** Lowers the sizes that stand in the first command. {@link InputMoves} lowers those that stand on a line. */
    private void fewerThings() {
        if (commands.isEmpty() || commands.get(0).shape().place() != CommandShape.Place.FIRST) {
            return;
        }
        List<Supplier<Input>> boldest = new ArrayList<>();
        commands.get(0).forEachNumber((field, size) -> {
            if (input.description().isSize(field)) {
                long least = field.min().names().isEmpty() ? field.min().value(name -> 0) : 1;
                List<Range> runs = InputMoves.runs((int) size, (int) (size - least));
                for (int index = 0; index < runs.size(); index++) {
                    Range run = runs.get(index);
                    (index < 4 ? boldest : moves).add(() -> CommandEdits.withoutThings(input, field.key(), run));
                }
            }
        });
        moves.addAll(Math.min(moves.size(), 3), boldest);
    }

    /** Ids, times and amounts become 1, 2, 3 in the same order, and words a, b, c. */
    private void compress() {
        Map<String, Field> kins = new LinkedHashMap<>();
        stream.fieldsOfItems().stream().filter(this::isFree).forEach(field -> kins.putIfAbsent(field.kin(), field));
        kins.forEach((kin, field) -> {
            if (field.role() == Field.Role.TEXT) {
                moves.add(() -> withShortWords(field));
            } else {
                long least = leastOf(field);
                moves.add(() -> ranked(kin, least));
                moves.add(() -> CommandEdits.changed(input, kin, value -> least));
                moves.add(() -> CommandEdits.changed(input, kin, value -> least + (value - least) / 2));
            }
        });
    }

    private Input ranked(String kin, long least) {
        List<Long> sorted = spots().stream()
                .filter(spot -> spot.field().kin().equals(kin) && spot.value() >= least)
                .map(Spot::value)
                .distinct()
                .sorted()
                .toList();
        return CommandEdits.changed(
                input, kin, value -> value < least ? value : least + Collections.binarySearch(sorted, value));
    }

    private Input withShortWords(Field field) {
        Map<String, String> shortFor = new HashMap<>();
        String letters = field.letters();
        return CommandEdits.renamed(
                input,
                field.name(),
                word -> shortFor.computeIfAbsent(word, unseen -> {
                    StringBuilder name = new StringBuilder();
                    int number = shortFor.size();
                    do {
                        name.append(letters.charAt(number % letters.length()));
                        number /= Math.max(2, letters.length());
                    } while (number > 0 || name.length() < field.min().value(size -> 0));
                    return name.toString();
                }));
    }

    /** Deletes all the commands about one id or one name together. */
    private void withoutEachKey() {
        Set<Object> keys = new LinkedHashSet<>();
        commands.stream().skip(1).forEach(command -> keys.addAll(command.values()));
        for (Object key : keys) {
            moves.add(() -> without(command -> command.shape().place() == CommandShape.Place.ANYWHERE
                    && command.values().contains(key)));
        }
    }

    /** Two commands may undo each other, so that neither can go alone. */
    private void withoutPairs() {
        for (int later : Lists.indices(commands.size() <= VERY_SHORT ? commands.size() - 1 : 0)) {
            for (int sooner : Lists.indices(Math.max(0, later - 1))) {
                moves.add(() -> input.withCommands(
                        Lists.without(Lists.without(commands, later, later + 1), sooner, sooner + 1)));
            }
        }
    }

    /**
     * A time is lowered together with all later times, so that only one gap changes. An id is lowered in every command
     * that names it.
     */
    private void lowerValues() {
        Set<List<Object>> lowered = new HashSet<>();
        List<Spot> spots = spots();
        for (Spot spot : spots.subList(0, Math.min(spots.size(), 4 * SHORT))) {
            Field field = spot.field();
            boolean isFirstOfItsValue = lowered.add(List.of(field.kin(), spot.value()));
            for (long lower : isFree(field) ? below(spot.value(), leastOf(field)) : List.<Long>of()) {
                if (field.role() == Field.Role.RISING) {
                    moves.add(() -> CommandEdits.changed(
                            input, field.kin(), value -> value >= spot.value() ? value - spot.value() + lower : value));
                    continue;
                }
                if (isFirstOfItsValue) {
                    moves.add(() ->
                            CommandEdits.changed(input, field.kin(), value -> value == spot.value() ? lower : value));
                }
                moves.add(() -> with(spot, lower));
            }
        }
    }

    private static List<Long> below(long value, long least) {
        return LongStream.concat(
                        LongStream.range(least, Math.min(value, least + LOWEST_VALUES)),
                        LongStream.iterate((value - least) / 2, drop -> drop > 0, drop -> drop / 4)
                                .map(drop -> value - drop))
                .boxed()
                .flatMap(lower -> Stream.of(lower, value - 1))
                .distinct()
                .toList();
    }

    private void nudgeNumbers() {
        List<Spot> spots = spots();
        for (Spot spot : spots.size() <= 4 * SHORT ? spots : List.<Spot>of()) {
            Stream<Long> ofItsKin = spots.stream()
                    .filter(other -> other.field().kin().equals(spot.field().kin())
                            && spot.field().role() != Field.Role.RISING)
                    .map(Spot::value);
            Stream.concat(Stream.of(spot.value() - 1, spot.value() + 1), ofItsKin)
                    .filter(other ->
                            other != spot.value() && !input.description().isSize(spot.field()))
                    .distinct()
                    .limit(6)
                    .forEach(other -> moves.add(() -> with(spot, other)));
        }
    }

    private void nudgeWords() {
        for (String name :
                stream.fieldsOfItems().stream().map(Field::name).distinct().toList()) {
            List<String> words = commands.stream()
                    .flatMap(command -> CommandEdits.wordIn(command, name).stream())
                    .distinct()
                    .limit(6)
                    .toList();
            for (int index : Lists.indices(commands.size())) {
                Command command = commands.get(index);
                CommandEdits.wordIn(command, name)
                        .ifPresent(own -> words.stream()
                                .filter(other -> !other.equals(own))
                                .forEach(other -> moves.add(() ->
                                        input.withCommands(Lists.with(commands, index, command.with(name, other))))));
            }
        }
    }

    private Input withTimesInOrder(List<Command> order) {
        Map<String, Deque<Long>> times = new HashMap<>();
        spots().forEach(spot -> times.computeIfAbsent(spot.field().kin(), unseen -> new ArrayDeque<>())
                .add(spot.value()));
        return input.withCommands(order.stream()
                .map(command -> command.map((field, value) -> field.role() == Field.Role.RISING
                        ? Objects.requireNonNull(times.get(field.kin())).remove()
                        : value))
                .toList());
    }

    private List<Spot> spots() {
        List<Spot> spots = new ArrayList<>();
        for (int index : Lists.indices(commands.size())) {
            int before = spots.size();
            commands.get(index)
                    .forEachNumber((field, value) -> spots.add(new Spot(index, spots.size() - before, field, value)));
        }
        return spots;
    }

    private Input with(Spot spot, long other) {
        int[] passed = {0};
        Command changed =
                commands.get(spot.command()).map((field, value) -> passed[0]++ == spot.place() ? other : value);
        return input.withCommands(Lists.with(commands, spot.command(), changed));
    }

    private Input without(Predicate<Command> dropped) {
        return input.withCommands(commands.stream().filter(dropped.negate()).toList());
    }

    private boolean isFree(Field field) {
        return !input.description().isSize(field);
    }

    /** Values shrink toward 0 or 1, since a negative value such as -1 mostly has a meaning of its own. */
    private static long leastOf(Field field) {
        return field.min().names().isEmpty() ? Math.max(0, field.min().value(name -> 0)) : 1;
    }
}
