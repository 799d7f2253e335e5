package gichul.picture;

import java.util.List;
import java.util.function.Supplier;

/**
 * The pictures of one solved input.
 *
 * @param steps the way to the solution, which is the last of them; worked out only on request, and refused if too long
 * @param proved false when time ran out, and the solution is only the best found, as its caption says
 */
public record Story(Scene solution, Supplier<List<Scene>> steps, boolean proved) {
    public Story(Scene solution, Supplier<List<Scene>> steps) {
        this(solution, steps, true);
    }
}
