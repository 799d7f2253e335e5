package gichul.problem;

import gichul.text.Message;
import gichul.text.Texts;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Collects the contest limits that an instance breaks. */
public final class Limits {
    private static final Texts TEXTS = new Texts("problem/messages");

    /** A million jobs that are all too long need not be listed. */
    private static final int MOST_OF_A_KIND = 20;

    private final List<Message> broken = new ArrayList<>();
    private final Map<String, Integer> counts = new HashMap<>();

    public Limits within(Message what, long value, long min, long max) {
        return require(min <= value && value <= max, TEXTS.message("out-of-range", what, value, min, max));
    }

    public Limits require(boolean holds, Message otherwise) {
        if (!holds && counts.merge(kind(otherwise), 1, Integer::sum) <= MOST_OF_A_KIND) {
            broken.add(otherwise);
        }
        return this;
    }

    public List<Message> broken() {
        return List.copyOf(broken);
    }

    private static String kind(Message limit) {
        return !limit.arguments().isEmpty() && limit.arguments().get(0) instanceof Message what
                ? what.key()
                : limit.key();
    }
}
