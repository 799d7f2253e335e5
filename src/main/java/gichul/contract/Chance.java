package gichul.contract;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Random draws from a seed. It uses only {@link Random#nextInt(int)}, whose results are the same on every JVM. */
public final class Chance {
    private final Random random;

    public Chance(long seed) {
        // Random starts alike from seeds that are alike, such as 1 and 2, so the seed is scattered first.
        long scattered = seed * 0x9E3779B97F4A7C15L;
        random = new Random(scattered ^ (scattered >>> 32));
    }

    /** Returns a number from {@code min} to {@code max}, both included. */
    public int between(int min, int max) {
        return min + random.nextInt(max - min + 1);
    }

    /** Like {@link #between}, for a range of any width up to 2^62. */
    public long betweenLongs(long min, long max) {
        if (max - min < Integer.MAX_VALUE) {
            return min + random.nextInt((int) (max - min + 1));
        }
        long bits = ((long) random.nextInt(Integer.MAX_VALUE) << 31) + random.nextInt(Integer.MAX_VALUE);
        return min + bits % (max - min + 1);
    }

    public boolean percent(int chance) {
        return random.nextInt(100) < chance;
    }

    public <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    public <T> List<T> shuffled(List<T> items) {
        List<T> shuffled = new ArrayList<>(items);
        Collections.shuffle(shuffled, random);
        return shuffled;
    }

    /** Draws until the result passes the test. */
    public <T> T until(Predicate<T> test, Supplier<T> draw) {
        T drawn = draw.get();
        while (!test.test(drawn)) {
            drawn = draw.get();
        }
        return drawn;
    }

    /** Returns {@code count} draws. */
    public <T> List<T> list(int count, Supplier<T> draw) {
        List<T> drawn = new ArrayList<>();
        while (drawn.size() < count) {
            drawn.add(draw.get());
        }
        return drawn;
    }
}
