package gichul.problems.valuedb;

import gichul.description.Input;
import java.util.ArrayList;
import java.util.List;

/** A table that also remembers the rows that were cleared, deleted or refused, for the events and the mistakes. */
class Remembering extends ValueDb {
    final List<Entry> cleared = new ArrayList<>();
    final List<Entry> deleted = new ArrayList<>();
    final List<Entry> refused = new ArrayList<>();

    Remembering(Input input) {
        super(input);
    }

    @Override
    void clear() {
        cleared.addAll(rows);
        deleted.clear();
        refused.clear();
        super.clear();
    }

    @Override
    void insert(Entry entry) {
        if (isRefused(entry)) {
            refused.add(entry);
        }
        super.insert(entry);
    }

    @Override
    long remove(Entry row) {
        deleted.add(row);
        return super.remove(row);
    }

    /** Returns the rows, and each stale row whose value is still free, as in a tree with one leaf for each value. */
    final List<Entry> rowsAnd(List<Entry> stale) {
        List<Entry> all = new ArrayList<>(rows);
        for (int index = stale.size() - 1; index >= 0; index--) {
            if (!hasValue(all, stale.get(index))) {
                all.add(stale.get(index));
            }
        }
        return all;
    }
}
