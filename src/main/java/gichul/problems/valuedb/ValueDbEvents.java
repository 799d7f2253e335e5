package gichul.problems.valuedb;

import gichul.description.Input;
import java.util.List;
import java.util.Optional;

/** The same run, which also notices when each rule of the task applies. */
final class ValueDbEvents extends Remembering {
    ValueDbEvents(Input input) {
        super(input);
    }

    @Override
    void insert(Entry entry) {
        if (isRefused(entry)) {
            eventIf(!hasValue(rows, entry), "name-taken");
            eventIf(!hasName(rows, entry), "value-taken");
        } else {
            eventIf(hasName(refused, entry) || hasValue(refused, entry), "failed-insert");
            eventIf(hasName(deleted, entry), "name-freed");
            eventIf(hasValue(deleted, entry), "value-freed");
            eventIf(hasName(cleared, entry) || hasValue(cleared, entry), "freed-by-init");
        }
        super.insert(entry);
    }

    @Override
    long remove(Entry row) {
        event("delete-present");
        return super.remove(row);
    }

    @Override
    Optional<Entry> kth(int k) {
        Optional<Entry> found = super.kth(k);
        eventIf(!cleared.isEmpty(), "asked-after-init");
        eventIf(found.isEmpty() && !rows.isEmpty(), "rank-beyond");
        eventIf(found.isEmpty() && k <= rows.size() + deleted.size(), "rank-after-delete");
        found.ifPresent(row -> {
            eventIf(rows.size() > 1, "rank-order");
            eventIf(k == rows.size(), "rank-last");
            eventIf(deleted.stream().anyMatch(gone -> gone.value() <= row.value()), "rank-after-delete");
        });
        return found;
    }

    @Override
    List<Entry> upTo(long limit) {
        List<Entry> summed = super.upTo(limit);
        boolean isAValue = summed.stream().anyMatch(row -> row.value() == limit);
        eventIf(!cleared.isEmpty(), "asked-after-init");
        eventIf(isAValue, "sum-equal");
        eventIf(!isAValue && summed.size() < rows.size(), "sum-between");
        eventIf(deleted.stream().anyMatch(gone -> gone.value() <= limit), "sum-after-delete");
        eventIf(totalOf(summed) > Integer.MAX_VALUE, "large-sum");
        return summed;
    }
}
