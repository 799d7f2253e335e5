package gichul.runner.language;

import java.util.List;
import java.util.stream.Stream;

/**
 * The commands for one program. An empty command means that there is no such step.
 *
 * @param shallowRun runs it with a small stack, where overflowing the full one takes too long to be reported
 * @param warm starts a warm runner
 * @param sanitizedCompile builds a second program that checks every access
 * @param warnings what an online judge would reject in the source as it stands
 */
public record BuildPlan(
        List<String> compile,
        List<String> run,
        List<String> shallowRun,
        List<String> warm,
        List<String> sanitizedCompile,
        List<String> sanitizedRun,
        List<Warning> warnings) {

    /** Returns the words in order, with each list among them spread out. */
    public static List<String> command(Object... words) {
        return Stream.of(words)
                .flatMap(word -> word instanceof List<?> list ? list.stream() : Stream.of(word))
                .map(Object::toString)
                .toList();
    }
}
