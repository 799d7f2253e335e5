package gichul.problem;

import gichul.input.Tokens;
import gichul.picture.Story;
import gichul.text.Message;
import java.util.List;

/**
 * What the commands need from a problem. They know nothing else about any of them.
 *
 * @param <I> the problem's instance: one input, as an immutable value
 */
public interface Problem<I> {
    Facts facts();

    /** Reads any well-formed instance within the program's own limits, which are wider than the contest's. */
    I read(Tokens tokens);

    /** Returns the instance as an online judge would feed it to a program. */
    String write(I instance);

    /** Describes the input and the output, for the starter programs. */
    Layout layout();

    /** Returns every contest limit that the instance breaks. */
    List<Message> brokenLimits(I instance);

    Answer solve(I instance, Budget budget);

    /** Solves the instance and draws it. Refuses one that is too large to draw, as none within the contest limits is. */
    Story story(I instance, Budget budget);

    /** Returns the judge's inputs: at least 300 distinct legal ones, which reach every limit and the extreme answers. */
    List<Family<I>> families();

    Shrinking<I> shrinking();

    List<Mistake<I>> mistakes();
}
