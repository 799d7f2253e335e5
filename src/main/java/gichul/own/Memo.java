package gichul.own;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Works a value out once for each input, though several threads ask. Inputs may be large, so none is kept. */
final class Memo<V> {
    private static final class Slot<V> {
        volatile @Nullable V value;
    }

    private final Map<UUID, Slot<V>> slots = new ConcurrentHashMap<>();

    /** Nothing is remembered of work that throws. */
    V get(String input, Supplier<V> work) {
        Slot<V> slot = slots.computeIfAbsent(fingerprint(input), unseen -> new Slot<>());
        synchronized (slot) {
            V value = slot.value;
            if (value == null) {
                value = work.get();
                slot.value = value;
            }
            return value;
        }
    }

    Optional<V> known(String input) {
        return Optional.ofNullable(slots.get(fingerprint(input))).map(slot -> slot.value);
    }

    private static UUID fingerprint(String input) {
        return UUID.nameUUIDFromBytes(input.getBytes(UTF_8));
    }
}
