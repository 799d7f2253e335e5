package gichul.input;

/** The whole numbers from {@code min} to {@code max}, both included. */
public record Range(long min, long max) {
    public boolean contains(long value) {
        return min <= value && value <= max;
    }

    /** Returns how many numbers it holds. That must fit an int, as it does for a run of indices. */
    public int length() {
        return Math.toIntExact(max - min + 1);
    }

    public long nearestTo(long value) {
        return Math.max(min, Math.min(max, value));
    }
}
