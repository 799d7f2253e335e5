package gichul.description;

import gichul.input.Range;
import gichul.text.Message;
import gichul.text.Texts;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/**
 * Follows a stream, and knows which commands its description allows next: which ids are new or live, and how far time has
 * risen. Checking, drawing and shrinking all ask it.
 */
public final class Promises {
    private static final Texts TEXTS = Description.TEXTS;

    /**
     * A promise that a command breaks.
     *
     * @param leavesAnAnswer whether the rules still say what happens, as when an amount is only too large
     */
    public record Broken(Message why, boolean leavesAnAnswer) {}

    /** The values that a {@code new} field has given, and those of them that are not removed. */
    private static final class Pool {
        final Set<Long> given = new HashSet<>();
        final List<Long> live = new ArrayList<>();
        final Map<Long, Integer> placeInLive = new HashMap<>();

        void add(long id) {
            given.add(id);
            placeInLive.put(id, live.size());
            live.add(id);
        }

        /** The last live id takes the place of the removed one, so that nothing has to shift. */
        void remove(long id) {
            int place = Objects.requireNonNull(placeInLive.remove(id));
            long last = live.remove(live.size() - 1);
            if (last != id) {
                live.set(place, last);
                placeInLive.put(last, place);
            }
        }
    }

    private final Description description;
    private final Part.Commands stream;
    private final Scope scope;
    private final Map<String, Pool> pools = new HashMap<>();
    private final Map<String, Long> latest = new HashMap<>();
    private final Map<CommandShape, Integer> counts = new HashMap<>();
    private int kept;

    /** Reads only the lines of the input that stand above its commands. */
    public Promises(Input input) {
        description = input.description();
        stream = description.commands().orElseThrow();
        scope = new Scope(description, input::value);
    }

    public Scope scope() {
        return scope;
    }

    /**
     * Returns a promise that the command would break if it came next. One that leaves the input without an answer is
     * preferred.
     */
    public Optional<Broken> brokenBy(Command command, boolean isLast) {
        Optional<Broken> misplaced = misplaced(command.shape(), isLast);
        if (misplaced.isPresent()) {
            return misplaced;
        }
        List<Broken> broken = new ArrayList<>();
        Set<List<Object>> newOnThisLine = new HashSet<>();
        Map<String, Long> risenOnThisLine = new HashMap<>();
        command.forEachNumber((field, value) -> {
            Optional<Broken> found =
                    outOfRange(field, value).or(() -> unkept(field, value, newOnThisLine, risenOnThisLine));
            found.filter(one -> broken.isEmpty() || !one.leavesAnAnswer()).ifPresent(broken::add);
            scope.note(field, value);
        });
        for (int item = 0; item < command.values().size(); item++) {
            wrongLength(command.shape().items().get(item), command.values().get(item))
                    .ifPresent(broken::add);
        }
        if (!hasRoomFor(command.shape())) {
            broken.add(new Broken(
                    TEXTS.message(
                            "command.too-many",
                            command.code(),
                            command.shape().most().orElseThrow()),
                    true));
        }
        return broken.stream().min(Comparator.comparing(Broken::leavesAnAnswer));
    }

    private Optional<Broken> misplaced(CommandShape shape, boolean isLast) {
        for (CommandShape other : stream.shapes()) {
            boolean isFirstKind = other.place() == CommandShape.Place.FIRST;
            if (other.place() != CommandShape.Place.ANYWHERE
                    && other.equals(shape) != (isFirstKind ? kept == 0 : isLast)) {
                return noAnswer(isFirstKind ? "limit.first" : "limit.last", other.code());
            }
        }
        return Optional.empty();
    }

    private Optional<Broken> outOfRange(Field field, long value) {
        Range range = scope.range(field);
        if (!field.hasRightParity(value)) {
            return noAnswer("wrong-parity", labelOf(field), value);
        }
        return range.contains(value)
                ? Optional.empty()
                : Optional.of(new Broken(
                        BrokenLimits.outOfRange(labelOf(field), value, range),
                        BrokenLimits.isOnlyTooLarge(field, value, range)));
    }

    private Optional<Broken> unkept(Field field, long value, Set<List<Object>> fresh, Map<String, Long> risen) {
        boolean holds = switch (field.role()) {
            case NEW -> !wasGiven(field, value) && fresh.add(List.of(field.name(), value));
            case LIVE -> field.namesNothing(value) || poolOf(field).placeInLive.containsKey(value);
            case RISING -> value > Objects.requireNonNullElse(risen.put(field.name(), value), latestOf(field));
            default -> true;
        };
        return holds
                ? Optional.empty()
                : noAnswer("command.not-" + field.role().name().toLowerCase(Locale.ROOT), labelOf(field), value);
    }

    /** Checks the length of a list or a word. A list can have a wrong length only after shrinking has cut it. */
    private Optional<Broken> wrongLength(Part item, Object value) {
        if (value instanceof Table list && list.rows() != scope.lengthOf(item)) {
            return noAnswer("command.list-length", item.name(), list.rows(), scope.lengthOf(item));
        }
        Field field = item.fields().get(0);
        if (value instanceof String word && !scope.range(field).contains(word.length())) {
            Message length = TEXTS.message("command.word-length", labelOf(field));
            return Optional.of(new Broken(BrokenLimits.outOfRange(length, word.length(), scope.range(field)), true));
        }
        return Optional.empty();
    }

    /** Takes note of the next command. It may break only promises that leave the input with an answer. */
    public void keep(Command command) {
        kept++;
        counts.merge(command.shape(), 1, Integer::sum);
        command.forEachNumber((field, value) -> {
            scope.note(field, value);
            if (field.role() == Field.Role.NEW) {
                poolOf(field).add(value);
            } else if (field.role() == Field.Role.RISING) {
                latest.put(field.name(), value);
            } else if (field.role() == Field.Role.LIVE
                    && command.shape().removes()
                    && poolOf(field).placeInLive.containsKey(value)) {
                poolOf(field).remove(value);
            }
        });
    }

    public int countOf(CommandShape shape) {
        return counts.getOrDefault(shape, 0);
    }

    public boolean hasRoomFor(CommandShape shape) {
        return countOf(shape) < shape.most().orElse(Long.MAX_VALUE);
    }

    public boolean wasGiven(Field field, long id) {
        return poolOf(field).given.contains(id);
    }

    /** Returns the values that a {@code live} field may name now. */
    public List<Long> liveFor(Field field) {
        return Collections.unmodifiableList(poolOf(field).live);
    }

    /** Returns the last value of a {@code rising} field, or at first one less than its least. */
    public long latestOf(Field field) {
        return latest.getOrDefault(field.name(), scope.range(field).min() - 1);
    }

    private Pool poolOf(Field field) {
        return pools.computeIfAbsent(field.kin(), unseen -> new Pool());
    }

    private Message labelOf(Field field) {
        return description.label(field.key(), 0);
    }

    private static Optional<Broken> noAnswer(String key, Object... details) {
        return Optional.of(new Broken(TEXTS.message(key, details), false));
    }
}
