package gichul.problems.arrayops;

import gichul.description.Input;
import java.util.ArrayList;
import java.util.List;

/** The right run, which also notices the rules that apply to each line that is rewritten. */
final class ArrayOperationsEvents extends ArrayOperations {
    private static final int LARGEST_VALUE = 100;

    /** The lines that have been rewritten in this second. */
    private final List<List<Integer>> newLines = new ArrayList<>();

    private boolean someLineShortened;

    ArrayOperationsEvents(Input input) {
        super(input);
    }

    @Override
    protected Integer run() {
        int second = super.run();
        eventIf(second == 0, "found-at-once");
        eventIf(second == lastSecond(), "found-last");
        eventIf(second < 0, "never-found");
        return second;
    }

    @Override
    boolean rewritesRows() {
        boolean byRows = super.rewritesRows();
        event(array.rows() == array.columns() ? "square" : byRows ? "more-rows" : "more-columns");
        newLines.clear();
        someLineShortened = false;
        return byRows;
    }

    @Override
    List<Integer> rewritten(List<Integer> line) {
        List<Integer> written = super.rewritten(line);
        int end = line.size();
        while (end > 0 && line.get(end - 1) == 0) {
            end--;
        }
        eventIf(line.contains(0), "zero-left-out");
        eventIf(line.subList(0, end).contains(0), "number-after-zero");
        eventIf(line.contains(LARGEST_VALUE), "largest-value");
        noticeOrder(written);
        newLines.add(written);
        someLineShortened |= written.size() < end;
        // This is checked after the last line. Once the target is found, numbers left past a line's end cannot matter.
        if (newLines.size() * line.size() == array.rows() * array.columns() && !newLinesHoldTarget()) {
            eventIf(someLineShortened, "line-shortens");
            eventIf(newLines.stream().allMatch(one -> one.size() < line.size()), "array-shrinks");
        }
        return written;
    }

    private boolean newLinesHoldTarget() {
        boolean byRows = super.rewritesRows();
        int line = byRows ? target.row() : target.column();
        int at = byRows ? target.column() : target.row();
        return line < newLines.size()
                && at < newLines.get(line).size()
                && newLines.get(line).get(at) == wanted;
    }

    /** The line holds each value followed by its count. */
    private void noticeOrder(List<Integer> written) {
        boolean countsDiffer = false;
        boolean countsTie = false;
        for (int at = 3; at < written.size(); at += 2) {
            countsDiffer |= written.get(at - 2) < written.get(at);
            countsTie |= written.get(at - 2).equals(written.get(at));
        }
        eventIf(countsDiffer, "by-count");
        eventIf(countsTie, "by-value");
    }
}
