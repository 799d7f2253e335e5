package gichul.contract;

import gichul.grid.Point;
import gichul.picture.Scene;
import gichul.text.Message;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** An instance being edited. A front shows the board and reports gestures, and knows nothing of what they mean. */
public interface Editor<I> {
    /** Takes a click on a place of the board's panel. */
    void click(Point place);

    /** Takes a drag from one place to another. */
    void drag(Point from, Point to);

    /** Takes a control's new value, or a press of a button. */
    void set(String control, int value, SolveOptions options);

    I instance();

    /** Returns what must be remembered besides the instance, such as the tool in hand. */
    Map<String, Integer> settings();

    /** Draws the instance, whose answer is given. */
    Board board(Answer answer);

    /**
     * What the learner sees.
     *
     * @param scene one panel, to click on
     * @param hint what a click does now
     * @param ownAnswer what the learner's own choices come to, where there are choices to make
     */
    record Board(Scene scene, List<Control> controls, Message hint, Optional<String> ownAnswer) {}

    /** A choice among options, a slider or a button. */
    sealed interface Control {
        String id();

        Message label();
    }

    /** One of several options, whose index is the value. */
    record Choice(String id, Message label, List<Message> options, int value) implements Control {}

    record Slider(String id, Message label, int min, int max, int value) implements Control {}

    record Button(String id, Message label) implements Control {}
}
