package gichul.problems.dragon.tiles;

import gichul.text.Message;
import java.math.BigInteger;

/** What is known of the number of squares. The two differ only if the time ran out. */
public record Count(BigInteger atLeast, BigInteger atMost) {
    public boolean isExact() {
        return atLeast.equals(atMost);
    }

    public Message outOfTime() {
        return Plane.TEXTS.message("out-of-time", atLeast, atMost);
    }
}
