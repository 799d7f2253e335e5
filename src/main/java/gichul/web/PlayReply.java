package gichul.web;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What Play has to say about an input. It is filled in as far as the work gets, and the rest stays null. */
final class PlayReply {
    @Nullable
    Map<String, Integer> settings;

    /** The new text, if a gesture changed the input. */
    @Nullable
    String input;

    @Nullable
    String answer;

    @Nullable
    Boolean proved;

    @Nullable
    List<String> notes;

    /** The contest limits that the input breaks. */
    @Nullable
    List<LineNote> limits;

    /** Why the picture is not the one asked for. */
    @Nullable
    String undrawn;

    @Nullable
    String picture;

    @Nullable
    Steps steps;

    @Nullable
    List<Control> controls;

    @Nullable
    String hint;

    @Nullable
    String ownAnswer;

    @Nullable
    LineNote error;

    /** What the page must know of a trace to ask for its steps. */
    record Steps(long last, String layout) {}

    sealed interface Control {}

    record Button(String id, String label) implements Control {}

    record Choice(String id, String label, int value, List<String> options) implements Control {}

    record Slider(String id, String label, int value, int min, int max) implements Control {}
}
