package gichul.problem;

import gichul.text.Message;
import gichul.text.Texts;
import java.util.ArrayList;
import java.util.List;

/** Collects the contest limits that an instance breaks. */
public final class Limits {
    private static final Texts TEXTS = new Texts("problem/messages");

    private final List<Message> broken = new ArrayList<>();

    public Limits within(Message what, long value, long min, long max) {
        return require(min <= value && value <= max, TEXTS.message("out-of-range", what, value, min, max));
    }

    public Limits require(boolean holds, Message otherwise) {
        if (!holds) {
            broken.add(otherwise);
        }
        return this;
    }

    public List<Message> broken() {
        return List.copyOf(broken);
    }
}
