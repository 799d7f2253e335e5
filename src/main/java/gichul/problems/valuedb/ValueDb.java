package gichul.problems.valuedb;

import gichul.description.Command;
import gichul.description.Input;
import gichul.kit.stream.StreamSimulation;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Value DB as its statement reads: one list of rows, which every command looks through. */
class ValueDb extends StreamSimulation {
    static final String NONE = "None";

    /** Why the picture marks some rows after the latest command. */
    enum Role {
        ADDED,
        CLASHING,
        RANKED,
        SUMMED
    }

    /** The rows, in the order in which they were inserted. */
    final List<Entry> rows = new ArrayList<>();

    List<Entry> concerned = List.of();
    Role role = Role.ADDED;

    ValueDb(Input input) {
        super(input);
    }

    @Override
    protected void obey(Command command) {
        concerned = List.of();
        switch (command.code()) {
            case "init" -> {
                clear();
                phase("init");
            }
            case "insert" -> insert(new Entry(command.word("name"), command.value("value")));
            case "delete" -> delete(command.word("name"));
            case "rank" -> rank(command.number("k"));
            default -> sum(command.value("value"));
        }
    }

    void clear() {
        rows.clear();
    }

    void insert(Entry entry) {
        if (isRefused(entry)) {
            concern(
                    Role.CLASHING,
                    rows.stream()
                            .filter(row -> row.name().equals(entry.name()) || row.value() == entry.value())
                            .toList());
            print(0);
            phase(hasName(rows, entry) ? "name-taken" : "value-taken", entry.name(), entry.value());
        } else {
            rows.add(entry);
            concern(Role.ADDED, List.of(entry));
            print(1);
            phase("insert", entry.name(), entry.value());
        }
    }

    boolean isRefused(Entry entry) {
        return hasName(rows, entry) || hasValue(rows, entry);
    }

    static boolean hasName(List<Entry> among, Entry entry) {
        return among.stream().anyMatch(row -> row.name().equals(entry.name()));
    }

    static boolean hasValue(List<Entry> among, Entry entry) {
        return among.stream().anyMatch(row -> row.value() == entry.value());
    }

    void delete(String name) {
        Optional<Entry> found =
                rows.stream().filter(row -> row.name().equals(name)).findFirst();
        if (found.isPresent()) {
            print(remove(found.get()));
            phase("delete", name, found.get().value());
        } else {
            event("delete-absent");
            print(0);
            phase("no-such-name", name);
        }
    }

    /** Removes the row, and returns the value to print. */
    long remove(Entry row) {
        rows.remove(row);
        return row.value();
    }

    private void rank(int k) {
        Optional<Entry> found = kth(k);
        concern(Role.RANKED, found.stream().toList());
        print(found.map(Entry::name).orElse(NONE));
        found.ifPresentOrElse(row -> phase("rank", k, row.name(), row.value()), () -> phase("too-few", k, rows.size()));
    }

    Optional<Entry> kth(int k) {
        return byValue(rows).stream().skip(k - 1L).findFirst();
    }

    static List<Entry> byValue(List<Entry> among) {
        return among.stream().sorted(Comparator.comparingLong(Entry::value)).toList();
    }

    private void sum(long limit) {
        concern(Role.SUMMED, upTo(limit));
        long total = totalOf(concerned);
        print(total);
        phase("sum", limit, concerned.size(), total);
    }

    List<Entry> upTo(long limit) {
        return rows.stream().filter(row -> row.value() <= limit).toList();
    }

    long totalOf(List<Entry> summed) {
        return summed.stream().mapToLong(Entry::value).sum();
    }

    private void concern(Role why, List<Entry> those) {
        role = why;
        concerned = those;
    }
}
