package gichul.problems.resignation;

import java.util.List;

/**
 * The jobs to take.
 *
 * @param pay what they pay together
 * @param days the days on which they start, in order, counting from 1
 */
public record Schedule(long pay, List<Integer> days) {
    /** Copies the days. */
    public Schedule {
        days = List.copyOf(days);
    }
}
