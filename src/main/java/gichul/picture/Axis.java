package gichul.picture;

import static java.util.Objects.requireNonNull;

import gichul.text.Language;
import gichul.text.Message;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.LongFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * The coordinates shown along one side of a frame. Each takes one slot, and so does each break, where a stretch of
 * coordinates with nothing in it is left out.
 */
public final class Axis {
    /** A break takes a slot and some effort to read, so shorter stretches are kept. */
    private static final int SHORTEST_BREAK = 4;

    private final Message name;
    private final BiFunction<Long, Language, String> labels;
    private final Map<Long, Integer> slotOf = new LinkedHashMap<>();
    private final List<Integer> breaks = new ArrayList<>();

    private Axis(Message name, BiFunction<Long, Language, String> labels, LongStream used) {
        this.name = name;
        this.labels = labels;
        long[] values = used.sorted().toArray();
        for (int i = 0; i < values.length; i++) {
            long from = i == 0 ? values[i] : values[i - 1] + 1;
            if (values[i] - from >= SHORTEST_BREAK) {
                breaks.add(slots());
                from = values[i];
            }
            for (long value = from; value <= values[i]; value++) {
                slotOf.put(value, slots());
            }
        }
    }

    public static Axis range(Message name, long first, long last) {
        return covering(name, LongStream.rangeClosed(first, last));
    }

    /** Returns the shortest axis that shows these coordinates. */
    public static Axis covering(Message name, LongStream used) {
        return new Axis(name, (value, language) -> value.toString(), used);
    }

    /** Returns this axis with other labels than the coordinates themselves. */
    public Axis labelled(LongFunction<Message> label) {
        return new Axis(
                name,
                (value, language) -> label.apply(value).in(language),
                values().stream().mapToLong(Long::longValue));
    }

    public Axis croppedTo(LongStream used) {
        return new Axis(name, labels, used);
    }

    public Message name() {
        return name;
    }

    public String label(long value, Language language) {
        return labels.apply(value, language);
    }

    /** Returns how many terminal columns the longest label takes. */
    public int widestLabel(Language language) {
        return Columns.widest(
                slotOf.keySet().stream().map(value -> label(value, language)).toList());
    }

    /** Returns the coordinates shown, in order. */
    public List<Long> values() {
        return List.copyOf(slotOf.keySet());
    }

    public int slot(long value) {
        return requireNonNull(slotOf.get(value), "a mark lies outside its frame");
    }

    public int slots() {
        return slotOf.size() + breaks.size();
    }

    /** Returns the slots that are breaks. */
    public List<Integer> breaks() {
        return List.copyOf(breaks);
    }

    /** Returns the unbroken stretches of coordinates. */
    private List<List<Long>> runs() {
        List<List<Long>> runs = new ArrayList<>();
        for (long value : slotOf.keySet()) {
            if (!slotOf.containsKey(value - 1)) {
                runs.add(new ArrayList<>());
            }
            runs.get(runs.size() - 1).add(value);
        }
        return runs;
    }

    /** Returns the coordinates to label when a label needs {@code room} slots: round numbers, and one in each run. */
    public List<Long> ticks(int room) {
        int every = IntStream.of(1, 2, 5, 10, 20, 50)
                .filter(round -> round >= room)
                .findFirst()
                .orElse(100);
        List<Long> ticks = new ArrayList<>();
        for (List<Long> run : runs()) {
            int firstFree = ticks.isEmpty() ? 0 : slot(ticks.get(ticks.size() - 1)) + room;
            List<Long> free =
                    run.stream().filter(value -> slot(value) >= firstFree).toList();
            List<Long> round = free.stream().filter(value -> value % every == 0).toList();
            ticks.addAll(round.isEmpty() ? free.stream().limit(1).toList() : round);
        }
        return ticks;
    }
}
