package gichul.judge;

import gichul.picture.Scene;
import java.util.function.Supplier;

/**
 * An input on which the program fails.
 *
 * @param actual what the program printed, cut in the middle if it is long
 * @param picture the right solution, or that beside the mistaken one; drawn on request
 */
public record Counterexample(String input, String expected, String actual, Supplier<Scene> picture) {}
