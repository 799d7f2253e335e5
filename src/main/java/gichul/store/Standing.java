package gichul.store;

import gichul.text.Message;
import java.util.Locale;

/** How far a learner is with a problem. */
public enum Standing {
    SOLVED,
    TRIED,
    UNTRIED;

    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    public Message text() {
        return Store.TEXTS.message(id());
    }
}
