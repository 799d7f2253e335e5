package gichul.problems.valuedb;

import static gichul.problems.valuedb.ValueDb.byValue;
import static gichul.problems.valuedb.ValueDb.hasName;
import static gichul.problems.valuedb.ValueDb.hasValue;

import gichul.description.Input;
import gichul.kit.MistakeList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.LongUnaryOperator;
import java.util.stream.Stream;

/** The typical wrong readings of Value DB. Each changes one step of the simulation. */
final class ValueDbMistakes {
    private ValueDbMistakes() {}

    static void addTo(MistakeList<ValueDb> mistakes) {
        ofInserts(mistakes);
        ofRemovals(mistakes);
        ofRanks(mistakes);
        ofSums(mistakes);
    }

    private static void ofInserts(MistakeList<ValueDb> mistakes) {
        mistakes.add("value-not-checked", refusing(ValueDb::hasName));
        mistakes.add("name-not-checked", refusing(ValueDb::hasValue));
        mistakes.add("both-must-clash", refusing((rows, entry) -> hasName(rows, entry) && hasValue(rows, entry)));
        mistakes.add(
                "failed-insert-kept",
                alsoRefusing((table, entry) -> hasName(table.refused, entry)),
                alsoRefusing((table, entry) -> hasValue(table.refused, entry)));
    }

    private static Function<Input, ValueDb> refusing(BiPredicate<List<Entry>, Entry> clashes) {
        return input -> new ValueDb(input) {
            @Override
            boolean isRefused(Entry entry) {
                return clashes.test(rows, entry);
            }
        };
    }

    private static Function<Input, ValueDb> alsoRefusing(BiPredicate<Remembering, Entry> clashes) {
        return input -> new Remembering(input) {
            @Override
            boolean isRefused(Entry entry) {
                return super.isRefused(entry) || clashes.test(this, entry);
            }
        };
    }

    private static void ofRemovals(MistakeList<ValueDb> mistakes) {
        mistakes.add("deleted-name-kept", alsoRefusing((table, entry) -> hasName(table.deleted, entry)));
        mistakes.add("deleted-value-kept", alsoRefusing((table, entry) -> hasValue(table.deleted, entry)));
        mistakes.add("delete-prints-one", input -> new ValueDb(input) {
            @Override
            long remove(Entry row) {
                super.remove(row);
                return 1;
            }
        });
        mistakes.add(
                "init-keeps-keys",
                alsoRefusing((table, entry) -> hasName(table.cleared, entry)),
                alsoRefusing((table, entry) -> hasValue(table.cleared, entry)));
        mistakes.add(
                "init-keeps-rows",
                input -> new ValueDb(input) {
                    @Override
                    void clear() {}
                },
                summing((table, limit) -> atMost(limit, table.rowsAnd(table.cleared))),
                ranking((table, k) -> at(k, byValue(table.rowsAnd(table.cleared)))));
    }

    private static void ofRanks(MistakeList<ValueDb> mistakes) {
        mistakes.add(
                "rank-not-by-value",
                ranking((table, k) -> at(k, table.rows)),
                ranking((table, k) -> at(table.rows.size() + 1 - k, byValue(table.rows))),
                rankingBy(Comparator.comparing(Entry::name)));
        mistakes.add("values-as-text", rankingBy(Comparator.comparing(row -> Long.toString(row.value()))));
        mistakes.add("rank-from-zero", ranking((table, k) -> at(k + 1, byValue(table.rows))));
        mistakes.add(
                "last-rank-refused",
                ranking((table, k) -> at(k, byValue(table.rows)).filter(row -> k < table.rows.size())));
        mistakes.add(
                "rank-beyond-the-end", ranking((table, k) -> at(Math.min(k, table.rows.size()), byValue(table.rows))));
        mistakes.add(
                "deleted-row-ranked",
                ranking((table, k) ->
                        at(k, byValue(table.rowsAnd(table.deleted))).filter(row -> k <= table.rows.size())),
                ranking((table, k) -> at(k, byValue(table.rowsAnd(table.deleted)))));
    }

    private static Optional<Entry> at(int k, List<Entry> order) {
        return k >= 1 && k <= order.size() ? Optional.of(order.get(k - 1)) : Optional.empty();
    }

    private static Function<Input, ValueDb> rankingBy(Comparator<Entry> order) {
        return ranking((table, k) -> at(k, table.rows.stream().sorted(order).toList()));
    }

    private static Function<Input, ValueDb> ranking(BiFunction<Remembering, Integer, Optional<Entry>> find) {
        return input -> new Remembering(input) {
            @Override
            Optional<Entry> kth(int k) {
                return find.apply(this, k);
            }
        };
    }

    private static void ofSums(MistakeList<ValueDb> mistakes) {
        mistakes.add("sum-leaves-out-equal", summing((table, limit) -> atMost(limit - 1, table.rows)));
        mistakes.add("sum-takes-the-next", summing((table, limit) -> {
            List<Entry> order = byValue(table.rows);
            return order.stream().limit(atMost(limit - 1, order).size() + 1L).toList();
        }));
        mistakes.add("deleted-row-summed", summing((table, limit) -> atMost(limit, table.rowsAnd(table.deleted))));
        mistakes.addEach(
                "sum-in-32-bits",
                Stream.<LongUnaryOperator>of(total -> (int) total, total -> total & 0xFFFFFFFFL),
                narrowed -> input -> new ValueDb(input) {
                    @Override
                    long totalOf(List<Entry> summed) {
                        return narrowed.applyAsLong(super.totalOf(summed));
                    }
                });
    }

    private static List<Entry> atMost(long limit, List<Entry> among) {
        return among.stream().filter(row -> row.value() <= limit).toList();
    }

    private static Function<Input, ValueDb> summing(BiFunction<Remembering, Long, List<Entry>> pick) {
        return input -> new Remembering(input) {
            @Override
            List<Entry> upTo(long limit) {
                return pick.apply(this, limit);
            }
        };
    }
}
