package gichul.judge;

import gichul.problem.Case;
import java.util.List;

/**
 * One case, and what the program did on it.
 *
 * @param printed the program's output without the exam's label
 */
record Evidence<I>(Case<I> tried, Trial trial, String printed) {
    /** A pattern is believed only when it explains at least this many failures. */
    static final int SEVERAL = 3;

    List<String> actual() {
        return Trial.tokens(printed);
    }

    List<String> expected() {
        return Trial.tokens(tried.answer());
    }
}
