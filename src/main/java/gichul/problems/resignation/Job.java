package gichul.problems.resignation;

/**
 * The job offered on one day. If it is taken, it starts on that day.
 *
 * @param days how many days it fills, from 1 to 10^9
 * @param pay from 0 to 10^9
 */
public record Job(int days, int pay) {
    static final int MAX = 1_000_000_000;

    /** Rejects a length or a pay out of range. */
    public Job {
        if (days < 1 || days > MAX || pay < 0 || pay > MAX) {
            throw new IllegalArgumentException(
                    "a job takes 1 to 10^9 days and pays 0 to 10^9, not " + days + " and " + pay);
        }
    }
}
