package gichul.contract;

import java.util.List;
import java.util.function.Function;
import java.util.function.LongFunction;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/**
 * Legal inputs made with one intent, which the name tells.
 *
 * @param slow whether these are worst cases for time, on which a right brute force in Python takes seconds
 * @param firm whether they are slow, and yet known to be no harder than the real judge's tests
 */
public record Family<I>(String name, boolean slow, boolean firm, LongFunction<List<I>> bySeed) {
    public Family(String name, boolean slow, LongFunction<List<I>> bySeed) {
        this(name, slow, false, bySeed);
    }

    /** A family of {@code count} independent draws. */
    public static <I> Family<I> drawn(String name, int count, Function<Chance, I> draw) {
        return listed(name, chance -> chance.list(count, () -> draw.apply(chance)));
    }

    /** Each family has its own random numbers, so changing one leaves the others' inputs as they were. */
    public static <I> Family<I> listed(String name, Function<Chance, List<I>> maker) {
        return new Family<>(name, false, seed -> maker.apply(new Chance(seed + ((long) name.hashCode() << 20))));
    }

    public Family<I> thatIsSlow() {
        return new Family<>(name, true, bySeed);
    }

    public Family<I> thatIsFirm() {
        return new Family<>(name, true, true, bySeed);
    }

    /** Returns the family for a variant: each input changed to suit it, and only those that it then allows. */
    public Family<I> adapted(UnaryOperator<I> change, Predicate<I> allowed) {
        return new Family<>(
                name,
                slow,
                firm,
                seed -> instances(seed).stream().map(change).filter(allowed).toList());
    }

    public List<I> instances(long seed) {
        return bySeed.apply(seed);
    }
}
