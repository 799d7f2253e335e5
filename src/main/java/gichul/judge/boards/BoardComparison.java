package gichul.judge.boards;

import gichul.picture.Scene;
import gichul.text.Message;
import gichul.text.Texts;
import java.util.Optional;

/**
 * The result of comparing the boards that a program printed. Both parts are empty if it printed no board.
 *
 * @param difference the first board that it printed wrongly, beside the right one
 * @param note why no such board can be shown, and what to print
 */
public record BoardComparison(Optional<Scene> difference, Optional<Message> note) {
    public static final Texts TEXTS = new Texts("judge/boards");
    public static final BoardComparison NONE = new BoardComparison(Optional.empty(), Optional.empty());

    static BoardComparison showing(Scene difference) {
        return new BoardComparison(Optional.of(difference), Optional.empty());
    }

    static BoardComparison saying(String key, Object... arguments) {
        return new BoardComparison(Optional.empty(), Optional.of(TEXTS.message(key, arguments)));
    }
}
