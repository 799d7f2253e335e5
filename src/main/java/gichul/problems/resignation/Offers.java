package gichul.problems.resignation;

import java.util.List;

/**
 * One input of the problem.
 *
 * @param jobs one for each working day that is left, up to a million
 */
public record Offers(List<Job> jobs) {
    static final int MAX_DAYS = 1_000_000;

    /** Copies the jobs, and rejects too many. */
    public Offers {
        if (jobs.size() > MAX_DAYS) {
            throw new IllegalArgumentException("there are at most " + MAX_DAYS + " days");
        }
        jobs = List.copyOf(jobs);
    }

    int lastDay() {
        return jobs.size();
    }

    /** Days count from 1. */
    Job on(int day) {
        return jobs.get(day - 1);
    }

    /** Returns the first free day after the job of this day. */
    int dayAfter(int day) {
        return day + on(day).days();
    }

    boolean fits(int day) {
        return dayAfter(day) <= lastDay() + 1;
    }
}
